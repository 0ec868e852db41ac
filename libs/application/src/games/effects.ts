import { type Data, entryOf, fitted, problemAt, quoted, type Ruleset, strayParts, type z } from '#engine';
import type { GameTables } from '#tables';
import type { Effect } from './games.types';

/** What a community has of one game. */
export interface Holdings {
  /** The version that they are under, unless the game is new. */
  readonly present: Ruleset | undefined;
  readonly sheets: readonly { readonly id: string; readonly name: string; readonly sheet: Data }[];
  readonly tables: GameTables;
  readonly houseRules: Data;
}

/** What a new version would do to a community's sheets, tables and house rules. Those that block it come first. */
export function effectsOf(next: Ruleset, holdings: Holdings): Effect[] {
  const effects = [...onHouseRules(next, holdings), ...onTables(next, holdings), ...onSheets(next, holdings)];
  return effects.sort((a, b) => Number(b.blocks) - Number(a.blocks));
}

function faultIn(schema: z.ZodType, value: unknown): string | undefined {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (!issue) return undefined;
  if (issue.code === 'unrecognized_keys') return `The new version has no ${issue.keys.map(quoted).join(' or ')}.`;
  const place = quoted(problemAt(issue.path, '').field);
  return issue.code === 'invalid_type'
    ? `The new version needs ${place}, and this has none of that kind.`
    : `The new version does not allow its ${place}.`;
}

function onHouseRules(next: Ruleset, { houseRules }: Holdings): Effect[] {
  const fault = faultIn(next.houseRules, houseRules);
  return fault
    ? [{ on: 'The house rules', message: `${fault} Put that rule back to its default first.`, blocks: true }]
    : [];
}

function onTables(next: Ruleset, { tables }: Holdings): Effect[] {
  return Object.entries(tables.at()).flatMap(([table, listings]) => {
    const rule = entryOf(next.tables, table);
    return listings.flatMap(({ entry, removed }) => {
      const fault = rule && !removed && faultIn(rule.entry, entry);
      const advice = 'Change or remove the entry first. A new field needs only a default.';
      return fault
        ? [{ on: `${entry.name}, in the table of ${table}`, message: `${fault} ${advice}`, blocks: true }]
        : [];
    });
  });
}

function onSheets(next: Ruleset, { present = next, sheets, tables }: Holdings): Effect[] {
  return sheets.flatMap(({ id, name, sheet: written }): Effect[] => {
    const sheet = tables.spellOut(present, written);
    const [who, fault] = [{ on: name, character: id }, faultIn(next.sheet, fitted(next, 'sheet', sheet))];
    if (fault)
      return [{ ...who, message: `${fault} Change the sheet first, or give a new part a default.`, blocks: true }];
    const lost = strayParts(next.sheet, fitted(present, 'sheet', sheet)).map((place) => problemAt(place, '').field);
    return lost.length > 0
      ? [{ ...who, message: `New fights leave out ${lost.map(quoted).join(', ')}.`, blocks: false }]
      : [];
  });
}
