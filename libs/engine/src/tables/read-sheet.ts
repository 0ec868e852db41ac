import { entryOf, isData, type Data } from '../data';
import { InputError, MOST_PROBLEMS, problemAt, type Path, type Problem } from '../input/input-error';
import { quoted, spelledAs, suggestion } from '../input/names';
import { parseTyped } from '../input/parse';
import type { Ruleset } from '../rules/ruleset';
import {
  entryIn,
  isReference,
  itemsOn,
  entryNameIn,
  ownFieldsIn,
  type Reference,
  shapeOfPart,
  withItems,
} from './references';
import { type Listing, listingOf, type TablePart, tablePartsOf, type Tables } from './table';

export interface SheetContext {
  readonly path?: Path;
  readonly tables?: Tables;
  /** Earlier sheets of the same character. It may go on naming a removed entry that one of them names. */
  readonly held?: readonly Data[];
}

export interface ReadSheet {
  /** As a fight pins it. */
  readonly spelledOut: Data;
  /** As a character keeps it: what was named is still a name, and so follows its table. */
  readonly written: Data;
}

/** "Salve x3". */
const COUNTED = /^(.*\S)\s+[x×]\s*(\d{1,9})$/i;
/** Of one name, between its commas. */
const MOST_PIECES = 5;

/** Reads a sheet as people type it. Each thing in it that has a table is either spelled out or named. */
export function readSheet(ruleset: Ruleset, input: unknown, context: SheetContext = {}): ReadSheet {
  const { path = ['sheet'] } = context;
  const reader = new NameReader(ruleset, context, path);
  const whole = isData(input)
    ? withItems(ruleset, withTidyParts(ruleset, input, context.tables ?? {}), reader.spellOut)
    : input;
  if (reader.problems.length > 0) throw new InputError(reader.problems);
  const spelledOut = parseTyped(ruleset.sheet, whole, { path });
  return { spelledOut, written: withItems(ruleset, spelledOut, reader.nameAgain) };
}

/** Under the sheet's own spelling of each part, and with a list where one belongs. */
function withTidyParts(ruleset: Ruleset, input: Data, tables: Tables): Data {
  // The second spelling of a part that is given twice is left for the schema's reader to refuse.
  const parts = new Map(tablePartsOf(ruleset).map((place) => [spelledAs(Object.keys(input), place.part), place]));
  const fields = Object.entries(input).map(([typed, value]) => {
    const place = parts.get(typed);
    if (place === undefined) return [typed, value] as const;
    const { part, table } = place;
    if (value === '' || value === null || value === undefined) return [part, undefined] as const;
    return [
      part,
      shapeOfPart(ruleset, part).type === 'array' ? rejoined([value].flat(), tables, table) : value,
    ] as const;
  });
  return Object.fromEntries(fields);
}

/** A list in a cell or in YAML is split at its commas, also at one in an entry's name: "Buck, Then Run". */
function rejoined(items: readonly unknown[], tables: Tables, table: string): readonly unknown[] {
  const names = (entryOf(tables, table) ?? []).flatMap(({ entry, otherNames = [] }) => [entry.name, ...otherNames]);
  const most = names.reduce((longest, name) => Math.max(longest, name.split(/[,;]/).length), 1);
  if (most === 1) return items;
  const isListed = (name: string) =>
    [name, COUNTED.exec(name)?.[1] ?? name].some((each) => listingOf(tables, table, each));
  const joinedAt = (start: number): [item: unknown, count: number] => {
    for (let count = Math.min(most, MOST_PIECES, items.length - start); count > 1; count -= 1) {
      const pieces = items.slice(start, start + count);
      // Pieces that are all entries themselves mean those.
      if (!pieces.every((piece) => typeof piece === 'string') || pieces.every(isListed)) continue;
      const whole = [pieces.join(', '), pieces.join('; ')].find(isListed);
      if (whole !== undefined) return [whole, count];
    }
    return [items[start], 1];
  };
  const joined: unknown[] = [];
  for (let at = 0; at < items.length;) {
    const [item, count] = joinedAt(at);
    joined.push(item);
    at += count;
  }
  return joined;
}

class NameReader {
  readonly problems: Problem[] = [];
  private readonly named = new Map<string, { readonly name: string; readonly own: readonly string[] }>();
  private readonly tables: Tables;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly context: SheetContext,
    private readonly path: Path,
  ) {
    this.tables = context.tables ?? {};
  }

  readonly spellOut = (item: unknown, place: TablePart, index?: number): unknown => {
    // Seeking the nearest name is dear, and a list may be of any length until the schema has seen it.
    if (this.problems.length >= MOST_PROBLEMS) return item;
    const reference = this.referenceIn(item, place);
    if (reference === undefined) return item;
    const here = [...this.path, place.part, ...(index === undefined ? [] : [index])];
    const listing = listingOf(this.tables, place.table, entryNameIn(reference));
    if (!listing || (listing.removed && !this.isHeld(listing, place))) {
      this.problems.push(problemAt(here, this.whyNot(entryNameIn(reference), place.table, listing)));
      return item;
    }
    const own = this.ownFields(reference, place, here);
    this.named.set(`${place.part} ${index}`, { name: listing.entry.name, own: Object.keys(own) });
    return entryIn(this.ruleset, place.part, listing.entry, own);
  };

  readonly nameAgain = (item: unknown, { part }: TablePart, index?: number): unknown => {
    const { name, own = [] } = this.named.get(`${part} ${index}`) ?? {};
    if (name === undefined || !isData(item)) return item;
    return own.length === 0 ? name : { entry: name, ...Object.fromEntries(own.map((field) => [field, item[field]])) };
  };

  private referenceIn(item: unknown, { table, rule }: TablePart): Reference | undefined {
    const isListed = (name: string) => listingOf(this.tables, table, name) !== undefined;
    if (typeof item === 'number') return String(item);
    if (typeof item === 'string') {
      const [, entry, count] = (rule.own?.includes('count') && !isListed(item) && COUNTED.exec(item.trim())) || [];
      return entry === undefined ? item : { entry, count };
    }
    if (!isData(item)) return undefined;
    const [key] = ['entry', 'name'].flatMap((name) => spelledAs(Object.keys(item), name) ?? []);
    const { [key ?? '']: typed, ...own } = item;
    if (key === undefined || (typeof typed !== 'string' && typeof typed !== 'number')) return undefined;
    const reference = { ...own, entry: String(typed) };
    if (spelledAs(['entry'], key)) return reference;
    // `{ name: Salve, count: 3 }` names an entry only where it says too little to be one.
    const hasOnlyOwn = Object.keys(own).every((field) => spelledAs(rule.own ?? [], field));
    const isWhole = () => rule.entry.safeParse({ name: reference.entry }).success;
    return hasOnlyOwn && isListed(reference.entry) && !isWhole() ? reference : undefined;
  }

  private ownFields(reference: Reference, { rule: { own = [] } }: TablePart, here: Path): Data {
    const fields = Object.entries(ownFieldsIn(reference)).flatMap(([typed, value]) => {
      const field = spelledAs(own, typed);
      if (field !== undefined)
        return value === null || value === undefined || value === '' ? [] : [[field, value] as const];
      const allowed = own.length > 0 ? `only its ${own.join(', ')}` : 'none of its fields';
      this.problems.push(
        problemAt([...here, typed], `A sheet that names an entry sets ${allowed}. Spell it out instead.`),
      );
      return [];
    });
    return Object.fromEntries(fields);
  }

  private isHeld(listing: Listing, { table }: TablePart): boolean {
    return (this.context.held ?? [])
      .flatMap((sheet) => itemsOn(this.ruleset, sheet).filter((each) => each.table === table))
      .some(({ item }) => isReference(item) && listingOf(this.tables, table, entryNameIn(item)) === listing);
  }

  private whyNot(name: string, table: string, removed: Listing | undefined): string {
    if (removed) return `${quoted(name)} has been removed from the table of ${table}.`;
    const isIn = (other: string) => {
      const listing = listingOf(this.tables, other, COUNTED.exec(name)?.[1] ?? name);
      return other !== table && listing !== undefined && !listing.removed;
    };
    const home = tablePartsOf(this.ruleset).find((place) => isIn(place.table));
    if (home) return `${quoted(name)} is in the table of ${home.table}, not of ${table}. Put it under ${home.part}.`;
    const names = (entryOf(this.tables, table) ?? []).flatMap((listing) => (listing.removed ? [] : listing.entry.name));
    return names.length === 0
      ? `There is no table of ${table} to look ${quoted(name)} up in. Spell it out, or add the table.`
      : `${quoted(name)} is not in the table of ${table}. ${suggestion([...new Set(names)], name)}`;
  }
}
