import type { Named } from '#access';
import type { Entry, Listing, Problem, TableDescription } from '#engine';

export type ListedEntry = Required<Listing>;

export interface TableView extends TableDescription {
  /** By name, the removed ones too. */
  readonly entries: readonly ListedEntry[];
}

export interface TableList {
  readonly ruleset: string;
  /** Of all the game's tables together. */
  readonly revision: number;
  readonly tables: readonly TableView[];
}

export interface FieldChange {
  /** Such as `effects.hitBonus`. */
  readonly field: string;
  readonly before: unknown;
  readonly after: unknown;
}

export interface PlannedChange {
  /** As the spreadsheet numbers it. */
  readonly row: number | null;
  /** Where it was asked for. */
  readonly field: string;
  readonly name: string;
  readonly action: 'add' | 'change' | 'remove' | 'unchanged' | 'error';
  readonly before: Entry | null;
  readonly after: Entry | null;
  /** In a spreadsheet, each `field` is a column's heading. */
  readonly errors: readonly Problem[];
}

export interface PreviewedChange extends PlannedChange {
  readonly differences: readonly FieldChange[];
  /** How many characters' approved sheets name the entry, and the first of them. */
  readonly sheetCount: number;
  readonly sheets: readonly Named[];
}

export interface TableRevised {
  readonly revision: number;
  readonly added: number;
  readonly changed: number;
  readonly removed: number;
  readonly warnings: readonly string[];
}

/** Its `revision` is the one that it was worked out from. */
export interface TablePreview extends TableRevised {
  readonly unchanged: number;
  readonly failed: number;
  readonly changes: readonly PreviewedChange[];
}

export interface HistoryItem extends Pick<PreviewedChange, 'name' | 'before' | 'after' | 'differences'> {
  readonly action: 'add' | 'change' | 'remove';
  readonly correction: boolean;
  readonly author: Named;
  readonly time: string;
}

export interface TableHistory {
  /** Newest first. */
  readonly changes: readonly HistoryItem[];
  readonly next: number | null;
}

export const HOW_USED = ['differs', 'removed', 'same', 'named'] as const;

/** One thing on a sheet that a table has too. */
export interface Use {
  readonly part: string;
  readonly table: string;
  /** As the table has it now, and as the sheet does. */
  readonly name: string;
  readonly written: string;
  /** `named` and `removed` are named on the sheet. `same` and `differs` are spelled out there, and follow no change. */
  readonly how: (typeof HOW_USED)[number];
  /** From the sheet's value to the table's. */
  readonly differences: readonly FieldChange[];
}

export interface TableUses {
  readonly counts: Readonly<Record<Use['how'], number>>;
  /** Those that need a look come first. */
  readonly uses: readonly (Use & { readonly character: Named })[];
  readonly next: number | null;
}
