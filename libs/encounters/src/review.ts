import type { Aggregate, Happened } from '#evidence';
import { Refusal } from '#refusal';

// What staff have said of an import that seemed to repeat an earlier one.

export const streamOfReview = (encounter: string): string => `review-${encounter}`;

export type ReviewEvent = Happened<'FightFoundDistinct', { reason: string }>;

/** Whether it has been found distinct. */
export const reviewAggregate: Aggregate<boolean, ReviewEvent> = { initial: () => false, evolve: () => true };

export function findDistinct(alreadyFound: boolean, isHeld: boolean, reason: string): ReviewEvent[] {
  if (alreadyFound) return [];
  if (!isHeld) throw new Refusal('conflict', 'This fight is not held as a duplicate.', { rule: 'duplicate.not-held' });
  return [{ type: 'FightFoundDistinct', data: { reason }, detach: [['reason']] }];
}
