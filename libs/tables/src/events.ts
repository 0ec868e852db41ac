import type { Entry } from '#engine';
import type { Happened } from '#evidence';

/** One stream a game, so that a fight reads all of its tables at one moment. */
export const streamOfTables = (ruleset: string): string => `tables-${ruleset}`;

export type TablesEvent =
  /** Opens each import or edit. A `correction` takes the place of what it changes, for past dates too. */
  | Happened<'TableRevised', { table: string; correction: boolean; warnings: readonly string[] }>
  | Happened<'EntryAdded', { table: string; entry: Entry }>
  /** `name` is the one that it had. */
  | Happened<'EntryChanged', { table: string; name: string; entry: Entry }>
  | Happened<'EntryRemoved', { table: string; name: string }>;
