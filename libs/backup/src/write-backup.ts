import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { type EventStore, type StoredEvent, StoreMisconfigured } from '#event-store';
import { BACKUP_FORMAT, BACKUP_VERSION, KEY_NOTICE, type Progress } from './format';
import { communityEvents, refuseUnfinishedRestore } from './restore-marks';
import { type Summary, Tally } from './tally';

const line = (value: object): string => `${JSON.stringify(value)}\n`;

const eventLine = ({ stream, revision, id, type, data, metadata }: StoredEvent): string =>
  line({ stream, revision, id, type, data, metadata });

export interface BackupOptions {
  /** By stream and revision, the metadata of events that go without some of their parts. */
  readonly redactions?: Redactions | undefined;
  readonly signal?: AbortSignal | undefined;
}

export type Redactions = ReadonlyMap<string, ReadonlyMap<number, string>>;

/**
 * Writes the log as it stood at one moment, while the service may go on writing. A damaged event is copied as it is
 * and named in the summary: it is no reason to leave every other fight without a backup.
 */
export async function writeBackup(
  store: EventStore,
  output: Writable,
  progress?: Progress,
  { redactions, signal }: BackupOptions = {},
): Promise<Summary> {
  const tally = new Tally();
  const redacted = (event: StoredEvent): StoredEvent => {
    const metadata = redactions?.get(event.stream)?.get(event.revision);
    return metadata === undefined ? event : { ...event, metadata };
  };

  async function* lines(): AsyncGenerator<string> {
    await refuseUnfinishedRestore(store);
    if ((await store.head()) === undefined) {
      throw new StoreMisconfigured('The store has no events. Check DATA_DIR, EVENTSTORE_URL and STREAM_PREFIX.');
    }
    const createdAt = new Date().toISOString();
    yield line({
      format: BACKUP_FORMAT,
      version: BACKUP_VERSION,
      createdAt,
      withoutHidden: redactions && true,
      notice: KEY_NOTICE,
    });
    for await (const stored of communityEvents(store)) {
      const page = stored.map(redacted);
      for (const event of page) tally.add(event);
      yield page.map(eventLine).join('');
      progress?.('Copying', tally.events);
    }
    const { events, sha256 } = tally.summary();
    yield line({ end: { events, sha256 } });
  }

  await pipeline(lines, createGzip(), output, { signal });
  return tally.summary();
}

/** The file gets its name only once it is whole and on disk, so a failed backup never replaces a good one. */
export async function saveBackup(
  store: EventStore,
  path: string,
  progress?: Progress,
  options?: BackupOptions,
): Promise<Summary> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    // Only its owner may read it: it holds secret sheets.
    const file = createWriteStream(partial, { mode: 0o600, flush: true });
    await once(file, 'open');
    const summary = await writeBackup(store, file, progress, options);
    await rename(partial, path);
    return summary;
  } finally {
    await rm(partial, { force: true });
  }
}
