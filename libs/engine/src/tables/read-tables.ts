import { entryOf, type Data } from '../data';
import { InputError, type Path } from '../input/input-error';
import { quoted, spelledAs, suggestion } from '../input/names';
import { parseTyped } from '../input/parse';
import { isVisible, NOT_VISIBLE, outlineOf } from '../input/sameness';
import { LIMITS } from '../limits';
import type { Ruleset } from '../rules/ruleset';
import type { Entry, Listing, TableRule, Tables } from './table';

export function tableNamed(ruleset: Ruleset, typed: string, path: Path = ['table']): [id: string, rule: TableRule] {
  const ids = Object.keys(ruleset.tables ?? {});
  const id = spelledAs(ids, typed) ?? typed;
  const rule = entryOf(ruleset.tables, id);
  if (rule) return [id, rule];
  throw InputError.at(path, `${ruleset.name} has no table ${quoted(typed)}. ${suggestion(ids, typed)}`);
}

export function parseEntry(rule: TableRule, input: unknown, path: Path = []): Entry {
  const entry = parseTyped(rule.entry, input, { path });
  if (!isVisible(entry.name)) throw InputError.at([...path, 'name'], NOT_VISIBLE);
  return entry;
}

/** The tables that a fight file carries. */
export function parseTables(ruleset: Ruleset, given: Data = {}): Tables {
  const tables = Object.entries(given).map(([typed, entries]) => {
    const [id, rule] = tableNamed(ruleset, typed, ['tables', typed]);
    if (spelledAs(Object.keys(given), id) !== typed)
      throw InputError.at(['tables', typed], 'This table is given twice.');
    return [id, parseEntries(rule, [entries].flat(), ['tables', id])] as const;
  });
  return Object.fromEntries(tables);
}

function parseEntries(rule: TableRule, given: readonly unknown[], path: Path): Listing[] {
  if (given.length > LIMITS.tableEntries)
    throw InputError.at(path, `A table has at most ${LIMITS.tableEntries} entries.`);
  const names = new Set<string>();
  return given.map((input, index) => {
    const entry = parseEntry(rule, input, [...path, index]);
    const outline = outlineOf(entry.name);
    if (names.has(outline))
      throw InputError.at([...path, index, 'name'], `${quoted(entry.name)} is in this table already.`);
    names.add(outline);
    return { entry };
  });
}
