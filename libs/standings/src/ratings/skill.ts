import { ordinal, rate, rating } from 'openskill';

/** OpenSkill's belief about someone: the likeliest skill, and how unsure it is. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export const NEWCOMER: Skill = rating();

const FIRST_RATING = 1000;
const POINTS_PER_SKILL = 40;

/** The number on the board: a cautious estimate (mu − 3 sigma), scaled so that a newcomer stands at 1000. */
export function ratingOf(skill: Skill): number {
  return roundRating(FIRST_RATING + POINTS_PER_SKILL * ordinal(skill));
}

export function roundRating(points: number): number {
  return Math.round(points * 100) / 100;
}

/**
 * Both sides' skills after they meet. Only two sides are ever given to OpenSkill, because with more it misorders
 * those who tie. Without `limitSigma`, the doubt that it adds before each game outweighs a heavy favourite's gain.
 */
export function afterMeeting(first: readonly Skill[], second: readonly Skill[], draw: boolean): [Skill[], Skill[]] {
  return rate([first.map(bare), second.map(bare)] as const, { rank: [1, draw ? 1 : 2], limitSigma: true });
}

/** OpenSkill copies every property that it is given. */
function bare({ mu, sigma }: Skill): Skill {
  return { mu, sigma };
}
