import { hasRole, type Member } from '#access';
import {
  type Channel,
  channelAggregate,
  channelBusy,
  type ChannelEvent,
  type ChannelId,
  type HeardDispute,
  streamOfChannel,
  streamOfTelling,
  tellingAggregate,
  type TellingEvent,
} from '#community';
import type { Repository } from '#event-store';
import { type Arrival, channels, type DisputeEnd, type ReadModels, type Telling } from '#projections';
import { Refusal } from '#refusal';
import { askerOf, type Encounters } from '../encounters/encounters';

export type { DisputeEnd, Telling };

const SERVICE = 'service';

const idOf = ({ network, channel }: ChannelId): ChannelId => ({ network, channel });

/** Which fight each chat channel has. Whoever is in a channel hears its fight, so bringing one there is sharing it. */
export class Channels {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly encounters: Encounters,
  ) {}

  /** A channel for dice stands for the one where the story is told. */
  async placeOf(id: ChannelId): Promise<ChannelId & Pick<Channel, 'encounter'>> {
    const { story, encounter } = await this.read(id);
    if (story === undefined) return { ...id, encounter };
    const place = { ...id, channel: story };
    return { ...place, encounter: (await this.read(place)).encounter };
  }

  async requireFree(id: ChannelId): Promise<void> {
    await this.requireOver(await this.read(id));
  }

  /** The duel's fight comes here, wherever it is accepted. The caller has been shown the duel. */
  awaitDuel(caller: Member, id: ChannelId, duel: string): Promise<void> {
    return this.execute(caller.id, id, () => [{ type: 'ChannelAwaitsDuel', data: { ...idOf(id), duel } }]);
  }

  async bring(caller: Member, id: ChannelId, encounter: string): Promise<void> {
    if (!(await this.isSharedBy(caller, encounter))) {
      throw new Refusal('forbidden', "Only a fight's players and its GM may bring it to a channel.");
    }
    await this.take(caller.id, id, encounter);
  }

  /** Staff need not be able to read the fight, so that a damaged one does not block its channel. */
  async release(caller: Member, id: ChannelId, encounter: string): Promise<void> {
    if (!hasRole(caller, 'staff') && !(await this.isSharedBy(caller, encounter))) {
      throw new Refusal('forbidden', "Only a fight's players, its GM and staff may release its channel.");
    }
    await this.drop(id, encounter, caller.id);
  }

  /** For staff alone, since it lets one channel hear another's fights. */
  async setDice(caller: Member, id: ChannelId, story: string | null): Promise<void> {
    if (!hasRole(caller, 'staff')) throw new Refusal('forbidden', 'Only staff may set a channel aside for dice.');
    if (story === id.channel || (story !== null && (await this.read({ ...id, channel: story })).story)) {
      throw new Refusal('invalid', 'Say this in the channel for dice, and name the one where the story is told.');
    }
    await this.execute(caller.id, id, async (state) => {
      if (story !== null) await this.requireOver(state);
      return [{ type: 'DiceChannelSet', data: { ...idOf(id), story } }];
    });
  }

  arrivals(network: string): Promise<Arrival[]> {
    return this.readModels.query(channels, (queries) => queries.arrivals(network));
  }

  admit(arrival: Arrival): Promise<void> {
    return this.take(SERVICE, arrival, arrival.encounter);
  }

  due(network: string): Promise<Telling[]> {
    return this.readModels.query(channels, (queries) => queries.due(network));
  }

  /** So that no node, after any restart, rebuild or restore, says it again. */
  told(telling: Telling, upTo: { revision: number; head: number; tracker?: string | undefined }): Promise<void> {
    const { encounter } = telling;
    return this.note(SERVICE, { type: 'FightTold', data: { ...idOf(telling), encounter, ...upTo } });
  }

  /** The caller has opened the dispute in that channel. */
  awaitDisputeEnd(caller: Member, heard: HeardDispute): Promise<void> {
    return this.note(caller.id, { type: 'DisputeAnnounced', data: heard });
  }

  disputeEnds(network: string): Promise<DisputeEnd[]> {
    return this.readModels.query(channels, (queries) => queries.disputeEnds(network));
  }

  toldDisputeEnd({ state, ...heard }: DisputeEnd): Promise<void> {
    return this.note(SERVICE, { type: 'DisputeEndTold', data: heard });
  }

  drop(id: ChannelId, encounter: string, author = SERVICE): Promise<void> {
    return this.execute(author, id, () => [{ type: 'ChannelReleasedFight', data: { ...idOf(id), encounter } }]);
  }

  private note(author: string, event: TellingEvent): Promise<void> {
    const stream = streamOfTelling(event.data, event.data.encounter);
    return this.repository.execute(tellingAggregate, {
      stream,
      author,
      decide: () => [event],
      answer: () => undefined,
    });
  }

  private isSharedBy(caller: Member, encounter: string): Promise<boolean> {
    return this.encounters.read(encounter, askerOf(caller), ({ viewer }) => viewer.shares);
  }

  private take(author: string, id: ChannelId, encounter: string): Promise<void> {
    return this.execute(author, id, async (state) => {
      if (state.encounter === encounter) return [];
      await this.requireOver(state);
      const after = await this.encounters.readAsOnlooker(encounter, ({ head }) => head.revision);
      return [{ type: 'ChannelTookFight', data: { ...idOf(id), encounter, after } }];
    });
  }

  private async requireOver({ encounter: id }: Channel): Promise<void> {
    if (id === undefined) return;
    if (await this.encounters.readAsOnlooker(id, ({ encounter }) => !encounter.result)) throw channelBusy();
  }

  private read(id: ChannelId): Promise<Channel> {
    return this.repository.read(channelAggregate, streamOfChannel(id), (state) => state);
  }

  private execute(author: string, id: ChannelId, decide: (state: Channel) => ChannelEvent[] | Promise<ChannelEvent[]>) {
    const stream = streamOfChannel(id);
    return this.repository.execute(channelAggregate, { stream, author, decide, answer: () => undefined });
  }
}
