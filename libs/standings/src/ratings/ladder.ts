import { factionEligibilityOf } from '../eligibility';
import { compareIds, comparePlaces, outcomeFor, type Place, type Result } from '../result';
import { rateFight, type Team } from './rate-fight';
import { ratingOf } from './skill';
import type { Standing } from './standing';

export type Subject = 'characters' | 'factions';

export interface Ranked {
  /** Equal ratings share a rank. */
  readonly rank: number;
  readonly rating: number;
  readonly standing: Standing;
}

/** The standings that a series of results leads to. Results must be added in the order of their places. */
export class Ladder {
  private ranked: Ranked[] | undefined;

  constructor(
    readonly subject: Subject,
    private readonly standings = new Map<string, Standing>(),
  ) {}

  add(result: Result): void {
    const teams = this.teamsOf(result);
    if (teams.length === 0) return;
    for (const standing of rateFight(result, teams, (competitor) => this.standings.get(competitor))) {
      this.standings.set(standing.competitor, standing);
    }
    this.ranked = undefined;
  }

  /** A new ladder as this one stood just before `place`. Adding to either leaves the other as it is. */
  before(place: Place): Ladder {
    const standings = new Map<string, Standing>();
    for (const [competitor, latest] of this.standings) {
      let standing: Standing | undefined = latest;
      while (standing && comparePlaces(standing, place) >= 0) standing = standing.previous;
      if (standing) standings.set(competitor, standing);
    }
    return new Ladder(this.subject, standings);
  }

  standingOf(competitor: string): Standing | undefined {
    return this.standings.get(competitor);
  }

  /** Newest first. */
  *historyOf(competitor: string): Generator<Standing> {
    for (let standing = this.standings.get(competitor); standing; standing = standing.previous) yield standing;
  }

  /** Where a competitor stood once this fight was rated, if it was in it. */
  standingAfter(competitor: string, encounter: string): Standing | undefined {
    for (const standing of this.historyOf(competitor)) if (standing.encounter === encounter) return standing;
    return undefined;
  }

  /** Best first. */
  ranking(): readonly Ranked[] {
    this.ranked ??= rank([...this.standings.values()]);
    return this.ranked;
  }

  private teamsOf({ sides, winner }: Result): Team[] {
    const byFaction = this.subject === 'factions';
    if (byFaction && factionEligibilityOf(sides).code !== 'counted') return [];
    return sides.map(({ side, fighters }) => ({
      outcome: outcomeFor(side, winner),
      competitors: fighters.flatMap(({ character, faction }) => (byFaction ? (faction ?? []) : character)),
    }));
  }
}

function rank(standings: readonly Standing[]): Ranked[] {
  const rated = standings
    .map((standing) => ({ rank: 0, rating: ratingOf(standing), standing }))
    .sort((a, b) => b.rating - a.rating || compareIds(a.standing.competitor, b.standing.competitor));
  for (const [index, entry] of rated.entries()) {
    const above = rated[index - 1];
    entry.rank = above?.rating === entry.rating ? above.rank : index + 1;
  }
  return rated;
}
