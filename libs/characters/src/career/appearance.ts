import type { Data, Presence, Vitals } from '#engine';
import type { SideResult } from '#standings';

/** One character's part in one fight, with every ruling applied. Times are those of play. */
export interface Appearance {
  readonly encounter: string;
  readonly version: number;
  readonly options: Data;
  readonly spar: boolean;
  readonly startedAt: number;
  /** Null while they are still in it. */
  readonly endedAt: number | null;
  /** See `Place`. */
  readonly recordedAt?: number;
  /** When it was last played on, ruled on or confirmed. */
  readonly settledAt?: number;
  /** The service read their carry-over from the record, and nobody typed it. */
  readonly fromRecord?: boolean;
  /** They came in as earlier fights had left them, rather than as a sheet said. */
  readonly carried: boolean;
  /** They came in as a sheet said, but nobody said that their earlier harm had healed. */
  readonly keepsHarm: boolean;
  readonly entered: Vitals;
  /** Null where the fight leaves no mark: a spar, or one with no result. */
  readonly mark: Mark | null;
}

export interface Mark {
  readonly outcome: SideResult;
  readonly status: Presence;
  readonly left: Vitals;
  readonly damageTaken: number;
}

export function statisticsOf(appearances: readonly Appearance[]) {
  const marks = appearances.flatMap(({ mark }) => mark ?? []);
  const count = (happened: (mark: Mark) => boolean) => marks.filter(happened).length;
  return {
    fights: marks.length,
    wins: count(({ outcome }) => outcome === 'win'),
    losses: count(({ outcome }) => outcome === 'loss'),
    draws: count(({ outcome }) => outcome === 'draw'),
    damageTaken: marks.reduce((sum, { damageTaken }) => sum + damageTaken, 0),
    timesDown: count(({ status }) => status === 'down'),
    timesFled: count(({ status }) => status === 'fled'),
    timesYielded: count(({ status }) => status === 'yielded'),
  };
}

/** Each fight that began during another, with that other. */
export function overlapsIn(
  appearances: readonly Appearance[],
): { encounter: string; startedAt: number; other: string }[] {
  const endOf = ({ endedAt }: Appearance) => endedAt ?? Number.MAX_SAFE_INTEGER;
  const overlaps = [];
  let longest: Appearance | undefined;
  for (const appearance of appearances.toSorted((a, b) => a.startedAt - b.startedAt || endOf(a) - endOf(b))) {
    if (longest && appearance.startedAt < endOf(longest)) {
      overlaps.push({ encounter: appearance.encounter, startedAt: appearance.startedAt, other: longest.encounter });
    }
    if (!longest || endOf(appearance) > endOf(longest)) longest = appearance;
  }
  return overlaps;
}
