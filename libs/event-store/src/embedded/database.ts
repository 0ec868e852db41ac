import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { StoreMisconfigured } from '../errors';

export const EVENTS_FILE = 'events.sqlite';
const LOCK_FILE = 'events.lock';
const SCHEMA_VERSION = 1;

/** Long enough for the system to release the lock of a writer that was killed a moment ago. */
const LOCK_WAIT_MS = 1000;

const SCHEMA = `
  CREATE TABLE events (
    position INTEGER PRIMARY KEY,
    prefix   TEXT    NOT NULL,
    stream   TEXT    NOT NULL,
    revision INTEGER NOT NULL,
    id       TEXT    NOT NULL,
    type     TEXT    NOT NULL,
    data     TEXT    NOT NULL,
    metadata TEXT    NOT NULL,
    UNIQUE (prefix, stream, revision)
  ) STRICT;
  PRAGMA user_version = ${SCHEMA_VERSION};
`;

export interface OpenDatabase {
  readonly database: Database;
  close(): void;
}

export function openForWriting(dataDir: string): OpenDatabase {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const lock = takeLock(dataDir);
  try {
    const database = openFile(join(dataDir, EVENTS_FILE), false);
    return {
      database,
      close() {
        database.close();
        lock.close();
      },
    };
  } catch (error) {
    lock.close();
    throw error;
  }
}

/** Takes no lock: in WAL mode a reader and the writer never wait for each other. */
export function openForReading(dataDir: string): OpenDatabase {
  const path = join(dataDir, EVENTS_FILE);
  if (!existsSync(path)) throw new StoreMisconfigured(`There is no event store at ${path}. Check DATA_DIR.`);
  const database = openFile(path, true);
  return { database, close: () => database.close() };
}

export function openFile(path: string, readonly: boolean): Database {
  let database: Database | undefined;
  try {
    database = new Sqlite(path, { readonly });
    const version = Number(database.pragma('user_version', { simple: true }));
    if (version > SCHEMA_VERSION) {
      throw new StoreMisconfigured(`${path} was written by a newer encounter-log (schema ${version}). Upgrade.`);
    }
    if (!readonly) {
      database.pragma('journal_mode = WAL');
      database.pragma('synchronous = FULL');
      // On macOS a plain fsync leaves the data in the drive's cache.
      database.pragma('fullfsync = ON');
      if (version === 0) database.exec(`BEGIN; ${SCHEMA} COMMIT;`);
    }
    return database;
  } catch (error) {
    database?.close();
    if (!isSqliteError(error)) throw error;
    throw new StoreMisconfigured(`Cannot open the event store ${path}: ${error.message}.`, { cause: error });
  }
}

/** An exclusive transaction on an empty database is a portable lock that dies with its process, even on kill -9. */
function takeLock(dataDir: string): Database {
  let lock: Database | undefined;
  try {
    lock = new Sqlite(join(dataDir, LOCK_FILE), { timeout: LOCK_WAIT_MS });
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock?.close();
    if (!isSqliteError(error)) throw error;
    throw new StoreMisconfigured(
      error.code === 'SQLITE_BUSY'
        ? `Another encounter-log is using ${dataDir}. Stop it or choose another DATA_DIR; several nodes need EVENTSTORE_URL.`
        : `Cannot write to ${dataDir}: ${error.message}.`,
      { cause: error },
    );
  }
}

/** By its code: a test runner loads the error's class many times, and the native add-on knows only the first. */
export function isSqliteError(error: unknown): error is Error & { code: string } {
  return typeof error === 'object' && error !== null && 'code' in error && String(error.code).startsWith('SQLITE_');
}
