import { describeTable, type Ruleset, unaccented } from '#engine';
import type { TablesEvent } from './events';
import { type GameTables, listingAt, type StoredChange } from './game-tables';
import { fieldChanges } from './usage';
import type { HistoryItem, ListedEntry, TableRevised, TableView } from './view.types';

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

export function entriesAt(tables: GameTables, table: string, time = Infinity): ListedEntry[] {
  return tables
    .recordsOf(table)
    .map((record) => listingAt(record, time))
    .sort((a, b) => inOrder(unaccented(a.entry.name), unaccented(b.entry.name)));
}

export function viewTables(ruleset: Ruleset, tables: GameTables, time?: number): TableView[] {
  return Object.entries(ruleset.tables ?? {}).map(([id, rule]) => ({
    ...describeTable(id, rule),
    entries: entriesAt(tables, id, time),
  }));
}

export function viewChange(change: StoredChange, nameOf: (member: string) => string): HistoryItem {
  const { record, before, after, correction, author, time } = change;
  return {
    action: before ? (after ? 'change' : 'remove') : 'add',
    name: (after ?? before ?? record.latest.entry).name,
    ...{ before, after, correction, time },
    differences: before && after ? fieldChanges(before, after) : [],
    author: { id: author, name: nameOf(author) },
  };
}

/** `unstored` are the warnings of a revision that changed nothing, and so has no event to hold them. */
export function viewRevision(
  events: readonly TablesEvent[],
  revision: number,
  unstored: readonly string[],
): TableRevised {
  const count = (wanted: TablesEvent['type']) => events.filter(({ type }) => type === wanted).length;
  const [first] = events;
  return {
    revision,
    ...{ added: count('EntryAdded'), changed: count('EntryChanged'), removed: count('EntryRemoved') },
    warnings: first?.type === 'TableRevised' ? first.data.warnings : unstored,
  };
}
