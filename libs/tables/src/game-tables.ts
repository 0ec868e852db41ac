import {
  type Data,
  type Entry,
  entryNameIn,
  isReference,
  itemsOn,
  type Listing,
  outlineOf,
  type Ruleset,
  spelledOut,
  type Tables,
} from '#engine';
import type { Stamp, Stamped } from '#evidence';
import type { TablesEvent } from './events';

interface Version {
  readonly since: number;
  readonly entry: Entry;
  readonly removed: boolean;
}

/** One entry through all its changes. A name that it has once had is never another's. */
export interface EntryRecord {
  readonly table: string;
  readonly names: Set<string>;
  /** Oldest first. A correction has taken the place of what it corrected. */
  readonly versions: Version[];
  latest: Version;
}

export interface StoredChange extends Stamp {
  readonly record: EntryRecord;
  readonly correction: boolean;
  readonly before: Entry | null;
  readonly after: Entry | null;
}

/** All of one game's tables, at every date. */
export class GameTables {
  /** Oldest first. */
  readonly changes: StoredChange[] = [];
  private readonly records: EntryRecord[] = [];
  private readonly byName = new Map<string, EntryRecord>();
  private newest?: Tables;

  constructor(events: readonly Stamped<TablesEvent>[] = []) {
    let correction = false;
    for (const event of events) {
      if (event.type === 'TableRevised') correction = event.data.correction;
      else this.apply(event, correction);
    }
  }

  find(table: string, name: string): EntryRecord | undefined {
    return this.byName.get(keyOf(table, name));
  }

  recordsOf(table: string): EntryRecord[] {
    return this.records.filter((record) => record.table === table);
  }

  /** By default, the newest, whatever the clock says. */
  at(time = Infinity): Tables {
    return time === Infinity ? (this.newest ??= tablesOf(this.records, time)) : tablesOf(this.records, time);
  }

  namedOn(ruleset: Ruleset, sheet: Data): EntryRecord[] {
    return itemsOn(ruleset, sheet).flatMap(
      ({ table, item }) => (isReference(item) && this.find(table, entryNameIn(item))) || [],
    );
  }

  /** A stored sheet, with the entries that it names as they stood. */
  spellOut(ruleset: Ruleset, sheet: Data, time = Infinity): Data {
    const named = this.namedOn(ruleset, sheet);
    return named.length === 0 ? sheet : spelledOut(ruleset, sheet, tablesOf(named, time));
  }

  private apply(
    { type, data, envelope }: Stamped<Exclude<TablesEvent, { type: 'TableRevised' }>>,
    correction: boolean,
  ) {
    const known = this.find(data.table, type === 'EntryAdded' ? data.entry.name : data.name);
    const entry = type === 'EntryRemoved' ? known?.latest.entry : data.entry;
    if (!entry) throw new Error('An entry was removed before it was added.');
    const before = known && !known.latest.removed ? known.latest.entry : null;
    const corrected = correction && type === 'EntryChanged' ? known?.versions.pop() : undefined;
    const latest = { since: corrected?.since ?? Date.parse(envelope.time), entry, removed: type === 'EntryRemoved' };

    const record = known ?? { table: data.table, names: new Set<string>(), versions: [], latest };
    if (!known) this.records.push(record);
    record.versions.push((record.latest = latest));
    record.names.add(entry.name);
    this.byName.set(keyOf(data.table, entry.name), record);
    const after = latest.removed ? null : entry;
    this.changes.push({ ...envelope, record, correction: corrected !== undefined, before, after });
  }
}

const keyOf = (table: string, name: string) => `${table} ${outlineOf(name)}`;

/** A community had its entries before it typed them in, so the first version of each also covers earlier fights. */
export function listingAt({ names, versions, latest }: EntryRecord, time: number): Required<Listing> {
  const { entry, removed } = versions.findLast(({ since }) => since <= time) ?? versions[0] ?? latest;
  return { entry, otherNames: [...names].filter((name) => name !== entry.name), removed };
}

function tablesOf(records: readonly EntryRecord[], time: number): Tables {
  const listings = (id: string) => records.filter(({ table }) => table === id).map((each) => listingAt(each, time));
  return Object.fromEntries([...new Set(records.map(({ table }) => table))].map((id) => [id, listings(id)]));
}
