import type { Data, Presence, Vitals } from '#engine';
import type { SideResult } from '#standings';
import type { CareerStatistics } from '../view.types';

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

export const NO_FIGHTS: CareerStatistics = {
  ...{ fights: 0, wins: 0, losses: 0, draws: 0 },
  ...{ damageTaken: 0, timesDown: 0, timesFled: 0, timesYielded: 0 },
};

export function withFight(record: CareerStatistics, { mark }: Appearance): CareerStatistics {
  if (!mark) return record;
  const { outcome, status, damageTaken } = mark;
  return {
    fights: record.fights + 1,
    wins: record.wins + Number(outcome === 'win'),
    losses: record.losses + Number(outcome === 'loss'),
    draws: record.draws + Number(outcome === 'draw'),
    damageTaken: record.damageTaken + damageTaken,
    timesDown: record.timesDown + Number(status === 'down'),
    timesFled: record.timesFled + Number(status === 'fled'),
    timesYielded: record.timesYielded + Number(status === 'yielded'),
  };
}
