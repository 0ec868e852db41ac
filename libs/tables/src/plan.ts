import {
  type Data,
  type Entry,
  InputError,
  LIMITS,
  outlineOf,
  parseEntry,
  type Problem,
  quoted,
  sameData,
  suggestion,
  type TableRule,
} from '#engine';
import { Refusal } from '#refusal';
import type { EntryRecord, GameTables } from './game-tables';
import type { PlannedChange } from './view.types';

/** Where a change was asked for: a spreadsheet's row, or a field of a request. */
export interface Origin {
  readonly row: number | null;
  readonly field: string;
  readonly name: string;
}

type Outcome = Pick<PlannedChange, 'action' | 'before' | 'after'>;

/** Works out what an import or an edit would do to one table. It stores nothing. */
export class TablePlan {
  readonly changes: PlannedChange[] = [];
  readonly warnings: string[] = [];
  /** By an entry's record, and by the outline of a new name: where it was asked for. */
  private readonly claims = new Map<EntryRecord | string, string>();

  constructor(
    readonly tables: GameTables,
    readonly table: string,
    readonly rule: TableRule,
  ) {}

  /** `was` is for an entry that is to be renamed. `read` is given the entry as it stands. */
  set(origin: Origin, read: (present: Entry | undefined) => Data, was?: string): void {
    this.plan(origin, () => {
      const record = was === undefined ? this.tables.find(this.table, origin.name) : this.existing(was);
      if (record) this.claim(record, origin);
      const entry = parseEntry(this.rule, read(record?.latest.entry));
      this.claim(outlineOf(entry.name), origin);
      const holder = this.tables.find(this.table, entry.name);
      if (holder && holder !== record) throw InputError.at(['name'], takenBy(holder, entry.name));
      if (!record || record.latest.removed) return { action: 'add', before: null, after: entry };

      const before = record.latest.entry;
      const after = was === undefined ? this.withPresentName(entry, before) : entry;
      return { action: sameData(before, after) ? 'unchanged' : 'change', before, after };
    });
  }

  remove(origin: Origin): void {
    this.plan(origin, () => {
      const record = this.existing(origin.name);
      this.claim(record, origin);
      return { action: 'remove', before: record.latest.entry, after: null };
    });
  }

  /** The names of the entries that nothing so far has asked for. */
  untouched(): string[] {
    return this.present().flatMap((record) => (this.claims.has(record) ? [] : record.latest.entry.name));
  }

  requireRoom(): void {
    const count = (wanted: string) => this.changes.filter(({ action }) => action === wanted).length;
    if (this.present().length + count('add') - count('remove') > LIMITS.tableEntries) throw tooManyEntries();
  }

  private plan(origin: Origin, decide: () => Outcome): void {
    const failed = (errors: readonly Problem[]) => ({ action: 'error', before: null, after: null, errors }) as const;
    try {
      const outcome = decide();
      this.changes.push({ ...origin, ...outcome, name: (outcome.after ?? outcome.before ?? origin).name, errors: [] });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.changes.push({ ...origin, ...failed(error.problems) });
    }
  }

  /** A spreadsheet that still has an old name is behind the table, and does not mean to rename it back. */
  private withPresentName(entry: Entry, { name }: Entry): Entry {
    if (outlineOf(entry.name) === outlineOf(name)) return entry;
    this.warnings.push(`${quoted(entry.name)} is now called ${quoted(name)}, and keeps that name.`);
    return { ...entry, name };
  }

  private present(): EntryRecord[] {
    return this.tables.recordsOf(this.table).filter(({ latest }) => !latest.removed);
  }

  private existing(name: string): EntryRecord {
    const record = this.tables.find(this.table, name);
    if (record && !record.latest.removed) return record;
    const names = this.present().map(({ latest }) => latest.entry.name);
    throw InputError.at([], `${quoted(name)} is not in the table. ${suggestion(names, name)}`);
  }

  private claim(entry: EntryRecord | string, { field }: Origin): void {
    const earlier = this.claims.get(entry);
    if (earlier !== undefined) throw InputError.at(['name'], `This entry is in ${earlier} already.`);
    this.claims.set(entry, field);
  }
}

function takenBy({ latest: { entry, removed } }: EntryRecord, name: string): string {
  if (outlineOf(entry.name) === outlineOf(name) && !removed) return `The table has ${quoted(entry.name)} already.`;
  const whose = removed ? 'an entry that was removed' : `the entry that is now ${quoted(entry.name)}`;
  return `Sheets may still use ${quoted(name)} for ${whose}. Choose another name.`;
}

export const tooManyEntries = () => new Refusal('too-large', `A table has at most ${LIMITS.tableEntries} entries.`);
