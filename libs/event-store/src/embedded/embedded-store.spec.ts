import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { openEventStore } from '../open';
import { NO_STREAM } from '../port';
import { idsOf, newEvent, newEvents, scanAll } from '../testing/events';
import { EVENTS_FILE, openForWriting } from './database';
import { EmbeddedStore } from './embedded-store';

describe('the embedded store', () => {
  let dataDir: string;
  beforeEach(() => (dataDir = mkdtempSync(join(tmpdir(), 'embedded-'))));
  afterEach(() => rmSync(dataDir, { recursive: true }));

  it('syncs every commit, and makes one commit of the appends that arrive together', async () => {
    const file = openForWriting(dataDir);
    const store = new EmbeddedStore(file, 'guild');
    file.database.pragma('wal_checkpoint(TRUNCATE)');
    await Promise.all(Array.from({ length: 20 }, (_, fight) => store.append(`${fight}`, NO_STREAM, newEvents(1))));

    // Each commit adds a page of the table and a page of its index to the write-ahead log.
    expect(file.database.pragma('wal_checkpoint')).toMatchObject([{ log: 2 }]);
    expect(file.database.pragma('synchronous', { simple: true })).toBe(2);
    await store.close();
  });

  it('refuses appends while the disk is full, loses nothing, and carries on when there is room', async () => {
    const file = openForWriting(dataDir);
    const store = new EmbeddedStore(file, 'guild');
    const events = [newEvent(), newEvent({ data: JSON.stringify('x'.repeat(50_000)) })];
    await store.append('fight', NO_STREAM, events.slice(0, 1));

    file.database.pragma('max_page_count = 1');
    await expect(store.append('fight', 0, events.slice(1))).rejects.toThrow(
      'The embedded store failed: database or disk is full.',
    );
    expect(await store.read('fight')).toHaveLength(1);

    file.database.pragma('max_page_count = 1000');
    await store.append('fight', 0, events.slice(1));
    expect(idsOf(await scanAll(store))).toEqual(idsOf(events));
    await store.close();
  });

  it('shows a subscriber what was stored, not what a repeat of it held', async () => {
    const store = openEventStore({ dataDir });
    const [first, second] = newEvents(2);
    await store.append('fight', NO_STREAM, [first]);
    const pages = store.subscribe({ signal: new AbortController().signal })[Symbol.asyncIterator]();
    await pages.next();

    await store.append('fight', 0, [second]);
    await store.append('fight', 0, [{ ...second, data: '"altered"' }]);
    expect((await pages.next()).value).toEqual(await store.read('fight', { after: 0 }));
    await store.close();
  });

  it('commits what is waiting when it is closed', async () => {
    const store = openEventStore({ dataDir });
    const appended = store.append('fight', NO_STREAM, newEvents(1));
    await store.close();
    expect(await appended).toMatchObject({ revision: 0 });
  });

  it('keeps a second writer out, but lets a reader in', async () => {
    const writer = openEventStore({ dataDir });
    expect(() => openEventStore({ dataDir })).toThrow('Another encounter-log is using');

    const reader = openEventStore({ dataDir, readOnly: true });
    await writer.append('fight', NO_STREAM, newEvents(2));
    expect(await scanAll(reader)).toHaveLength(2);
    await expect(reader.append('fight', 1, newEvents(1))).rejects.toThrow('readonly');
    await Promise.all([reader.close(), writer.close()]);
  });

  it('does not make a store for a reader', () => {
    expect(() => openEventStore({ dataDir, readOnly: true })).toThrow('There is no event store');
  });

  it('refuses a file from a later version', () => {
    new Sqlite(join(dataDir, EVENTS_FILE)).exec('PRAGMA user_version = 2').close();
    expect(() => openEventStore({ dataDir })).toThrow('newer encounter-log');
  });

  it('refuses a file that is no database', () => {
    writeFileSync(join(dataDir, EVENTS_FILE), 'not a database '.repeat(100));
    expect(() => openEventStore({ dataDir })).toThrow(/Cannot open the event store .*not a database/);
  });

  it.each(['a:b', '$all', 'two words'])('refuses the prefix %s', (streamPrefix) => {
    expect(() => openEventStore({ dataDir, streamPrefix })).toThrow('STREAM_PREFIX must');
  });
});
