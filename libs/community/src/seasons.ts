import { InputError, quoted, sameData } from '#engine';
import type { Aggregate, Happened } from '#evidence';
import { Refusal } from '#refusal';
import { isoTime } from '#standings';
import { requireAsSeen, type Seen } from './stale';

export const SEASONS_STREAM = 'seasons';

export type SeasonEvent = Happened<'SeasonSet', Season> | Happened<'SeasonRemoved', { id: string }>;

export interface Season {
  readonly id: string;
  readonly name: string;
  readonly startsAt: string;
  /** The first moment that is no longer in it. Null while it is open-ended. */
  readonly endsAt: string | null;
}

export interface SeasonList {
  readonly seasons: readonly Season[];
}

/** Times are in milliseconds since 1970. A null end leaves the season open. */
export interface SeasonChange extends Seen {
  readonly name?: string;
  readonly startsAt?: number | null;
  readonly endsAt?: number | null;
}

export type NewSeason = SeasonChange & { readonly name: string; readonly startsAt: number };

/** Newest first. */
export const seasonsAggregate: Aggregate<readonly Season[], SeasonEvent> = {
  initial: () => [],
  evolve(seasons, { type, data }) {
    const others = seasons.filter(({ id }) => id !== data.id);
    return type === 'SeasonRemoved' ? others : [...others, data].sort((a, b) => spanOf(b).from - spanOf(a).from);
  },
};

/** No season is all time. */
export function spanOf(season: Season | null): { from: number; to: number } {
  return {
    from: season ? Date.parse(season.startsAt) : Number.MIN_SAFE_INTEGER,
    to: season?.endsAt ? Date.parse(season.endsAt) : Number.MAX_SAFE_INTEGER,
  };
}

export function seasonIn(seasons: readonly Season[], id: string): Season {
  const season = seasons.find((each) => each.id === id);
  if (!season) throw new Refusal('not-found', 'There is no such season.');
  return season;
}

export function seasonAt(seasons: readonly Season[], time: number): Season {
  const season = seasons.find((each) => spanOf(each).from <= time && time < spanOf(each).to);
  if (!season) throw new Refusal('not-found', 'No season is running.');
  return season;
}

export function addSeason(seasons: readonly Season[], id: string, given: NewSeason): SeasonEvent[] {
  return changeSeason(seasons, { id, name: given.name, startsAt: isoTime(given.startsAt), endsAt: null }, given);
}

export function changeSeason(
  seasons: readonly Season[],
  before: Season,
  { name, startsAt, endsAt, was }: SeasonChange,
): SeasonEvent[] {
  requireAsSeen(before, { was });
  const season = {
    ...before,
    ...(name !== undefined && { name }),
    ...(typeof startsAt === 'number' && { startsAt: isoTime(startsAt) }),
    ...(endsAt !== undefined && { endsAt: endsAt === null ? null : isoTime(endsAt) }),
  };
  checkDates(season, seasons);
  return seasons.some((other) => sameData(other, season)) ? [] : [{ type: 'SeasonSet', data: season }];
}

export const removeSeason = ({ id }: Season): SeasonEvent[] => [{ type: 'SeasonRemoved', data: { id } }];

function checkDates(season: Season, seasons: readonly Season[]): void {
  const { from, to } = spanOf(season);
  if (to <= from) throw InputError.at(['endsAt'], 'A season must end after it starts.');
  const clash = seasons.find((other) => other.id !== season.id && spanOf(other).from < to && from < spanOf(other).to);
  if (!clash) return;
  const advice = clash.endsAt === null ? 'Give that one an end first.' : `That one runs until ${clash.endsAt}.`;
  throw new Refusal('conflict', `This would overlap ${quoted(clash.name)}. ${advice}`, { rule: 'season.overlap' });
}
