import { setImmediate as nextTurn } from 'node:timers/promises';
import type { StoredEvent } from '#event-store';

/** Large enough to spread the cost of a commit, small enough that requests hardly notice one. */
export const BATCH_EVENTS = 1000;

/** Each commit rewrites pages from all over the indexes, so one for every batch would be a third of a rebuild. */
export const BACKLOG_EVENTS_A_COMMIT = 100_000;

/** Cuts pages down to size, and gives the event loop a turn after each batch. */
export async function* batchesOf(pages: AsyncIterable<readonly StoredEvent[]>): AsyncGenerator<readonly StoredEvent[]> {
  for await (const page of pages) {
    for (let start = 0; start < page.length; start += BATCH_EVENTS) {
      yield page.slice(start, start + BATCH_EVENTS);
      await nextTurn();
    }
  }
}
