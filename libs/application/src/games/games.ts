import { GAMES_STREAM, gamesAggregate, type GamesState, type GameVersion, type OwnGame, versionAt } from '#community';
import { InputError, quoted, type Registry, type Ruleset, rulesetNamed, spelledAs, suggestion } from '#engine';
import type { Repository } from '#event-store';
import { Refusal } from '#refusal';
import { registry as builtIn } from '#rulesets';
import type { RulesetList } from '../encounters/encounters.types';

/** What a fight file says of its game, before the file has been checked. */
export interface GameWanted {
  readonly typed: unknown;
  readonly version: unknown;
  readonly definition: string | undefined;
  readonly playedAt: string | undefined;
}

const isBuiltIn = (typed: unknown) => typeof typed === 'string' && builtIn.find(typed) !== undefined;

export const rulesOfVersion = (id: string, { version, definition }: GameVersion): Ruleset =>
  builtIn.pinnedBy({ ruleset: id, version, definition });

/**
 * The games of one service: the built-in ones, and those that its community has published. They are read from the
 * stream, so every node agrees. A stored fight needs none of this, since it carries its own game.
 */
export class Games {
  constructor(private readonly repository: Repository) {}

  published(): Promise<GamesState> {
    return this.repository.read(gamesAggregate, GAMES_STREAM, (state) => state);
  }

  /** Every game, a community's own in its newest version. One that is `sought` among the built-in ones costs no read. */
  async registry(sought?: unknown): Promise<Registry> {
    return isBuiltIn(sought) ? builtIn : registryOf(await this.published());
  }

  /** The newest version of a game, by its id as it was typed. */
  async named(typed: string): Promise<Ruleset> {
    return rulesetNamed(await this.registry(typed), typed);
  }

  async list(): Promise<RulesetList> {
    const state = await this.published();
    return {
      rulesets: registryOf(state).all.map(({ id, version, name, summary, credit }) => ({
        ...{ id, version, name, summary, credit },
        ...(state.games.get(id)?.retired && { retired: true }),
      })),
    };
  }

  async version(id: string, version?: number): Promise<Ruleset> {
    const known = await this.registry(id);
    const earlier = (await this.own(id))?.versions.find((each) => each.version === version);
    const ruleset = earlier ? rulesOfVersion(id, earlier) : known.find(id, version);
    if (ruleset) return ruleset;
    if (known.find(id)) throw new Refusal('not-found', `This release has no version ${version} of ${id}.`);
    const ids = known.all.map((each) => each.id);
    throw new Refusal('not-found', `${quoted(id)} is not known. ${suggestion(ids, id)}`);
  }

  /** The version of a published game that a new fight pins. Nothing for any other game. */
  async forFight({ typed, version, definition, playedAt }: GameWanted): Promise<Ruleset | undefined> {
    const game = await this.own(typed);
    if (game) refuseRetired(game);
    // Otherwise whoever opens a fight could bring rules of their own onto the boards.
    if (definition !== undefined) {
      const same = game?.versions.filter((each) => each.definition === definition) ?? [];
      const carried = same.find((each) => each.version === Number(version)) ?? same.at(-1);
      if (game && carried) return rulesOfVersion(game.id, carried);
      const advice = 'An admin can publish it, or leave it out to use the published game.';
      throw InputError.at(['definition'], `This text of the game is not published here. ${advice}`);
    }
    if (!game) return undefined;
    const asked = version ? game.versions.find((each) => each.version === Number(version)) : versionAt(game, playedAt);
    if (asked) return rulesOfVersion(game.id, asked);
    throw InputError.at(['rulesetVersion'], `${game.id} has no such version. Its newest is ${game.newest.version}.`);
  }

  async requireInPlay({ id }: Ruleset): Promise<void> {
    const game = await this.own(id);
    if (game) refuseRetired(game);
  }

  private async own(typed: unknown): Promise<OwnGame | undefined> {
    if (typeof typed !== 'string' || isBuiltIn(typed)) return undefined;
    const { games } = await this.published();
    return games.get(spelledAs([...games.keys()], typed.trim()) ?? typed);
  }
}

function registryOf({ games }: GamesState): Registry {
  return builtIn.with(
    [...games.values()].flatMap(({ id, newest }) => builtIn.rulesOf({ ruleset: id, ...newest }) ?? []),
  );
}

function refuseRetired({ id, retired }: OwnGame): void {
  if (retired) throw InputError.at(['ruleset'], `The game ${id} has been retired. An admin can bring it back.`);
}
