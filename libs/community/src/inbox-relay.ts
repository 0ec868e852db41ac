import type { Aggregate, Happened } from '#evidence';

/** What of a member's inbox is sent to them by direct message. `quiet` is all but their turns. */
export const RELAY_CHOICES = ['on', 'quiet', 'off'] as const;
export type RelayChoice = (typeof RELAY_CHOICES)[number];

export type RelayEvent =
  | Happened<'InboxRelayChosen', { network: string; choice: RelayChoice }>
  // An item's id is the same on every node and after a restore.
  | Happened<'InboxRelayed', { network: string; cursor: string }>;

export const streamOfRelay = (member: string) => `relay-${member}`;

/** A member's choice on each network. */
export const relayAggregate: Aggregate<ReadonlyMap<string, RelayChoice>, RelayEvent> = {
  initial: () => new Map(),
  evolve: (choices, { type, data }) =>
    type === 'InboxRelayChosen' ? new Map(choices).set(data.network, data.choice) : choices,
};
