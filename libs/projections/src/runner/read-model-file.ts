import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import type { Position } from '#event-store';
import type { Projection } from './projection';
import type { StoppedStream } from './status.types';

export const READ_MODELS_FILE = 'read-models.sqlite';

const MAX_IDLE_WAL_BYTES = 20_000_000;
const RUNNER_VERSION = 1;
const RUNNER_SCHEMA = `
  CREATE TABLE runner_layout (layout TEXT NOT NULL);
  CREATE TABLE runner_checkpoint (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    position TEXT NOT NULL, stream TEXT NOT NULL, revision INTEGER NOT NULL, id TEXT NOT NULL, events INTEGER NOT NULL
  );
  CREATE TABLE runner_stopped (stream TEXT PRIMARY KEY, revision INTEGER NOT NULL, reason TEXT NOT NULL);
`;

/** The last event that the rows take in. It is named in full, because a position alone could be another store's. */
export interface Checkpoint {
  readonly position: Position;
  readonly stream: string;
  readonly revision: number;
  readonly id: string;
  /** How many events led up to here. */
  readonly events: number;
}

/** The file cannot be carried on from, and has to be built afresh. */
export class UnusableFile extends Error {}

function sqliteCode(error: unknown): string {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === 'string' ? code : '';
}

/** SQLite keeps no checksums, so damage inside a row shows only when a projection cannot parse what it wrote. */
export const isUnusableFile = (error: unknown): boolean =>
  error instanceof UnusableFile || error instanceof SyntaxError || /^SQLITE_(CORRUPT|NOTADB)/.test(sqliteCode(error));

/** A fault of the file or the disk, for which no event is to blame. */
export const isStorageFault = (error: unknown): boolean =>
  isUnusableFile(error) || /^SQLITE_(FULL|IOERR|CANTOPEN|READONLY|NOMEM|BUSY)/.test(sqliteCode(error));

export function removeFile(path: string): void {
  for (const suffix of ['-wal', '-shm', '']) rmSync(path + suffix, { force: true });
}

/** Both files must be closed. A crash in between leaves no file, which the next start rebuilds. */
export function replaceFile(path: string, replacement: string): void {
  removeFile(path);
  renameSync(replacement, path);
}

function prepareSchema(database: Database, projections: readonly Projection[]): void {
  const layout = JSON.stringify([
    RUNNER_VERSION,
    ...projections.map(({ name, version, schema }) => [name, version, schema]),
  ]);
  const tables = database.prepare<[], string>('SELECT name FROM sqlite_schema').pluck().all();
  if (tables.length === 0) {
    database.transaction(() => {
      for (const { schema } of [{ schema: RUNNER_SCHEMA }, ...projections]) database.exec(schema);
      database.prepare('INSERT INTO runner_layout VALUES (?)').run(layout);
    })();
  } else if (!tables.includes('runner_layout')) {
    throw new UnusableFile('it holds no read models');
  } else if (database.prepare('SELECT layout FROM runner_layout').pluck().get() !== layout) {
    throw new UnusableFile('a projection has changed');
  }
}

/** The SQLite file of one node's read models, with the runner's own bookkeeping. */
export class ReadModelFile {
  readonly database: Database;
  private readonly replaceCheckpoint: Statement<[string, string, number, string, number]>;

  /** Opens the file, or creates it. */
  constructor(path: string, projections: readonly Projection[]) {
    const existed = existsSync(path);
    this.database = new Sqlite(path);
    try {
      // A power cut may cost the last commits but not the file, and the log has them anyway.
      this.database.pragma('journal_mode = WAL');
      this.database.pragma('synchronous = NORMAL');
      this.database.pragma('wal_autocheckpoint = 4000');
      // A backlog's transaction grows the write-ahead log, which would otherwise never shrink.
      this.database.pragma(`journal_size_limit = ${MAX_IDLE_WAL_BYTES}`);
      this.database.pragma('cache_size = -32000');
      // Text that staff have hidden should not linger in free pages.
      this.database.pragma('secure_delete = FAST');
      prepareSchema(this.database, projections);
      this.replaceCheckpoint = this.database.prepare('REPLACE INTO runner_checkpoint VALUES (1, ?, ?, ?, ?, ?)');
    } catch (error) {
      this.database.close();
      // Damage to the header shows as all sorts of errors.
      throw existed && /^SQLITE_(ERROR|READONLY)/.test(sqliteCode(error)) ? new UnusableFile(String(error)) : error;
    }
  }

  /** Reads every page, so it is for start-up only. */
  checkIntegrity(): void {
    // SQLite reads the lost end of a page as zeros, and its own check does not look inside rows.
    const pageSize = Number(this.database.pragma('page_size', { simple: true }));
    if (statSync(this.database.name).size % pageSize !== 0) throw new UnusableFile('it has been cut short');
    if (this.database.pragma('quick_check(1)', { simple: true }) !== 'ok') throw new UnusableFile('it is damaged');
  }

  checkpoint(): Checkpoint | undefined {
    type Row = Omit<Checkpoint, 'position'> & { position: string };
    const row = this.database.prepare<[], Row>('SELECT * FROM runner_checkpoint').get();
    return row && { ...row, position: BigInt(row.position) };
  }

  saveCheckpoint({ position, stream, revision, id, events }: Checkpoint): void {
    this.replaceCheckpoint.run(String(position), stream, revision, id, events);
  }

  stoppedStreams(): StoppedStream[] {
    return this.database.prepare<[], StoppedStream>('SELECT * FROM runner_stopped ORDER BY stream').all();
  }

  saveStopped({ stream, revision, reason }: StoppedStream): void {
    this.database.prepare('INSERT OR IGNORE INTO runner_stopped VALUES (?, ?, ?)').run(stream, revision, reason);
  }
}
