import { randomUUID } from 'node:crypto';
import { type EventStore, type StoredEvent, StoreMisconfigured } from '#event-store';
import { EMPTY_HEAD, readEvent, writeEvent } from '#evidence';

/** Says that a restore began, and that it finished. It is about this store, so no backup carries it along. */
const MARKS_STREAM = 'restore';

type Mark = 'RestoreBegun' | 'RestoreFinished';

export interface EarlierRestore {
  /** The digest of the backup. */
  readonly sha256: string;
  readonly finished: boolean;
}

/** The community's own events, a page at a time. */
export async function* communityEvents(store: EventStore): AsyncGenerator<StoredEvent[]> {
  for await (const page of store.scan()) yield page.filter((event) => event.stream !== MARKS_STREAM);
}

export async function earlierRestore(store: EventStore): Promise<EarlierRestore | undefined> {
  const last = (await store.read(MARKS_STREAM)).at(-1);
  if (!last) return undefined;
  const { sha256 } = readEvent(last).data as { sha256: string };
  return { sha256, finished: last.type === ('RestoreFinished' satisfies Mark) };
}

export async function markRestore(store: EventStore, type: Mark, sha256: string): Promise<void> {
  const last = (await store.read(MARKS_STREAM)).at(-1);
  const { revision, hash } = last ? readEvent(last) : EMPTY_HEAD;
  const id = randomUUID();
  const event = writeEvent(
    { stream: MARKS_STREAM, revision: revision + 1, type },
    { sha256 },
    { author: 'service', time: new Date().toISOString(), command: id, index: 0, closes: true, previous: hash },
  );
  await store.append(MARKS_STREAM, revision, [{ ...event, id }]);
}

/** Part of a log looks like a sound, shorter one, in which revoked keys work again and rulings were never made. */
export async function refuseUnfinishedRestore(store: EventStore): Promise<void> {
  if ((await earlierRestore(store))?.finished === false) {
    throw new StoreMisconfigured(
      'A restore into this store did not finish. Run the same `encounter-log restore` again: it goes on where it stopped.',
    );
  }
}
