import { z } from 'zod';
import type { Data } from '../data';
import type { Entrant, CarryOver } from '../rules/action';
import type { Ruleset } from '../rules/ruleset';
import { LIMITS } from '../limits';
import { readSheet } from '../tables/read-sheet';
import type { Tables } from '../tables/table';
import { field } from './fields';
import { InputError, problemAt, type Path } from './input-error';
import { idLike, quoted, sameName, spelledAs, type Versioned } from './names';
import type { Cast } from './tidy';

const counts = z.record(z.string().max(200), field.count()).default({});

export const carryOverSchema = z.strictObject({
  damage: field.count().default(0),
  used: counts,
  wounds: counts,
  statuses: z.array(field.name()).max(50).default([]),
});

export const combatantSchema = z.strictObject({
  id: field.line(64).describe('What actions call this combatant.'),
  name: field.name().optional(),
  side: field.line(64).optional().describe('By default, a side of their own.'),
  npc: z.boolean().default(false),
  at: field.point().optional(),
  sheet: z.record(z.string(), z.unknown()).optional().meta({ format: 'sheet' }),
  character: field.name().optional().describe('A registered character, who brings a name and a sheet.'),
  owner: field.name().optional().describe('The member who may act for them.'),
  faction: field.name().optional(),
  carry: z.boolean().optional().describe('Whether a character starts as earlier fights left them.'),
  toll: carryOverSchema.optional().describe('What earlier fights have cost them.'),
});

export type CombatantInput = z.output<typeof combatantSchema>;

export interface CharacterOnRecord {
  readonly name: string;
  readonly sheet: Data;
  readonly owner?: string;
  readonly faction?: string;
  readonly toll?: CarryOver;
}

/** Finds the character that a combatant names. It may throw an `InputError` of its own. */
export type FindCharacter = (
  combatant: CombatantInput & { character: string },
  path: Path,
) => CharacterOnRecord | undefined;

export interface EntryContext {
  readonly ruleset: Ruleset;
  /** Those who are in the fight already. */
  readonly cast: Cast;
  /** The fight's house rules, when a sheet is to be checked against them. */
  readonly options?: Data;
  readonly path?: Path;
  readonly findCharacter?: FindCharacter;
  /** Where the entries that a sheet names are looked up. */
  readonly tables?: Tables;
  /** By default, names are compared as in a new fight. */
  readonly fight?: Versioned;
}

/** A sheet as a fight holds it, with every entry that it names spelled out. */
export function parseSheet(ruleset: Ruleset, input: unknown, path: Path = ['sheet'], tables?: Tables): Data {
  return readSheet(ruleset, input, { path, tables }).spelledOut;
}

export function entrantFrom(given: CombatantInput, context: EntryContext): Entrant {
  const { cast, path = [], findCharacter } = context;
  const { id, character, npc, at } = given;
  if (cast.length >= LIMITS.combatants)
    throw InputError.at(path, `A fight has at most ${LIMITS.combatants} combatants.`);
  if (cast.some((other) => sameName(other.id, id))) {
    throw InputError.at([...path, 'id'], `${quoted(id)} is in this fight already.`);
  }

  const registered = character === undefined ? undefined : findCharacter?.({ ...given, character }, path);
  if (character !== undefined && !registered && (findCharacter || !given.sheet)) {
    const why = findCharacter ? 'There is no such character.' : 'Characters cannot be looked up here: give a sheet.';
    throw InputError.at([...path, 'character'], why);
  }

  const sides = cast.map((other) => other.side);
  // Two whose ids only look alike are not made allies by that.
  const { side = id } = given;
  const known = side === id ? spelledAs(sides, side) : idLike(sides, side, context.fight);
  const optional = {
    at,
    character,
    // A character's owner and faction decide what is rated, so they come from the register alone.
    owner: registered ? registered.owner : given.owner,
    faction: registered ? registered.faction : given.faction,
    toll: given.toll ?? registered?.toll,
  };
  return {
    id,
    name: given.name ?? registered?.name ?? id,
    side: known ?? side,
    npc,
    sheet: sheetFrom(given.sheet ?? registered?.sheet, context),
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value !== undefined)),
  };
}

function sheetFrom(input: unknown, { ruleset, options, path = [], tables }: EntryContext): Data {
  const sheet = parseSheet(ruleset, input, [...path, 'sheet'], tables);
  const faults = Object.entries((options && ruleset.checkSheet?.(sheet, options)) ?? {});
  if (faults.length > 0) throw new InputError(faults.map(([name, why]) => problemAt([...path, 'sheet', name], why)));
  return sheet;
}
