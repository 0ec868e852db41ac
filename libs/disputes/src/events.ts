// These are stored: add to them, but never change what one means.

/** All of a fight's disputes share one stream, which is what lets "only once" hold when requests race. */
export const disputesStream = (encounter: string): string => `disputes-${encounter}`;

export type Outcome = 'upheld' | 'rejected';

export type DisputeState = 'open' | Outcome | 'withdrawn';

interface Event<Type extends string, Data> {
  readonly type: Type;
  readonly data: { readonly dispute: string } & Readonly<Data>;
  /** Where the free text is. */
  readonly detach?: readonly (readonly string[])[];
}

/** Staff may speak for someone who has no account. */
interface Plea {
  reason: string;
  onBehalfOf?: string | undefined;
}

export type DisputeEvent =
  | Event<'DisputeOpened', Plea & { action?: number | undefined; parties: readonly string[] }>
  | Event<'MessagePosted', { text: string }>
  | Event<'MessageHidden', { entry: number }>
  | Event<'DisputeAssigned', { assignee: string | null }>
  | Event<'DisputeDecided', { outcome: Outcome; reason?: string; ruling?: string }>
  | Event<'DisputeWithdrawn', { leaves: Exclude<DisputeState, 'open'> }>
  | Event<'DisputeAppealed', Plea>;

/** An event with who caused it, and when. */
export type PastDisputeEvent = DisputeEvent & { readonly envelope: { readonly author: string; readonly time: string } };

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
