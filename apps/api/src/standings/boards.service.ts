import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { spelledAs, suggestion } from '#engine';
import { writeCsv } from '#files';
import { characters, fights, ReadModels } from '#projections';
import { registry } from '#rulesets';
import { DAY_MS, FarmingWatch, type Subject } from '#standings';
import type { Member } from '../access/access.types';
import { registered, withNames } from '../characters/names';
import { isoTime, pageOf, type PeriodQuery } from '../http/query-fields';
import { Refusal } from '../refusal';
import { changeOf, entryOf } from './board-views';
import { Ladders } from './ladders.service';
import { inSlices } from './rated-board';
import { Seasons, spanOf } from './seasons.service';
import type { HistoryQuery } from './standings.dto';
import type { Board, BoardEntry, FarmingReport, RatingHistory } from './standings.types';

export interface BoardRequest {
  readonly ruleset: string;
  readonly of: Subject;
  readonly caller: Member | undefined;
}

const FIGURES = [
  'rating',
  'wins',
  'losses',
  'draws',
  'provisional',
  'streak',
  'bestStreak',
  'peak',
  'lastFightAt',
] as const;
const CSV_COLUMNS: Record<Subject, readonly (keyof BoardEntry)[]> = {
  characters: ['rank', 'name', 'faction', ...FIGURES, 'character'],
  factions: ['rank', 'name', ...FIGURES],
};
const CSV_ROWS_A_SLICE = 200;
const FARMING_DAYS = 30;
const MOST_PATTERNS = 200;

@Injectable()
export class Boards {
  constructor(
    private readonly readModels: ReadModels,
    private readonly ladders: Ladders,
    private readonly seasons: Seasons,
  ) {}

  async page(request: BoardRequest, query: HistoryQuery): Promise<Board> {
    const { ladder, updating, ruleset, season } = await this.read(request, query.season);
    const { page, next } = pageOf(ladder.ranking(), query);
    const entries = await this.readModels.query(characters, (register) =>
      page.map((each) => entryOf(ladder, each, register)),
    );
    return { ruleset, season, of: request.of, updating, total: ladder.ranking().length, entries, next };
  }

  async csv(request: BoardRequest, season: string | undefined): Promise<string> {
    const { ladder } = await this.read(request, season);
    const columns = CSV_COLUMNS[request.of];
    let csv = writeCsv([columns]);
    for (let start = 0; start < ladder.ranking().length; start += CSV_ROWS_A_SLICE) {
      const slice = ladder.ranking().slice(start, start + CSV_ROWS_A_SLICE);
      const entries = await this.readModels.query(characters, (register) =>
        slice.map((each) => entryOf(ladder, each, register)),
      );
      csv += writeCsv(
        entries.map((entry) => columns.map((column) => entry[column])),
        { continued: true },
      );
      await nextTurn();
    }
    return csv;
  }

  async history(request: BoardRequest, competitor: string, query: HistoryQuery): Promise<RatingHistory> {
    if (request.of === 'characters') await registered(this.readModels, competitor);
    const { ladder, updating } = await this.read(request, query.season);
    const ranked = ladder.ranking().find(({ standing }) => standing.competitor === competitor);
    const { page, next } = pageOf([...ladder.historyOf(competitor)], query);
    return this.readModels.query(characters, (register) => ({
      entry: ranked ? entryOf(ladder, ranked, register) : null,
      updating,
      changes: page.map((standing) => changeOf(ladder, standing, register)),
      next,
    }));
  }

  async farming(
    typed: string,
    { to = Date.now() + 1, from = to - FARMING_DAYS * DAY_MS }: PeriodQuery,
  ): Promise<FarmingReport> {
    const ruleset = knownRuleset(typed);
    const watch = new FarmingWatch();
    const inPeriod = await this.readModels.query(fights, ({ results }) =>
      results.inPeriod({ ruleset, from, to }, results.latestSequence(ruleset)),
    );
    await inSlices(inPeriod, (result) => watch.add(result));
    return withNames(this.readModels, (named) => ({
      from: isoTime(from),
      to: isoTime(to),
      patterns: watch
        .patterns()
        .slice(0, MOST_PATTERNS)
        .map((pattern) => ({
          ...pattern,
          character: named(pattern.character),
          opponents: pattern.opponents.map(named),
        })),
    }));
  }

  private async read({ ruleset: typed, of: subject, caller }: BoardRequest, seasonId: string | undefined) {
    const ruleset = knownRuleset(typed);
    const season = await this.seasons.named(seasonId);
    return { ruleset, season, ...(await this.ladders.read({ ruleset, subject, ...spanOf(season) }, caller?.id)) };
  }
}

function knownRuleset(typed: string): string {
  const ids = registry.all.map(({ id }) => id);
  const id = spelledAs(ids, typed);
  if (id === undefined) throw new Refusal('not-found', `There is no such ruleset. ${suggestion(ids, typed)}`);
  return id;
}
