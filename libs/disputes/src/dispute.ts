import type { Aggregate, Stamped } from '#evidence';
import { Refusal } from '#refusal';
import type { DisputeEvent, DisputeOutcome, DisputeState } from './events';

/** One line of a dispute's thread: something said, or something done. */
export interface ThreadItem {
  readonly kind: 'opened' | 'message' | 'assigned' | DisputeOutcome | 'withdrawn' | 'appealed';
  readonly author: string;
  readonly time: string;
  readonly text?: string | undefined;
  readonly onBehalfOf?: string | undefined;
  readonly assignee?: string | null;
  readonly ruling?: string | undefined;
  readonly hidden?: true;
}

export interface Dispute {
  readonly id: string;
  readonly action: number | undefined;
  readonly state: DisputeState;
  readonly assignee: string | null;
  readonly opening: ThreadItem;
  /** The opening, or once there is one, the appeal. */
  readonly plea: ThreadItem;
  /** The decision that stands, or that is under appeal. */
  readonly decision?: ThreadItem & { readonly kind: DisputeOutcome };
  readonly thread: readonly ThreadItem[];
  /** Until then a ruling that settles it may be on its way into the fight's stream. */
  readonly awaitsRulingUntil?: string | undefined;
}

/** A fight's disputes, oldest first. */
export type DisputesById = ReadonlyMap<string, Dispute>;

export const isAppealed = ({ plea }: Dispute): boolean => plea.kind === 'appealed';

/** Who made the decision that its open appeal is against. */
export const decidedUnderAppeal = ({ state, decision }: Dispute): string | undefined =>
  state === 'open' ? decision?.author : undefined;

export const underAppealIn = (disputes: Iterable<Dispute>): string[] =>
  [...disputes].flatMap((dispute) => decidedUnderAppeal(dispute) ?? []);

function hide({ text, onBehalfOf, ...entry }: ThreadItem): ThreadItem {
  return { ...entry, hidden: true };
}

function evolveDispute(dispute: Dispute, event: Exclude<Stamped<DisputeEvent>, { type: 'DisputeOpened' }>): Dispute {
  const { author, time } = event.envelope;
  const noting = (entry: ThreadItem) => ({ ...dispute, thread: [...dispute.thread, entry] });
  switch (event.type) {
    case 'MessagePosted':
      return noting({ kind: 'message', author, time, text: event.data.text });
    case 'MessageHidden':
      return {
        ...dispute,
        thread: dispute.thread.map((entry, index) => (index + 1 === event.data.entry ? hide(entry) : entry)),
      };
    case 'DisputeAssigned': {
      const { assignee } = event.data;
      return { ...noting({ kind: 'assigned', author, time, assignee }), assignee };
    }
    case 'RulingAnnounced':
      return { ...dispute, awaitsRulingUntil: event.data.until };
    case 'DisputeDecided': {
      const { outcome, reason: text, ruling } = event.data;
      const decision = { kind: outcome, author, time, text, ruling };
      return { ...noting(decision), state: outcome, decision, awaitsRulingUntil: undefined };
    }
    case 'DisputeWithdrawn':
      return { ...noting({ kind: 'withdrawn', author, time }), state: event.data.leaves };
    case 'DisputeAppealed': {
      const plea: ThreadItem = {
        kind: 'appealed',
        author,
        time,
        text: event.data.reason,
        onBehalfOf: event.data.onBehalfOf,
      };
      return { ...noting(plea), state: 'open', assignee: null, plea };
    }
  }
}

/** The dispute after an event of its own. */
function evolve(before: Dispute | undefined, event: Stamped<DisputeEvent>): Dispute {
  if (event.type === 'DisputeOpened') {
    const { dispute: id, action, reason: text, onBehalfOf } = event.data;
    const { author, time } = event.envelope;
    const opening: ThreadItem = { kind: 'opened', author, time, text, onBehalfOf };
    return { id, action, state: 'open', assignee: null, opening, plea: opening, thread: [opening] };
  }
  if (!before) throw new Error(`${event.type} is about dispute ${event.data.dispute}, which was never opened.`);
  return evolveDispute(before, event);
}

/** It changes `disputes` in place. */
export const evolveDisputes = (disputes: Map<string, Dispute>, event: Stamped<DisputeEvent>) =>
  disputes.set(event.data.dispute, evolve(disputes.get(event.data.dispute), event));

export const disputesAggregate: Aggregate<Map<string, Dispute>, DisputeEvent> = {
  initial: () => new Map(),
  evolve: evolveDisputes,
};

/** A dispute as it once was, for a repeated request, without the text that has been hidden since. */
export function hiddenAsIn(present: Dispute, past: Dispute): Dispute {
  return { ...past, thread: past.thread.map((entry, index) => (present.thread[index]?.hidden ? hide(entry) : entry)) };
}

export function disputeIn(disputes: DisputesById, id: string): Dispute {
  const dispute = disputes.get(id);
  if (!dispute) throw noSuchDispute();
  return dispute;
}

export const noSuchDispute = () => new Refusal('not-found', 'There is no dispute with that id.');
