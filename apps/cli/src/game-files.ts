import { readFile, stat } from 'node:fs/promises';
import { Option } from 'commander';
import { Registry, type Ruleset } from '#engine';
import { decodeText } from '#files';
import { compileGame, GAME_LIMITS, registry, type Mistake } from '#rulesets';
import { warnAbout } from './file-warning';

const MOST_BYTES = 4 * GAME_LIMITS.characters;

export const gameOption = () =>
  new Option('--game <file>', 'a game of your own, as a YAML file; repeatable').argParser(
    (path, earlier: string[] = []) => [...earlier, path],
  );

export async function gameTextAt(path: string, encoding?: string): Promise<string> {
  const found = await stat(path).catch(() => undefined);
  if (!found || found.isDirectory())
    throw new Error(found ? `${path} is a folder. Name the game file in it.` : `There is no file ${path}.`);
  if (found.size > MOST_BYTES)
    throw new Error(`${path} is too large: a game may have at most ${GAME_LIMITS.characters} characters.`);
  const { text, warning } = decodeText(await readFile(path), encoding);
  if (warning) warnAbout(path)(warning);
  return text;
}

/** Why a game file cannot have its id, if it cannot. */
export function clashOf({ id }: Ruleset): Mistake[] {
  return registry.find(id) ? [{ field: 'id', message: `"${id}" is a built-in game. Give yours another id.` }] : [];
}

/** In the form that editors jump to. */
export function mistakeLine(path: string, { line, field, message }: Mistake): string {
  return `${path}${line === undefined ? '' : `:${line}`}: ${field === '' ? '' : `${field}: `}${message}`;
}

/** The built-in games, and those in these files. */
export async function registryWith(paths: readonly string[] = []): Promise<Registry> {
  const games: Ruleset[] = [];
  for (const path of paths) {
    const { ruleset, mistakes } = compileGame(await gameTextAt(path));
    const faults = ruleset ? clashOf(ruleset) : mistakes;
    if (!ruleset || faults.length > 0)
      throw new Error([`${path} has mistakes:`, ...faults.map((each) => mistakeLine(path, each))].join('\n'));
    if (new Registry(games).find(ruleset.id, ruleset.version))
      throw new Error(`Version ${ruleset.version} of ${ruleset.id} is given twice.`);
    games.push(ruleset);
  }
  return registry.with(games);
}
