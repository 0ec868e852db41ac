import type { SideResult, Place } from '../result';
import { afterMeeting, NEWCOMER, type Skill } from './skill';
import { nextStanding, repeatsWithinDay, type Standing } from './standing';

/** One side of a fight. A faction is named once for each member that it fielded, so that numbers tell. */
export interface Team {
  readonly outcome: SideResult;
  readonly competitors: readonly string[];
}

/** One competitor's change, added up over the sides that it met. */
interface Tally {
  readonly competitor: string;
  readonly outcome: SideResult;
  readonly previous: Standing | undefined;
  readonly before: Skill;
  readonly repeats: ReadonlyMap<string, number>;
  opponents: readonly string[];
  meetings: number;
  weights: number;
  mu: number;
  sigma: number;
}

/** Each repeat of a result against the same opponent within a day counts this much of the one before. */
const REPEAT_WEIGHT = 0.5;

/**
 * Everyone's standing after a fight. A free-for-all is rated as the winner meeting each other side (in a draw, as
 * every side meeting every other), each meeting worth an equal share of one fight. The losers are not ranked among
 * themselves: who falls first says more about who was ganged up on than about skill.
 */
export function rateFight(
  place: Place,
  teams: readonly Team[],
  standingOf: (competitor: string) => Standing | undefined,
): Standing[] {
  const sides = teams.map(({ outcome, competitors }) => {
    const tallies = new Map<string, Tally>();
    return competitors.map((competitor) => {
      const tally = tallies.get(competitor) ?? openTally(competitor, outcome, standingOf(competitor), place);
      tallies.set(competitor, tally);
      return tally;
    });
  });

  const share = 1 / (sides.length - 1);
  for (const [index, first] of sides.entries()) {
    const outcome = teams[index]?.outcome;
    if (outcome === 'loss') continue;
    const others = outcome === 'win' ? sides.filter((side) => side !== first) : sides.slice(index + 1);
    for (const second of others) {
      const [firstAfter, secondAfter] = afterMeeting(skillsOf(first), skillsOf(second), outcome === 'draw');
      addMeeting(first, firstAfter, second, share);
      addMeeting(second, secondAfter, first, share);
    }
  }

  return [...new Set(sides.flat())].map(({ previous, competitor, outcome, opponents, weights, meetings, mu, sigma }) =>
    nextStanding(previous, place, { competitor, outcome, opponents, weight: weights / meetings, mu, sigma }),
  );
}

function openTally(competitor: string, outcome: SideResult, previous: Standing | undefined, place: Place): Tally {
  const before = previous ?? NEWCOMER;
  return {
    // The string that history already holds, rather than one more copy of it for every fight.
    competitor: previous?.competitor ?? competitor,
    outcome,
    previous,
    before,
    repeats: repeatsWithinDay(previous, outcome, place.endedAt),
    opponents: [],
    meetings: 0,
    weights: 0,
    mu: before.mu,
    sigma: before.sigma,
  };
}

function skillsOf(side: readonly Tally[]): Skill[] {
  return side.map(({ before }) => before);
}

function addMeeting(side: readonly Tally[], after: readonly Skill[], against: readonly Tally[], share: number): void {
  const opponents = [...new Set(against)].map(({ competitor }) => competitor);
  for (const tally of new Set(side)) {
    const { mu, sigma } = after[side.indexOf(tally)] ?? tally.before;
    const weights = opponents.map((opponent) => REPEAT_WEIGHT ** (tally.repeats.get(opponent) ?? 0));
    const weight = weights.reduce((sum, each) => sum + each) / weights.length;
    tally.mu += (mu - tally.before.mu) * weight * share;
    tally.sigma += (sigma - tally.before.sigma) * weight * share;
    tally.opponents = tally.opponents.concat(opponents);
    tally.weights += weight;
    tally.meetings += 1;
  }
}
