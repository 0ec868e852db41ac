import { Injectable } from '@nestjs/common';
import { InputError, quoted, sameData } from '#engine';
import { type Aggregate, type CommandContext, idFor, Repository } from '#event-store';
import type { Period } from '#projections';
import { isoTime } from '../http/query-fields';
import { Refusal } from '../refusal';
import type { CreateSeasonDto, UpdateSeasonDto } from './standings.dto';
import type { Season } from './standings.types';

const STREAM = 'seasons';

// Stored events: never change their meaning.
type SeasonEvent = { type: 'SeasonSet'; data: Season } | { type: 'SeasonRemoved'; data: { id: string } };

/** Newest first. */
const calendar: Aggregate<readonly Season[], SeasonEvent> = {
  initial: () => [],
  evolve(seasons, { type, data }) {
    const others = seasons.filter(({ id }) => id !== data.id);
    return type === 'SeasonRemoved' ? others : [...others, data].sort((a, b) => spanOf(b).from - spanOf(a).from);
  },
};

/** No season is all time. */
export function spanOf(season: Season | null): Omit<Period, 'ruleset'> {
  return {
    from: season ? Date.parse(season.startsAt) : Number.MIN_SAFE_INTEGER,
    to: season?.endsAt ? Date.parse(season.endsAt) : Number.MAX_SAFE_INTEGER,
  };
}

@Injectable()
export class Seasons {
  constructor(private readonly repository: Repository) {}

  list(): Promise<readonly Season[]> {
    return this.repository.read(calendar, STREAM, (seasons) => seasons);
  }

  async named(id: string | undefined): Promise<Season | null> {
    if (id === undefined) return null;
    const seasons = await this.list();
    if (id !== 'current') return found(seasons, id);
    const now = Date.now();
    const current = seasons.find((season) => spanOf(season).from <= now && now < spanOf(season).to);
    if (!current) throw new Refusal('not-found', 'No season is running.');
    return current;
  }

  create(context: CommandContext, { name, startsAt, endsAt = null }: CreateSeasonDto): Promise<Season> {
    const id = idFor('season', context.author, context.key);
    return this.set(context, id, () => ({
      id,
      name,
      startsAt: isoTime(startsAt),
      endsAt: endsAt === null ? null : isoTime(endsAt),
    }));
  }

  update(context: CommandContext, id: string, { name, startsAt, endsAt }: UpdateSeasonDto): Promise<Season> {
    return this.set(context, id, (seasons) => ({
      ...found(seasons, id),
      ...(name !== undefined && { name }),
      ...(typeof startsAt === 'number' && { startsAt: isoTime(startsAt) }),
      ...(endsAt !== undefined && { endsAt: endsAt === null ? null : isoTime(endsAt) }),
    }));
  }

  remove(context: CommandContext, id: string): Promise<readonly Season[]> {
    return this.repository.execute(calendar, {
      ...context,
      stream: STREAM,
      decide: (seasons) => [{ type: 'SeasonRemoved', data: { id: found(seasons, id).id } }],
      answer: (seasons) => seasons,
    });
  }

  private set(context: CommandContext, id: string, wanted: (seasons: readonly Season[]) => Season): Promise<Season> {
    return this.repository.execute(calendar, {
      ...context,
      stream: STREAM,
      decide(seasons): SeasonEvent[] {
        const season = wanted(seasons);
        checkDates(season, seasons);
        return seasons.some((other) => sameData(other, season)) ? [] : [{ type: 'SeasonSet', data: season }];
      },
      answer: (seasons) => found(seasons, id),
    });
  }
}

function found(seasons: readonly Season[], id: string): Season {
  const season = seasons.find((each) => each.id === id);
  if (!season) throw new Refusal('not-found', 'There is no such season.');
  return season;
}

function checkDates(season: Season, seasons: readonly Season[]): void {
  const { from, to } = spanOf(season);
  if (to <= from) throw InputError.at(['endsAt'], 'A season must end after it starts.');
  const clash = seasons.find((other) => other.id !== season.id && spanOf(other).from < to && from < spanOf(other).to);
  if (!clash) return;
  const advice = clash.endsAt === null ? 'Give that one an end first.' : `That one runs until ${clash.endsAt}.`;
  throw new Refusal('conflict', `This would overlap ${quoted(clash.name)}. ${advice}`, { rule: 'season.overlap' });
}
