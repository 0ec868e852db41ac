import type { Database, Statement } from 'better-sqlite3';
import { NO_STREAM, type Appended, type NewEvent, type Position, type StoredEvent } from '../port';

export interface Append {
  readonly stream: string;
  readonly expectedRevision: number;
  readonly events: readonly NewEvent[];
}

export type AppendResult = Appended | 'conflict';

type Row = [position: number, stream: string, revision: number, id: string, type: string, data: string, meta: string];
const COLUMNS = 'position, stream, revision, id, type, data, metadata';

function toEvent(row: Row): StoredEvent {
  const [position, stream, revision, id, type, data, metadata] = row;
  return { id, type, data, metadata, stream, revision, position: BigInt(position) };
}

/** The SQL of the embedded store, for one deployment's prefix. */
export class EventTable {
  private readonly insert: Statement<[string, string, number, string, string, string, string]>;
  private readonly selectRevision: Statement<[string, string], number | null>;
  private readonly selectStream: Statement<[string, string, number, number], Row>;
  private readonly selectLog: Statement<[Position, string, number], Row>;
  private readonly selectHead: Statement<[string], number>;

  /** Applies the appends in order, in one transaction. A conflict is a result, and spoils none of the others. */
  readonly commit: (appends: readonly Append[]) => AppendResult[];

  constructor(
    database: Database,
    private readonly prefix: string,
  ) {
    this.insert = database.prepare(
      'INSERT INTO events (prefix, stream, revision, id, type, data, metadata) VALUES (?, ?, ?, ?, ?, ?, ?)',
    );
    this.selectRevision = database.prepare('SELECT max(revision) FROM events WHERE prefix = ? AND stream = ?');
    this.selectStream = database.prepare(
      `SELECT ${COLUMNS} FROM events WHERE prefix = ? AND stream = ? AND revision > ? ORDER BY revision LIMIT ?`,
    );
    // The + keeps SQLite off the streams' index, which would make it sort the whole log.
    this.selectLog = database.prepare(
      `SELECT ${COLUMNS} FROM events WHERE position > ? AND +prefix = ? ORDER BY position LIMIT ?`,
    );
    this.selectHead = database.prepare('SELECT position FROM events WHERE +prefix = ? ORDER BY position DESC LIMIT 1');
    this.selectRevision.pluck();
    this.selectHead.pluck();
    this.selectStream.raw();
    this.selectLog.raw();
    this.commit = database.transaction((appends: readonly Append[]) => appends.map((append) => this.apply(append)));
  }

  read(stream: string, after: number, limit = -1): StoredEvent[] {
    return this.selectStream.all(this.prefix, stream, after, limit).map(toEvent);
  }

  page(after: Position | undefined, limit: number): StoredEvent[] {
    return this.selectLog.all(after ?? 0n, this.prefix, limit).map(toEvent);
  }

  head(): Position | undefined {
    const position = this.selectHead.get(this.prefix);
    return position === undefined ? undefined : BigInt(position);
  }

  private apply(append: Append): AppendResult {
    const { stream, expectedRevision, events } = append;
    let revision = this.selectRevision.get(this.prefix, stream) ?? NO_STREAM;
    if (revision !== expectedRevision) return this.repeatOrConflict(append);

    let position: number | bigint = 0;
    for (const { id, type, data, metadata } of events) {
      revision += 1;
      position = this.insert.run(this.prefix, stream, revision, id, type, data, metadata).lastInsertRowid;
    }
    return { revision, position: BigInt(position) };
  }

  /** As in EventStoreDB, an append is a repeat if its ids are those that follow its expected revision. */
  private repeatOrConflict({ stream, expectedRevision, events }: Append): AppendResult {
    const stored = this.read(stream, expectedRevision, events.length);
    const last = stored.at(-1);
    if (!last || !events.every((event, index) => event.id === stored[index]?.id)) return 'conflict';
    return { revision: last.revision, position: last.position };
  }
}
