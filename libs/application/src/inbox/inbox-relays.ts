import { relayAggregate, type RelayChoice, type RelayEvent, streamOfRelay } from '#community';
import type { Repository } from '#event-store';
import { type ReadModels, type Relay, relays, type StirredRelays } from '#projections';
import type { Members } from '../community/members';
import type { Inbox } from './inbox';
import type { InboxItem } from './inbox.types';

export type { Relay };

/** Each member's choice to have their inbox sent to them in chat, and how far that has come. */
export class InboxRelays {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly members: Members,
    private readonly inbox: Inbox,
  ) {}

  choiceOf(member: string, network: string): Promise<RelayChoice> {
    return this.repository.read(relayAggregate, streamOfRelay(member), (choices) => choices.get(network) ?? 'off');
  }

  choose(member: string, network: string, choice: RelayChoice, author = member): Promise<void> {
    return this.record(member, author, { type: 'InboxRelayChosen', data: { network, choice } });
  }

  since(network: string, notice: number): Promise<StirredRelays> {
    return this.readModels.query(relays, (queries) => queries.since(network, notice));
  }

  /** What is unread and unsent, oldest first, as its member may see it now. */
  async due({ member: id, choice, cursor }: Relay): Promise<InboxItem[]> {
    const member = await this.members.find(id);
    if (!member) return [];
    const { items } = await this.inbox.after(member, cursor);
    return items.filter(({ kind }) => choice === 'on' || kind !== 'turn');
  }

  sent({ member, network }: Relay, { id }: InboxItem): Promise<void> {
    return this.record(member, 'service', { type: 'InboxRelayed', data: { network, cursor: id } });
  }

  private record(member: string, author: string, event: RelayEvent): Promise<void> {
    const stream = streamOfRelay(member);
    return this.repository.execute(relayAggregate, { stream, author, decide: () => [event], answer: () => undefined });
  }
}
