import { isData, parseTyped, problemAt, type Problem, type Ruleset } from '#engine';
import { build, type BuiltGame } from './build';
import { gameFormat } from './format/game';
import { readGameText, type ReadGame } from './format/read-text';
import type { OnFault } from './formulas/formula';
import { GAME_LIMITS } from './limits';
import { Mistakes, refuse, type Mistake } from './mistakes';

/** A game file's text, in YAML or JSON, or the data that it holds. */
export type GameSource = string | object;

export interface GameOptions {
  /** Instead of the file's own, for a service that numbers what is published. */
  readonly version?: number;
}

export interface CompiledGame {
  /** Absent if there are mistakes. */
  readonly ruleset?: Ruleset;
  readonly mistakes: readonly Mistake[];
}

/** Makes the same rules of the same source, for ever. It does not run the examples: `checkGame` does. */
export function compileGame(source: GameSource, options: GameOptions = {}): CompiledGame {
  const { built, mistakes } = compileWatched(source, options);
  return { ruleset: built?.ruleset, mistakes };
}

export interface WatchedGame {
  readonly built?: BuiltGame;
  readonly mistakes: Mistake[];
  /** Gives problems their lines, in the order of the file, each once. */
  readonly place: (problems: readonly Problem[]) => Mistake[];
}

export function compileWatched(source: GameSource, { version }: GameOptions, watch?: OnFault): WatchedGame {
  const {
    data,
    lineOf,
    mistakes: unread,
  }: ReadGame = typeof source === 'string' ? readGameText(source) : { data: source, mistakes: [] };
  const place = (problems: readonly Problem[]) =>
    [...new Map(problems.map((each) => [`${each.field} ${each.message}`, each])).values()]
      .map((problem): Mistake => ({ ...problem, ...(lineOf && { line: lineOf(problem.field) }) }))
      .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (unread.length > 0) return { mistakes: [...unread], place };

  const onFault: OnFault = (scene, path, message) => {
    scene.stage?.warn(
      'core.discretion',
      `The game has a mistake at ${problemAt(path, '').field}, where 0 was used. ${message}`,
    );
    watch?.(scene, path, message);
  };
  const mistakes = new Mistakes();
  const built = mistakes.attempt(() => {
    if (!isData(data)) refuse([], 'A game is a set of fields, with an id, a name and actions.');
    if (JSON.stringify(data).length > 2 * GAME_LIMITS.characters)
      refuse([], `A game may have at most ${GAME_LIMITS.characters} characters.`);
    const text = parseTyped(gameFormat, data);
    return build({ ...text, version: version ?? text.version }, mistakes, onFault);
  });
  return { built, mistakes: place(mistakes.found), place };
}
