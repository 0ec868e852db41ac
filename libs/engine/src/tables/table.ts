import type { z } from 'zod';
import { entryOf, type Data } from '../data';
import { outlineOf } from '../input/sameness';

/** One named thing of a game: a skill, a spell, a suit of armour. */
export type Entry = Data & { readonly name: string };

/** A kind of thing that a community may list once, for its sheets to name. */
export interface TableRule {
  readonly summary: string;
  /** A set of fields with a `name`. In a part of a sheet that has no `name`, an entry goes without it. */
  readonly entry: z.ZodType<Entry>;
  /** The lists or single fields of a sheet that may name an entry. By default, the one that is called as the table is. */
  readonly parts?: readonly string[];
  /** Fields that a sheet may set for itself, such as how many it carries. The table's value is then only the default. */
  readonly own?: readonly string[];
  /** By field, such as `ap` or `effects.turns`: the other headings that its column goes by in a spreadsheet. */
  readonly headings?: Readonly<Record<string, readonly string[]>>;
}

/** An entry as it stood at one moment. */
export interface Listing {
  readonly entry: Entry;
  /** Its earlier and later names. Each goes on meaning this entry. */
  readonly otherNames?: readonly string[];
  /** Sheets that name it keep it, and no other may take it up. */
  readonly removed?: boolean;
}

/** One game's tables at one moment, by id. */
export type Tables = Readonly<Record<string, readonly Listing[]>>;

export interface TablePart {
  readonly part: string;
  readonly table: string;
  readonly rule: TableRule;
}

export function tablePartsOf({ tables = {} }: { readonly tables?: Readonly<Record<string, TableRule>> }): TablePart[] {
  return Object.entries(tables).flatMap(([table, rule]) =>
    (rule.parts ?? [table]).map((part) => ({ part, table, rule })),
  );
}

const indexes = new WeakMap<readonly Listing[], ReadonlyMap<string, Listing>>();

/** Near names are one name here, since the rules of a fight cannot tell them apart. The first that has a name keeps it. */
export function listingOf(tables: Tables, table: string, name: string): Listing | undefined {
  const listings = entryOf(tables, table);
  if (!listings) return undefined;
  let index = indexes.get(listings);
  if (!index) {
    const names = (listing: Listing) => [listing.entry.name, ...(listing.otherNames ?? [])];
    const pairs = listings.flatMap((listing) => names(listing).map((each) => [outlineOf(each), listing] as const));
    indexes.set(listings, (index = new Map(pairs.reverse())));
  }
  return index.get(outlineOf(name));
}

/** A name is sought in `first`, and only then in `second`. */
export function layered(first: Tables, second: Tables): Tables {
  const both = Object.entries(first).map(
    ([id, listings]) => [id, [...listings, ...(entryOf(second, id) ?? [])]] as const,
  );
  return { ...second, ...Object.fromEntries(both) };
}
