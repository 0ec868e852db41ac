import type { Aggregate, Happened } from '#evidence';
import { Refusal } from '#refusal';

// Who has looked at a fight that ended with findings. Play can go on and end again, so each event names its `ending`:
// the revision of the command that ended the fight.

export const streamOfScrutiny = (encounter: string): string => `scrutiny-${encounter}`;

export type ScrutinyEvent =
  /** The service ran the audit. A read model runs no rule, and could not otherwise know what to hold. */
  | Happened<'FindingsWeighed', { ending: number; decisive: boolean }>
  | Happened<'FindingsReviewed', { ending: number; reason: string }>;

/** The last ending that each kind of event was about. */
type Endings = Readonly<Partial<Record<ScrutinyEvent['type'], number>>>;

export const scrutinyAggregate: Aggregate<Endings, ScrutinyEvent> = {
  initial: () => ({}),
  evolve: (endings, { type, data }) => ({ ...endings, [type]: data.ending }),
};

export function weighFindings(endings: Endings, ending: number, decisive: boolean): ScrutinyEvent[] {
  return endings.FindingsWeighed === ending ? [] : [{ type: 'FindingsWeighed', data: { ending, decisive } }];
}

/** `ending` is undefined for a fight that waits for nobody. */
export function reviewFindings(endings: Endings, ending: number | undefined, reason: string): ScrutinyEvent[] {
  if (ending === undefined || endings.FindingsReviewed === ending) {
    throw new Refusal('conflict', 'This fight has no finding that waits to be looked at.', { rule: 'review.not-due' });
  }
  return [{ type: 'FindingsReviewed', data: { ending, reason }, detach: [['reason']] }];
}
