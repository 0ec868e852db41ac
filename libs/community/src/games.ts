import type { Aggregate, Happened, Stamp } from '#evidence';
import { Refusal } from '#refusal';

export const GAMES_STREAM = 'games';
export const MOST_GAMES = 50;
export const MOST_VERSIONS = 200;

interface Published {
  readonly game: string;
  readonly version: number;
  /** The game file, as it was typed. */
  readonly definition: string;
  /** It mends the version before it, and so takes its place for logs of that time. */
  readonly correction?: true;
}

export type GameEvent =
  Happened<'GamePublished', Published> | Happened<'GameRetired' | 'GameReinstated' | 'GameRemoved', { game: string }>;

export type GameVersion = Omit<Published, 'game'> & Stamp;

/** A game that a community has published. */
export interface OwnGame {
  readonly id: string;
  readonly retired: boolean;
  /** Oldest first, ending with `newest`. */
  readonly versions: readonly GameVersion[];
  readonly newest: GameVersion;
}

export interface GamesState {
  readonly games: ReadonlyMap<string, OwnGame>;
  /** Of removed games too, so that an id and a version never mean two things. */
  readonly lastVersions: ReadonlyMap<string, number>;
}

export const gamesAggregate: Aggregate<GamesState, GameEvent> = {
  initial: () => ({ games: new Map(), lastVersions: new Map() }),
  evolve(state, event) {
    const [games, id] = [new Map(state.games), event.data.game];
    const before = games.get(id);
    if (event.type === 'GamePublished') {
      const { game, ...published } = event.data;
      const newest = { ...published, author: event.envelope.author, time: event.envelope.time };
      games.set(id, { id, retired: before?.retired ?? false, versions: [...(before?.versions ?? []), newest], newest });
      return { games, lastVersions: new Map(state.lastVersions).set(id, newest.version) };
    }
    if (event.type === 'GameRemoved') games.delete(id);
    else if (before) games.set(id, { ...before, retired: event.type === 'GameRetired' });
    return { ...state, games };
  },
};

export function ownGameIn({ games }: GamesState, id: string): OwnGame {
  const game = games.get(id);
  if (!game) throw new Refusal('not-found', 'This community has published no such game.');
  return game;
}

/** The version in force when a fight was played, or the correction of it. The first also covers earlier fights. */
export function versionAt({ versions, newest }: OwnGame, playedAt: string | undefined): GameVersion {
  if (playedAt === undefined) return newest;
  const isLater = ({ correction, time }: GameVersion, index: number) =>
    index > 0 && !correction && Date.parse(time) > Date.parse(playedAt);
  const next = versions.findIndex(isLater);
  return versions[next - 1] ?? newest;
}

export interface Publication {
  readonly game: string;
  readonly definition: string;
  readonly correction?: boolean | undefined;
  /** The version that the sender began from, if only that one is to be replaced. 0 for a new game. */
  readonly after?: number | undefined;
}

export function publishGame(state: GamesState, { game, definition, correction, after }: Publication): GameEvent[] {
  const before = state.games.get(game);
  if (before?.newest.definition === definition) return [];
  if (after !== undefined && after !== (before?.newest.version ?? 0)) {
    const news = before ? `Version ${before.newest.version} of ${game} has been published` : `${game} has been removed`;
    throw new Refusal('stale', `${news}, and your text did not begin from that. Check it again.`, { field: 'after' });
  }
  if (before ? before.versions.length >= MOST_VERSIONS : state.games.size >= MOST_GAMES) {
    const message = `A community has at most ${MOST_GAMES} games of its own, each in at most ${MOST_VERSIONS} versions.`;
    throw new Refusal('conflict', message, { rule: 'game.limit' });
  }
  const version = (state.lastVersions.get(game) ?? 0) + 1;
  return [{ type: 'GamePublished', data: { game, version, definition, ...(before && correction && { correction }) } }];
}

export function setRetired({ id, retired }: OwnGame, wanted: boolean): GameEvent[] {
  return retired === wanted ? [] : [{ type: wanted ? 'GameRetired' : 'GameReinstated', data: { game: id } }];
}

export function removeGame({ id }: OwnGame, has: { fights: boolean; characters: boolean }): GameEvent[] {
  if (!has.fights && !has.characters) return [{ type: 'GameRemoved', data: { game: id } }];
  const message = `This game has ${has.fights ? 'fights' : 'characters'}, so it cannot be removed. Retire it instead.`;
  throw new Refusal('conflict', message, { rule: 'game.in-use' });
}
