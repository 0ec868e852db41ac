import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { EventStore, NewEvent, Position, StoredEvent } from '../port';

export function newEvent(fields: Partial<NewEvent> = {}): NewEvent {
  return { id: randomUUID(), type: 'DieRolled', data: '{"value":4}', metadata: '{}', ...fields };
}

export const newEvents = (count: number) => Array.from({ length: count }, () => newEvent());

export const idsOf = (events: readonly { id: string }[]) => events.map((event) => event.id);

export async function scanAll(store: EventStore, after?: Position): Promise<StoredEvent[]> {
  const events: StoredEvent[] = [];
  for await (const page of store.scan({ after })) events.push(...page);
  return events;
}

export async function until(condition: () => boolean): Promise<void> {
  const deadline = Date.now() + 50_000;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`Still waiting for ${String(condition)}`);
    await delay(5);
  }
}

/** Subscribes in the background and keeps what arrives. */
export function follow(store: EventStore, after?: Position) {
  const controller = new AbortController();
  const seen: StoredEvent[] = [];
  const ended = (async () => {
    for await (const page of store.subscribe({ after, signal: controller.signal })) seen.push(...page);
  })();
  return {
    ended,
    received: (count: number) => until(() => seen.length >= count),
    async stop() {
      controller.abort();
      await ended;
      return seen;
    },
  };
}
