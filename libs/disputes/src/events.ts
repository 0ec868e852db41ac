import type { Happened } from '#evidence';

/** All of a fight's disputes share one stream, which is what lets "only once" hold when requests race. */
export const disputesStream = (encounter: string): string => `disputes-${encounter}`;

export type DisputeOutcome = 'upheld' | 'rejected';

export type DisputeState = 'open' | DisputeOutcome | 'withdrawn';

type Event<Type extends string, Data> = Happened<Type, { dispute: string } & Data>;

/** Staff may speak for someone who has no account. */
export interface Plea {
  readonly reason: string;
  readonly onBehalfOf?: string | undefined;
}

export type DisputeEvent =
  | Event<'DisputeOpened', Plea & { action?: number | undefined; parties: readonly string[] }>
  | Event<'MessagePosted', { text: string }>
  | Event<'MessageHidden', { entry: number }>
  | Event<'DisputeAssigned', { assignee: string | null }>
  | Event<'RulingAnnounced', { until: string }>
  | Event<'DisputeDecided', { outcome: DisputeOutcome; reason?: string; ruling?: string }>
  | Event<'DisputeWithdrawn', { leaves: Exclude<DisputeState, 'open'> }>
  | Event<'DisputeAppealed', Plea>;

/** The state that an event puts its dispute in, if it changes it. */
export function stateAfter(event: DisputeEvent): DisputeState | undefined {
  switch (event.type) {
    case 'DisputeOpened':
    case 'DisputeAppealed':
      return 'open';
    case 'DisputeDecided':
      return event.data.outcome;
    case 'DisputeWithdrawn':
      return event.data.leaves;
    default:
      return undefined;
  }
}
