import {
  type GameEvent,
  GAMES_STREAM,
  gamesAggregate,
  type GamesState,
  type GameVersion,
  type OwnGame,
  ownGameIn,
  type Publication,
  publishGame,
  removeGame,
  setRetired,
} from '#community';
import { entryOf, InputError, spelledAs } from '#engine';
import type { CommandContext, Repository } from '#event-store';
import { sha256 } from '#evidence';
import { approvedSheets, characters, fights, type ReadModels, tags } from '#projections';
import { Refusal } from '#refusal';
import { registry } from '#rulesets';
import type { Community } from '../community/community';
import type { Members } from '../community/members';
import type { CommunityTables } from '../tables/community-tables';
import type { WorkPool } from '../work/work-pool';
import { effectsOf } from './effects';
import { refusalFor, type TrialJob } from './game-jobs';
import { type Games, rulesOfVersion } from './games';
import type {
  GameCheckView,
  GameVersionView,
  OwnGameList,
  OwnGameSummary,
  OwnGameView,
  TrialFight,
} from './games.types';

const MOST_EFFECTS_SHOWN = 50;

type NameOf = (member: string) => string;

/** A community's own games, from a file that is being written to one that is retired. */
export class Publishing {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly pool: WorkPool,
    private readonly games: Games,
    private readonly members: Members,
    private readonly community: Community,
    private readonly tables: CommunityTables,
  ) {}

  async list(): Promise<OwnGameList> {
    const [{ games }, nameOf] = await Promise.all([this.games.published(), this.members.names()]);
    return { games: [...games.values()].map((game) => summaryOf(game, game.newest, nameOf)) };
  }

  async view(id: string, version?: number): Promise<OwnGameView> {
    return this.viewOf(ownGameIn(await this.games.published(), id), version);
  }

  async check(caller: string, definition: string): Promise<GameCheckView> {
    const check = await this.pool.run(caller, 'checkGame', () => definition);
    if (!check.game) return { ...check, after: 0, effects: [], affected: 0 };
    const { id } = check.game;
    const own = (await this.games.published()).games.get(id);
    const after = own?.newest.version ?? 0;
    const next = registry.pinnedBy({ ruleset: id, version: after + 1, definition });
    const present = own && rulesOfVersion(id, own.newest);
    const effects = effectsOf(next, {
      present,
      sheets: await this.readModels.query(approvedSheets, (sheets) => sheets.of(id)),
      tables: await this.tables.of(next),
      houseRules: entryOf((await this.community.settings()).houseRules, id) ?? {},
    });
    return { ...check, after, effects: effects.slice(0, MOST_EFFECTS_SHOWN), affected: effects.length };
  }

  tryAFight(caller: string, trial: TrialJob): Promise<TrialFight> {
    return this.pool.run(caller, 'tryGame', () => trial);
  }

  async publish(context: CommandContext, request: Omit<Publication, 'game'>): Promise<OwnGameView> {
    // Before the stream is taken, since every fight that opens waits for it.
    const { game, mistakes, effects } = await this.check(context.author, request.definition);
    if (!game) throw refusalFor(mistakes);
    const state = await this.execute(context, (state) => {
      const alike = state.games.has(game.id) ? undefined : spelledAs([...state.games.keys()], game.id);
      if (alike) throw InputError.at(['id'], `This is too like "${alike}". Spell it that way, or choose another.`);
      const errors = effects.flatMap(({ on, message, blocks }) => (blocks ? { field: on, message } : []));
      if (errors.length === 0) return publishGame(state, { ...request, game: game.id });
      const lines = [
        'This version does not fit what the community has.',
        ...errors.map((each) => `${each.field}: ${each.message}`),
      ];
      throw new Refusal('conflict', lines.join('\n'), { rule: 'game.misfit', errors });
    });
    return this.viewOf(ownGameIn(state, game.id));
  }

  /**
   * For a file that is given at every start. A text that has been published before is left where it is, so that a
   * restart never undoes what an admin has published since. Gives the version that has this text.
   */
  async publishIfNew(context: CommandContext, definition: string): Promise<OwnGameView> {
    for (const game of (await this.games.published()).games.values()) {
      const same = game.versions.findLast((each) => each.definition === definition);
      if (same) return this.viewOf(game, same.version);
    }
    return this.publish(context, { definition });
  }

  async retire(context: CommandContext, id: string, retired: boolean): Promise<OwnGameView> {
    return this.viewOf(
      ownGameIn(await this.execute(context, (state) => setRetired(ownGameIn(state, id), retired)), id),
    );
  }

  async remove(context: CommandContext, id: string): Promise<OwnGameList> {
    const search = {
      readableAs: null,
      tags: [tags.ruleset(id)],
      words: '',
      standIns: new Map<string, string[]>(),
      limit: 1,
    };
    const everywhen = { highestKey: Number.MAX_SAFE_INTEGER - 1, lowestKey: 0 };
    const found = await this.readModels.query(fights, (queries) => queries.search({ ...search, ...everywhen }));
    const cast = await this.readModels.query(characters, (register) => register.list({ ruleset: id, limit: 1 }));
    const has = { fights: found.fights.length > 0, characters: cast.length > 0 };
    await this.execute(context, (state) => removeGame(ownGameIn(state, id), has));
    return this.list();
  }

  private execute(context: CommandContext, decide: (state: GamesState) => GameEvent[]): Promise<GamesState> {
    return this.repository.execute(gamesAggregate, {
      ...context,
      stream: GAMES_STREAM,
      decide,
      answer: (state) => state,
    });
  }

  private async viewOf(game: OwnGame, version = game.newest.version): Promise<OwnGameView> {
    const shown = game.versions.find((each) => each.version === version);
    if (!shown) throw new Refusal('not-found', `${game.id} has no version ${version}.`);
    const nameOf = await this.members.names();
    const versions = game.versions.map((each) => versionViewOf(each, nameOf)).reverse();
    return { ...summaryOf(game, shown, nameOf), definition: shown.definition, versions };
  }
}

function summaryOf({ id, retired }: OwnGame, version: GameVersion, nameOf: NameOf): OwnGameSummary {
  return { id, name: rulesOfVersion(id, version).name, retired, ...versionViewOf(version, nameOf) };
}

function versionViewOf(
  { version, definition, correction, author, time }: GameVersion,
  nameOf: NameOf,
): GameVersionView {
  return {
    version,
    digest: sha256(definition),
    correction: correction ?? false,
    publishedAt: time,
    publishedBy: nameOf(author),
  };
}
