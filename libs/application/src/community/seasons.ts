import {
  addSeason,
  changeSeason,
  type NewSeason,
  removeSeason,
  type Season,
  seasonAt,
  type SeasonChange,
  type SeasonEvent,
  seasonIn,
  SEASONS_STREAM,
  seasonsAggregate,
} from '#community';
import { type CommandContext, idFor, type Repository } from '#event-store';

export class Seasons {
  constructor(private readonly repository: Repository) {}

  list(): Promise<readonly Season[]> {
    return this.repository.read(seasonsAggregate, SEASONS_STREAM, (seasons) => seasons);
  }

  /** By its id, or `current`. */
  async named(id: string | undefined): Promise<Season | null> {
    if (id === undefined) return null;
    return id === 'current' ? seasonAt(await this.list(), Date.now()) : seasonIn(await this.list(), id);
  }

  async create(context: CommandContext, season: NewSeason): Promise<Season> {
    const id = idFor('season', context.author, context.key);
    return seasonIn(await this.execute(context, (seasons) => addSeason(seasons, id, season)), id);
  }

  async update(context: CommandContext, id: string, change: SeasonChange): Promise<Season> {
    return seasonIn(await this.execute(context, (seasons) => changeSeason(seasons, seasonIn(seasons, id), change)), id);
  }

  remove(context: CommandContext, id: string): Promise<readonly Season[]> {
    return this.execute(context, (seasons) => removeSeason(seasonIn(seasons, id)));
  }

  private execute(context: CommandContext, decide: (seasons: readonly Season[]) => SeasonEvent[]) {
    return this.repository.execute(seasonsAggregate, {
      ...context,
      stream: SEASONS_STREAM,
      decide,
      answer: (seasons) => seasons,
    });
  }
}
