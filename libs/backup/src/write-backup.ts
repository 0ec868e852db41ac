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

/**
 * Writes the log as it stood at one moment, while the service may go on writing. A damaged event is copied as it is
 * and named in the summary: it is no reason to leave every other fight without a backup.
 */
export async function writeBackup(store: EventStore, output: Writable, progress?: Progress): Promise<Summary> {
  const tally = new Tally();

  async function* lines(): AsyncGenerator<string> {
    await refuseUnfinishedRestore(store);
    if ((await store.head()) === undefined) {
      throw new StoreMisconfigured('The store has no events. Check DATA_DIR, EVENTSTORE_URL and STREAM_PREFIX.');
    }
    const createdAt = new Date().toISOString();
    yield line({ format: BACKUP_FORMAT, version: BACKUP_VERSION, createdAt, notice: KEY_NOTICE });
    for await (const page of communityEvents(store)) {
      for (const event of page) tally.add(event);
      yield page.map(eventLine).join('');
      progress?.('Copying', tally.events);
    }
    const { events, sha256 } = tally.summary();
    yield line({ end: { events, sha256 } });
  }

  await pipeline(lines, createGzip(), output);
  return tally.summary();
}
