import { type ComplaintStanding, type Dispute, type DisputeEvent, evolveDisputes, standingOf } from '#disputes';
import type { RulingMade } from '#encounters';
import { reversedIn } from '#engine';
import type { Commit } from '#event-store';

/** Enough of a fight's disputes and rulings to say what became of each complaint. It holds nobody's words. */
export interface Complaints {
  readonly disputes: readonly Dispute[];
  /** Each with its reversals, and no other change. */
  readonly rulings: Parameters<typeof reversedIn>[0];
}

export const NO_COMPLAINTS: Complaints = { disputes: [], rulings: [] };

function wordless(event: DisputeEvent): DisputeEvent | undefined {
  const { dispute } = event.data;
  switch (event.type) {
    case 'DisputeOpened':
      return { type: event.type, data: { dispute, reason: '', parties: [] } };
    case 'DisputeAppealed':
      return { type: event.type, data: { dispute, reason: '' } };
    case 'DisputeDecided':
      return { type: event.type, data: { ...event.data, reason: '' } };
    case 'DisputeWithdrawn':
      return event;
    default:
      return undefined;
  }
}

export function afterDisputing(complaints: Complaints, { events, author, time }: Commit): Complaints {
  const disputes = new Map(complaints.disputes.map((dispute) => [dispute.id, dispute]));
  for (const event of (events as readonly DisputeEvent[]).flatMap((each) => wordless(each) ?? [])) {
    evolveDisputes(disputes, { ...event, envelope: { author, time } });
  }
  return { ...complaints, disputes: [...disputes.values()] };
}

export function afterRuling(complaints: Complaints, { id, after, changes }: RulingMade): Complaints {
  const reversals = changes.filter((change) => change.type === 'reverse');
  return { ...complaints, rulings: [...complaints.rulings, { id, after, changes: reversals }] };
}

/** By the id of each dispute. */
export function standingsIn({ disputes, rulings }: Complaints): Map<string, ComplaintStanding> {
  const reversed = reversedIn(rulings);
  return new Map(disputes.map((dispute) => [dispute.id, standingOf(dispute, (ruling) => reversed.has(ruling))]));
}
