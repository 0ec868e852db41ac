import { type EventStore, MAX_APPEND_BYTES, NO_STREAM, sizeOf, StoreMisconfigured } from '#event-store';
import type { BackedUpEvent, Progress } from './format';
import { BackupReader } from './read-backup';
import { communityEvents, earlierRestore, markRestore } from './restore-marks';
import { type Summary, Tally } from './tally';

interface Append {
  readonly stream: string;
  readonly expectedRevision: number;
  readonly events: BackedUpEvent[];
  bytes: number;
}

export type RestoreOutcome = 'restored' | 'resumed' | 'already restored';

/**
 * Fills an empty store from a backup that `checkBackup` has passed, in the log's own order, and reads it all back.
 * After an interruption, the same call goes on from where the first stopped.
 */
export async function restore(
  store: EventStore,
  path: string,
  backup: Summary,
  progress?: Progress,
): Promise<RestoreOutcome> {
  const earlier = await earlierRestore(store);
  if (earlier?.sha256 !== backup.sha256) {
    if ((await store.head()) !== undefined) {
      throw new StoreMisconfigured(
        'The store already has events, and nothing is ever overwritten. ' +
          'Restore into a new DATA_DIR or STREAM_PREFIX, before the service first starts there.',
      );
    }
    await markRestore(store, 'RestoreBegun', backup.sha256);
  } else if (earlier.finished) {
    return 'already restored';
  }

  const present = await tallyOf(store, (events) => progress?.('Finding where it stopped', events, backup.events));
  await copy(store, path, present.events, (events) => progress?.('Restoring', events, backup.events));
  const stored = await tallyOf(store, (events) => progress?.('Reading it back', events, backup.events));
  if (stored.sha256 !== backup.sha256) {
    throw new StoreMisconfigured(
      'The store does not match the backup: something else wrote to it. Restore into a new DATA_DIR or STREAM_PREFIX.',
    );
  }
  await markRestore(store, 'RestoreFinished', backup.sha256);
  return earlier ? 'resumed' : 'restored';
}

async function tallyOf(store: EventStore, progress: (events: number) => void): Promise<Summary> {
  const tally = new Tally();
  for await (const page of communityEvents(store)) {
    for (const event of page) tally.add(event);
    if (tally.events > 0) progress(tally.events);
  }
  return tally.summary();
}

async function copy(store: EventStore, path: string, skip: number, progress: (events: number) => void): Promise<void> {
  // Counted here and not taken from the file, so that what follows a gap in a damaged stream is kept too.
  const revisions = new Map<string, number>();
  let read = 0;
  for await (const page of new BackupReader(path).pages()) {
    const appends: Append[] = [];
    for (const event of page) {
      const expectedRevision = revisions.get(event.stream) ?? NO_STREAM;
      revisions.set(event.stream, expectedRevision + 1);
      read += 1;
      if (read > skip) addTo(appends, event, expectedRevision);
    }
    await appendInOrder(store, appends);
    progress(read);
  }
}

/** Neighbouring events of one stream share an append. */
function addTo(appends: Append[], event: BackedUpEvent, expectedRevision: number): void {
  const last = appends.at(-1);
  const bytes = sizeOf(event);
  if (last?.stream === event.stream && last.bytes + bytes <= MAX_APPEND_BYTES) {
    last.events.push(event);
    last.bytes += bytes;
  } else {
    appends.push({ stream: event.stream, expectedRevision, events: [event], bytes });
  }
}

/** The embedded store commits appends made together in their order. Over a network, only waiting keeps it. */
async function appendInOrder(store: EventStore, appends: readonly Append[]): Promise<void> {
  const send = ({ stream, expectedRevision, events }: Append) => store.append(stream, expectedRevision, events);
  if (store.kind === 'embedded') await Promise.all(appends.map(send));
  else for (const append of appends) await send(append);
}
