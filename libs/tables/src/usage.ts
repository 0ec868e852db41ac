import type { Named } from '#access';
import { type Data, differencesBetween, entryNameIn, isEntry, isReference, itemsOn, type Ruleset } from '#engine';
import type { EntryRecord, GameTables } from './game-tables';
import type { FieldChange, Use } from './view.types';

/** A registered character's approved sheet, without its secret parts. */
export interface HeldSheet extends Named {
  readonly sheet: Data;
}

export const fieldChanges = (before: Data, after: Data): FieldChange[] =>
  differencesBetween(before, after).map(({ path, before = null, after = null }) => ({
    field: path.join('.'),
    before,
    after,
  }));

/** How a sheet stands to each entry that it names, or spells out under that entry's name. */
export function usesOn(ruleset: Ruleset, tables: GameTables, sheet: Data): (Use & { record: EntryRecord })[] {
  return itemsOn(ruleset, sheet).flatMap(({ part, table, rule, item }): (Use & { record: EntryRecord })[] => {
    const written = isReference(item) ? entryNameIn(item) : isEntry(item) ? item.name : undefined;
    const record = written === undefined ? undefined : tables.find(table, written);
    if (written === undefined || !record) return [];
    const { entry, removed } = record.latest;
    const use = { record, part, table, name: entry.name, written, differences: [] };
    if (isReference(item)) return [{ ...use, how: removed ? 'removed' : 'named' }];
    if (removed) return [];
    const isShared = ({ field }: FieldChange) => field !== 'name' && !rule.own?.includes(field.split('.')[0] ?? '');
    const differences = fieldChanges(item as Data, entry).filter(isShared);
    return [{ ...use, how: differences.length > 0 ? 'differs' : 'same', differences }];
  });
}
