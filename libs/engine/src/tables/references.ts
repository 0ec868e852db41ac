import { entryOf, isData, type Data } from '../data';
import { jsonSchemaOf } from '../input/parse';
import type { Shape } from '../input/tidy';
import type { Ruleset } from '../rules/ruleset';
import { type Entry, listingOf, type TablePart, tablePartsOf, type Tables } from './table';

/** How a stored sheet names an entry: `Aim`, or with fields of its own, `{ entry: Salve, count: 3 }`. */
export type Reference = string | (Data & { readonly entry: string });

export function isReference(item: unknown): item is Reference {
  return typeof item === 'string' || (isData(item) && typeof item.entry === 'string');
}

export const entryNameIn = (reference: Reference): string =>
  typeof reference === 'string' ? reference : reference.entry;

export function ownFieldsIn(reference: Reference): Data {
  if (typeof reference === 'string') return {};
  const { entry, ...own } = reference;
  return own;
}

/** Everything in a sheet's parts that have a table, whether named or spelled out. */
export function itemsOn(ruleset: Ruleset, sheet: Data): (TablePart & { readonly item: unknown })[] {
  return tablePartsOf(ruleset).flatMap((place) =>
    [entryOf(sheet, place.part) ?? []].flat().map((item) => ({ ...place, item })),
  );
}

/** The sheet with each of those things replaced. `index` is absent in a single field. */
export function withItems(
  ruleset: Ruleset,
  sheet: Data,
  replace: (item: unknown, place: TablePart, index?: number) => unknown,
): Data {
  const parts = tablePartsOf(ruleset).flatMap((place) => {
    const value = entryOf(sheet, place.part);
    if (value === undefined || value === null) return [];
    const replaced = Array.isArray(value)
      ? value.map((item, index) => replace(item, place, index))
      : replace(value, place);
    return [[place.part, replaced] as const];
  });
  return { ...sheet, ...Object.fromEntries(parts) };
}

export function shapeOfPart(ruleset: Ruleset, part: string): Shape {
  const { properties }: Shape = jsonSchemaOf(ruleset.sheet);
  return entryOf(properties, part) ?? {};
}

/** An entry as a part of a sheet holds it. */
export function entryIn(ruleset: Ruleset, part: string, entry: Entry, own: Data = {}): Data {
  const shape = shapeOfPart(ruleset, part);
  const { properties = {} } = typeof shape.items === 'object' ? shape.items : shape;
  const { name, ...fields } = entry;
  return { ...('name' in properties && { name }), ...fields, ...own };
}

/** A stored sheet as a fight takes it, with each entry that it names in that name's place. A removed one counts too. */
export function spelledOut(ruleset: Ruleset, sheet: Data, tables: Tables): Data {
  return withItems(ruleset, sheet, (item, { part, table }) => {
    const listing = isReference(item) && listingOf(tables, table, entryNameIn(item));
    return listing ? entryIn(ruleset, part, listing.entry, ownFieldsIn(item)) : item;
  });
}

/** What a sheet spells out under a name, as tables of its own. */
export function tablesOn(ruleset: Ruleset, sheet: Data): Tables {
  const items = itemsOn(ruleset, sheet);
  const listed = (id: string) =>
    items.flatMap(({ table, item }) => (table === id && isEntry(item) ? [{ entry: item }] : []));
  return Object.fromEntries(items.map(({ table }) => [table, listed(table)]));
}

export const isEntry = (item: unknown): item is Entry => isData(item) && typeof item.name === 'string';
