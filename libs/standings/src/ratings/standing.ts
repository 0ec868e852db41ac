import { DAY_MS, type SideResult, type Place } from '../result';
import { ratingOf, type Skill } from './skill';

/**
 * Where a character or faction stood after one fight. Each links to the one before and none is ever changed, so
 * history can be taken back to any fight and rated afresh while readers still hold the old version.
 */
export interface Standing extends Skill, Place {
  readonly competitor: string;
  readonly previous: Standing | undefined;
  readonly outcome: SideResult;
  readonly opponents: readonly string[];
  /** How much of a full rating change the fight gave: below 1 when it repeated a result of the same day. */
  readonly weight: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** Wins in a row, or losses in a row as a negative number. A draw ends either. */
  readonly streak: number;
  readonly bestStreak: number;
  /** The highest rating held after any fight. */
  readonly peak: number;
}

export type Step = Pick<Standing, 'competitor' | 'outcome' | 'opponents' | 'weight'> & Skill;

export const FIGHTS_TO_BE_ESTABLISHED = 5;

/** Bounds the work for a bot that fights thousands of times a day. */
const MOST_FIGHTS_LOOKED_BACK = 100;

export function nextStanding(previous: Standing | undefined, place: Place, step: Step): Standing {
  const streak = nextStreak(previous?.streak ?? 0, step.outcome);
  return {
    competitor: step.competitor,
    previous,
    endedAt: place.endedAt,
    recordedAt: place.recordedAt,
    encounter: place.encounter,
    outcome: step.outcome,
    opponents: step.opponents,
    weight: step.weight,
    mu: step.mu,
    sigma: step.sigma,
    wins: (previous?.wins ?? 0) + Number(step.outcome === 'win'),
    losses: (previous?.losses ?? 0) + Number(step.outcome === 'loss'),
    draws: (previous?.draws ?? 0) + Number(step.outcome === 'draw'),
    streak,
    bestStreak: Math.max(previous?.bestStreak ?? 0, streak),
    peak: Math.max(previous?.peak ?? -Infinity, ratingOf(step)),
  };
}

export function isProvisional({ wins, losses, draws }: Standing): boolean {
  return wins + losses + draws < FIGHTS_TO_BE_ESTABLISHED;
}

/** How often each opponent was met with this same outcome in the 24 hours before `at`. */
export function repeatsWithinDay(latest: Standing | undefined, outcome: SideResult, at: number): Map<string, number> {
  const repeats = new Map<string, number>();
  let standing = latest;
  for (let seen = 0; standing && at - standing.endedAt < DAY_MS && seen < MOST_FIGHTS_LOOKED_BACK; seen++) {
    if (standing.outcome === outcome) {
      for (const opponent of standing.opponents) repeats.set(opponent, (repeats.get(opponent) ?? 0) + 1);
    }
    standing = standing.previous;
  }
  return repeats;
}

function nextStreak(streak: number, outcome: SideResult): number {
  if (outcome === 'draw') return 0;
  return outcome === 'win' ? Math.max(streak, 0) + 1 : Math.min(streak, 0) - 1;
}
