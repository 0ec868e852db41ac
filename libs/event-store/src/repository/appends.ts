import { randomUUID } from 'node:crypto';
import { type DomainEvent, type Envelope, type Head, writeEvent, type WrittenEvent } from '#evidence';
import { sizeOf, surelyFit } from '../check-append';
import { AppendTooLarge } from '../errors';
import { MAX_APPEND_BYTES, type NewEvent } from '../port';
import { endsARun } from '../slices';

export type ChainedEvent = NewEvent & Pick<WrittenEvent, 'event'>;

export type CommandHeader = Pick<Envelope, 'author' | 'time' | 'command' | 'request'>;

/** Gives a command's events their envelopes, each chained to the one before, starting after `start`. */
function* chainEvents(stream: string, start: Head, header: CommandHeader, decided: readonly DomainEvent[]) {
  const { author, time, command, request } = header;
  let head = start;
  const chained: ChainedEvent[] = [];
  for (const [index, { type, data, detach }] of decided.entries()) {
    const closes = index === decided.length - 1;
    const written = writeEvent(
      { stream, revision: head.revision + 1, type },
      typeof data === 'function' ? data(head) : data,
      { author, time, command, request: closes ? request : undefined, index, closes, previous: head.hash },
      detach,
    );
    head = { revision: written.revision, hash: written.hash };
    chained.push({ id: randomUUID(), type, data: written.data, metadata: written.metadata, event: written.event });
    if (endsARun(index)) yield;
  }
  return chained;
}

/** Splits a command into appends that the store will take. Nearly always there is one. */
function* splitIntoAppends(events: ChainedEvent[]): Generator<void, ChainedEvent[][]> {
  if (surelyFit(events)) return [events];
  const appends: ChainedEvent[][] = [];
  let room = 0;
  for (const [index, event] of events.entries()) {
    if (endsARun(index)) yield;
    const bytes = sizeOf(event);
    if (bytes > MAX_APPEND_BYTES) throw new AppendTooLarge(bytes);
    if (bytes > room) {
      appends.push([]);
      room = MAX_APPEND_BYTES;
    }
    appends.at(-1)?.push(event);
    room -= bytes;
  }
  return appends;
}

export function* appendsFor(...command: Parameters<typeof chainEvents>): Generator<void, ChainedEvent[][]> {
  return yield* splitIntoAppends(yield* chainEvents(...command));
}
