import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Member, requireBoardReader } from '#access';
import { type Season, spanOf } from '#community';
import { looksSame, spelledAs, suggestion } from '#engine';
import { writeCsv } from '#files';
import { characters, fights, type Leaderboards, type ReadModels } from '#projections';
import { inSlices } from '#event-store';
import { Refusal } from '#refusal';
import { DAY_MS, FarmingWatch, isoTime, Ladder, type Subject } from '#standings';
import { registered, withNames } from '../characters/names';
import type { Community } from '../community/community';
import type { Seasons } from '../community/seasons';
import type { Games } from '../games/games';
import { pageOf, type Paging, type TimeSpan } from '../paging';
import { changeOf, boardEntryOf } from './board-views';
import type { Board, BoardEntry, FarmingReport, RatingHistory, TagList } from './standings.types';

export interface BoardRequest {
  readonly ruleset: string;
  readonly of: Subject;
  readonly caller: Member | undefined;
}

/** A season's id or `current`, and a tag. With neither, a board rates every fight that counts. */
export interface Narrowing {
  readonly season?: string | undefined;
  readonly tag?: string | undefined;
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

export class Boards {
  constructor(
    private readonly readModels: ReadModels,
    private readonly leaderboards: Leaderboards,
    private readonly seasons: Seasons,
    private readonly community: Community,
    private readonly games: Games,
  ) {}

  async page(request: BoardRequest, query: Paging & Narrowing): Promise<Board> {
    const { ladder, updating, ruleset, season, tag } = await this.read(request, query);
    const { page, next } = pageOf(ladder.ranking(), query);
    const entries = await this.readModels.query(characters, (register) =>
      page.map((each) => boardEntryOf(ladder, each, register, season)),
    );
    return { ruleset, season, tag, of: request.of, updating, total: ladder.ranking().length, entries, next };
  }

  async csv(request: BoardRequest, narrowing: Narrowing): Promise<{ fileName: string; csv: string }> {
    const { ladder, ruleset, season, tag } = await this.read(request, narrowing);
    const columns = CSV_COLUMNS[request.of];
    let csv = writeCsv([columns]);
    for (let start = 0; start < ladder.ranking().length; start += CSV_ROWS_A_SLICE) {
      const slice = ladder.ranking().slice(start, start + CSV_ROWS_A_SLICE);
      const entries = await this.readModels.query(characters, (register) =>
        slice.map((each) => boardEntryOf(ladder, each, register, season)),
      );
      csv += writeCsv(
        entries.map((entry) => columns.map((column) => entry[column])),
        { continued: true },
      );
      await nextTurn();
    }
    return { fileName: `${[ruleset, request.of, ...plainWordsOf(tag ?? ''), periodOf(season)].join('-')}.csv`, csv };
  }

  async history(request: BoardRequest, typed: string, query: Paging & Narrowing): Promise<RatingHistory> {
    const { ladder, updating, season } = await this.read(request, query);
    if (request.of === 'characters') await registered(this.readModels, typed);
    const isSpelledSo = request.of === 'characters' || ladder.standingOf(typed) !== undefined;
    const ranked = ladder
      .ranking()
      .find(({ standing }) => (isSpelledSo ? standing.competitor === typed : looksSame(standing.competitor, typed)));
    const competitor = ranked?.standing.competitor ?? typed;
    const { page, next } = pageOf([...ladder.historyOf(competitor)], query);
    return this.readModels.query(characters, (register) => ({
      entry: ranked ? boardEntryOf(ladder, ranked, register, season) : null,
      updating,
      changes: page.map((standing) => changeOf(ladder, standing, register)),
      next,
    }));
  }

  /** Those that have a board in this game. They are as public as the results that they are on. */
  async tags(caller: Member | undefined, typed: string): Promise<TagList> {
    requireBoardReader(caller, await this.community.settings());
    const ruleset = await this.knownRuleset(typed);
    return { tags: await this.readModels.query(fights, ({ tagNames }) => tagNames.withBoards(ruleset)) };
  }

  async tagsInUse(): Promise<TagList> {
    return { tags: await this.readModels.query(fights, ({ tagNames }) => tagNames.inUse()) };
  }

  async farming(
    typed: string,
    { to = Date.now() + 1, from = to - FARMING_DAYS * DAY_MS }: TimeSpan,
  ): Promise<FarmingReport> {
    const ruleset = await this.knownRuleset(typed);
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

  private async knownRuleset(typed: string): Promise<string> {
    const ids = (await this.games.registry(typed)).all.map(({ id }) => id);
    const id = spelledAs(ids, typed);
    if (id === undefined) throw new Refusal('not-found', `There is no such ruleset. ${suggestion(ids, typed)}`);
    return id;
  }

  private async read({ ruleset: typed, of: subject, caller }: BoardRequest, narrowing: Narrowing) {
    requireBoardReader(caller, await this.community.settings());
    const ruleset = await this.knownRuleset(typed);
    const season = await this.seasons.named(narrowing.season);
    const asked = narrowing.tag;
    const tag = asked && (await this.readModels.query(fights, ({ tagNames }) => tagNames.withBoard(ruleset, asked)));
    // A board can be put on a site before its event begins. It is not kept, or made-up tags would push out real boards.
    if (asked && !tag) return { ruleset, season, tag: asked, ladder: new Ladder(subject), updating: false };
    const scope = { ruleset, subject, tag, ...spanOf(season) };
    return { ruleset, season, tag, ...(await this.leaderboards.read(scope, caller?.id)) };
  }
}

/** In what is safe in a header and on any disk. The date tells apart seasons whose names leave the same, or nothing. */
function periodOf(season: Season | null): string {
  return season ? [season.startsAt.slice(0, 10), ...plainWordsOf(season.name)].join('-') : 'all-time';
}

function plainWordsOf(name: string): string[] {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words ?? [];
}
