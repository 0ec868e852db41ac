import type { SideResult } from '../result';
import type { Ladder } from './ladder';
import { NEWCOMER, ratingOf, roundRating } from './skill';
import { isProvisional, type Standing } from './standing';

export interface RatingChange {
  readonly outcome: SideResult;
  readonly before: number;
  readonly after: number;
  readonly change: number;
  /** 1, or less for a result that was repeated within a day. */
  readonly weight: number;
  readonly why: string;
}

const VERBS: Record<SideResult, string> = { win: 'Beat', loss: 'Lost to', draw: 'Drew with' };
const MOST_OPPONENTS_NAMED = 5;

/** What one fight did to one rating, in figures and in words. */
export function explainChange(ladder: Ladder, standing: Standing, nameOf: (id: string) => string): RatingChange {
  const { outcome, opponents, weight, encounter, previous } = standing;
  const before = ratingBefore(standing);
  const after = ratingOf(standing);
  const change = roundRating(after - before);

  const named = opponents
    .slice(0, MOST_OPPONENTS_NAMED)
    .map((opponent) => `${nameOf(opponent)} (rated ${ratingBefore(ladder.standingAfter(opponent, encounter))})`);
  if (opponents.length > named.length) named.push(`${opponents.length - named.length} more`);

  const sum = `${before} ${change < 0 ? '−' : '+'} ${Math.abs(change)} = ${after}`;
  const sentences = [`${VERBS[outcome]} ${named.join(', ')}: ${sum}.`];
  if (weight < 1) sentences.push(`It repeats a result of the 24 hours before, so it counts ${asPercent(weight)}.`);
  if (!previous || isProvisional(previous)) sentences.push('A provisional rating moves in large steps.');
  return { outcome, before, after, change, weight, why: sentences.join(' ') };
}

function ratingBefore(standing: Standing | undefined): number {
  return ratingOf(standing?.previous ?? NEWCOMER);
}

function asPercent(weight: number): string {
  return weight < 0.01 ? 'under 1%' : `${Math.round(weight * 100)}%`;
}
