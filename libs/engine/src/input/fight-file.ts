import { z } from 'zod';
import { isData, type Data } from '../data';
import { KINDS } from '../fight/fight';
import { LIMITS } from '../limits';
import type { Action, Entrant, Setup } from '../rules/action';
import type { Registry } from '../rules/registry';
import type { Ruleset } from '../rules/ruleset';
import { atOnce, type Stepwise } from '../stepwise';
import { parseTables } from '../tables/read-tables';
import { layered, type Tables } from '../tables/table';
import { ENGINE_VERSION, FIRST_ENGINE_VERSION } from '../versions';
import { fieldOf, parseAction } from './action';
import { combatantSchema, entrantFrom, type FindCharacter } from './combatant';
import { field } from './fields';
import { InputError, type Path } from './input-error';
import { quoted, spelledAs, suggestion } from './names';
import { parseTyped } from './parse';
import { timestamp } from './timestamp';

export const fightFileSchema = z.strictObject({
  format: z.int().min(1).max(1, 'This file is in a newer format than this release reads.').default(1),
  title: field.line(200).optional(),
  ruleset: field.name(),
  rulesetVersion: field.integer(1).optional().describe('By default, the newest.'),
  engineVersion: z
    .int()
    .min(1)
    .max(ENGINE_VERSION, 'This release has no such version of the engine.')
    .optional()
    .describe('Of the rules that every game has. By default, the newest.'),
  definition: z.string().optional().describe("The text of the game's file, where the game is a community's own."),
  options: z.record(z.string(), z.unknown()).default({}).describe('House rules.'),
  kind: z.enum(KINDS).default('pvp'),
  playedAt: timestamp.optional().describe('When the fight ended.'),
  mode: z.enum(['enforce', 'record']).optional(),
  dice: z.enum(['server', 'reported']).optional(),
  public: z.boolean().optional(),
  tables: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('By table, the entries that sheets in this file may name.'),
  combatants: z.array(combatantSchema).min(1).max(LIMITS.combatants),
  actions: z.array(z.unknown()).optional(),
});

/** `mode`, `dice` and `public` matter only to a service; they are read here so that one file serves both. */
export interface FightFile extends Pick<
  z.output<typeof fightFileSchema>,
  'title' | 'playedAt' | 'mode' | 'dice' | 'public'
> {
  readonly ruleset: Ruleset;
  readonly setup: Setup;
  readonly actions?: readonly Action[];
  /** For reading a sheet that comes later. Those in `setup` and `actions` are spelled out already. */
  readonly tables?: Tables;
}

export interface FileContext {
  /** The game, where a service has worked out already which version of its own the file means. */
  readonly ruleset?: Ruleset;
  readonly findCharacter?: FindCharacter;
  /** A community's own defaults, for the house rules that the file does not set. */
  readonly defaultOptions?: (ruleset: Ruleset) => Data;
  /** A community's own tables, for the names that the file's do not have. */
  readonly tables?: Tables;
}

export function parseFightFile(input: unknown, registry: Registry, context: FileContext = {}): FightFile {
  return atOnce(parsingFightFile(input, registry, context));
}

export function* parsingFightFile(input: unknown, registry: Registry, context: FileContext): Stepwise<FightFile> {
  refuseOversize(input);
  const file = parseTyped(fightFileSchema, input);
  const ruleset = context.ruleset ?? gameOf(file, registry, input);
  const { definition } = ruleset;
  const options = parseHouseRules(ruleset, file.options, context.defaultOptions?.(ruleset));

  // An export from before the engine had versions names only its ruleset's, and that was always the first.
  const isFirst = file.rulesetVersion === 1 && definition === undefined;
  const { engineVersion = isFirst ? FIRST_ENGINE_VERSION : ENGINE_VERSION } = file;
  const fight = { versions: { engine: engineVersion, ruleset: ruleset.version } };
  const cast: Entrant[] = [];
  const tables = layered(parseTables(ruleset, file.tables), context.tables ?? {});
  const entry = { ruleset, options, cast, fight, tables, findCharacter: context.findCharacter };
  for (const [index, given] of file.combatants.entries()) {
    cast.push(entrantFrom(given, { ...entry, path: ['combatants', index] }));
    yield;
  }
  const pins = { ruleset: ruleset.id, version: ruleset.version, engineVersion, ...(definition && { definition }) };
  const setup = { ...pins, kind: file.kind, options, combatants: [...cast] };

  const actions: Action[] = [];
  for (const [index, given] of (file.actions ?? []).entries()) {
    const action = parseAction(given, { ...entry, path: ['actions', index] });
    const { combatant } = action;
    if (combatant && !cast.some(({ id }) => id === combatant.id)) cast.push(combatant);
    actions.push(action);
    yield;
  }
  const { title, playedAt, mode, dice } = file;
  return { ruleset, setup, actions: file.actions && actions, tables, title, playedAt, mode, dice, public: file.public };
}

function gameOf(
  { ruleset, rulesetVersion }: z.output<typeof fightFileSchema>,
  registry: Registry,
  input: unknown,
): Ruleset {
  const definition = definitionIn(input);
  if (definition === undefined) return rulesetNamed(registry, ruleset, rulesetVersion);
  const carried = registry.rulesOf({ ruleset, version: rulesetVersion ?? 1, definition });
  if (carried) return carried;
  throw InputError.at(['definition'], `This is not a sound game file with the id ${quoted(ruleset)}.`);
}

/** The game that a fight file carries, untidied: it is known by its exact text. */
export function definitionIn(input: unknown): string | undefined {
  const definition = isData(input) ? fieldOf(input, 'definition') : undefined;
  return typeof definition === 'string' && definition !== '' ? definition : undefined;
}

export function rulesetNamed(registry: Registry, typed: string, version?: number): Ruleset {
  const ids = registry.all.map(({ id }) => id);
  const id = spelledAs(ids, typed);
  if (id === undefined) throw InputError.at(['ruleset'], `${quoted(typed)} is not known. ${suggestion(ids, typed)}`);
  const ruleset = registry.find(id, version);
  if (!ruleset) throw InputError.at(['rulesetVersion'], `This release has no version ${version} of ${id}.`);
  return ruleset;
}

/** Every house rule's value: as given, or else the community's default, or else the game's. */
export function parseHouseRules(ruleset: Ruleset, given: Data, defaults: Data = {}, path: Path = ['options']): Data {
  const typed = Object.keys(given).filter((name) => given[name] !== null);
  const inherited = Object.entries(defaults).filter(([name]) => spelledAs(typed, name) === undefined);
  return parseTyped(ruleset.houseRules, { ...given, ...Object.fromEntries(inherited) }, { path });
}

/** The characters that a fight file or a `join` names, so that they can be fetched before it is parsed. */
export function charactersIn(input: unknown): string[] {
  const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);
  const get = (value: unknown, name: string) => (isData(value) ? fieldOf(value, name) : undefined);
  const joiners = [input, ...list(get(input, 'actions'))].map((action) => get(action, 'combatant'));
  const ids = [...list(get(input, 'combatants')), ...joiners].map((combatant) => get(combatant, 'character'));
  return [...new Set(ids.filter((id) => typeof id === 'string').map((id) => id.trim()))].slice(0, LIMITS.combatants);
}

/** Checked before anything is tidied, so that an oversized file is refused at once. */
function refuseOversize(input: unknown): void {
  if (!isData(input)) throw InputError.at([], 'A fight file must be a set of fields, with a ruleset and combatants.');
  for (const list of ['combatants', 'actions'] as const) {
    const given = fieldOf(input, list);
    if (!Array.isArray(given) || given.length <= LIMITS[list]) continue;
    // The export of a full fight has what closed it too.
    const closes = (each: unknown) => isData(each) && (each.type === 'end' || each.type === 'yield');
    if (list === 'combatants' || !Array.from(given.slice(LIMITS[list])).every(closes)) {
      throw InputError.at([list], `A fight has at most ${LIMITS[list]} ${list}, and this one has ${given.length}.`);
    }
  }
}
