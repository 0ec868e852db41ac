import { type Aggregate, type Happened, sha256 } from '#evidence';
import { Refusal } from '#refusal';

/** A channel or a thread. */
export interface ChannelId {
  readonly network: string;
  readonly channel: string;
}

export type ChannelEvent =
  | Happened<'ChannelAwaitsDuel', ChannelId & { duel: string }>
  // What the fight had stored up to the revision `after` is not told there.
  | Happened<'ChannelTookFight', ChannelId & { encounter: string; after: number }>
  | Happened<'ChannelReleasedFight', ChannelId & { encounter: string }>
  | Happened<'DiceChannelSet', ChannelId & { story: string | null }>;

/** The checkpoint of one fight in one channel. `head` is how far the fight had come, and `tracker` a platform's message. */
export type FightTold = Happened<
  'FightTold',
  ChannelId & { encounter: string; revision: number; head: number; tracker?: string | undefined }
>;

/** A dispute that was announced in a channel. No other is ever spoken of there. */
export interface HeardDispute extends ChannelId {
  readonly encounter: string;
  readonly dispute: string;
}

export type TellingEvent =
  FightTold | Happened<'DisputeAnnounced', HeardDispute> | Happened<'DisputeEndTold', HeardDispute>;

export interface Channel {
  /** The fight that commands here are about. It stays after its end, to be contested, until another takes its place. */
  readonly encounter?: string | undefined;
  /** The channel whose dice are rolled here. */
  readonly story?: string | undefined;
}

const digestOf = (...names: string[]) => sha256(JSON.stringify(names)).slice(0, 32);

export const streamOfChannel = ({ network, channel }: ChannelId) => `channel-${digestOf(network, channel)}`;

/** A stream for each fight, so that a channel's own does not grow with every action. */
export const streamOfTelling = ({ network, channel }: ChannelId, encounter: string) =>
  `telling-${digestOf(network, channel, encounter)}`;

export const channelAggregate: Aggregate<Channel, ChannelEvent> = {
  initial: () => ({}),
  evolve(state, { type, data }) {
    switch (type) {
      case 'ChannelAwaitsDuel':
        return state;
      case 'ChannelTookFight':
        return { ...state, encounter: data.encounter };
      case 'ChannelReleasedFight':
        return { ...state, encounter: state.encounter === data.encounter ? undefined : state.encounter };
      case 'DiceChannelSet':
        return { ...state, story: data.story ?? undefined };
    }
  },
};

/** Only its projection reads it. */
export const tellingAggregate: Aggregate<null, TellingEvent> = { initial: () => null, evolve: () => null };

export const channelBusy = () =>
  new Refusal('conflict', 'A fight is going on in this channel. Finish it, release it, or use another channel.', {
    rule: 'chat.one-fight',
  });
