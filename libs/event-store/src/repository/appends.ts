import { randomUUID } from 'node:crypto';
import { type DomainEvent, type Envelope, type Head, writeEvent, type WrittenEvent } from '#evidence';
import { sizeOf } from '../check-append';
import { AppendTooLarge } from '../errors';
import { MAX_APPEND_BYTES, type NewEvent } from '../port';
import { endsARun } from '../slices';

/** More events than one append could hold, however small they were. */
export const LONG_COMMAND = 4_000;
/** Other fights' actions wait behind each append, so a command that takes many goes in small ones. */
const APPEND_BYTES_OF_A_LONG_COMMAND = MAX_APPEND_BYTES / 8;

export type ChainedEvent = NewEvent & Pick<WrittenEvent, 'event'>;

export type CommandHeader = Pick<Envelope, 'author' | 'time' | 'command' | 'request'>;

/**
 * As many of a command's events as one append takes, from the one at `from`, which is nearly always all of them. Each
 * is given its envelope and chained to the one before, starting after `start`.
 */
export function* nextAppend(
  stream: string,
  start: Head,
  { author, time, command, request }: CommandHeader,
  decided: readonly DomainEvent[],
  from: number,
): Generator<void, ChainedEvent[]> {
  let head = start;
  let room = decided.length > LONG_COMMAND ? APPEND_BYTES_OF_A_LONG_COMMAND : MAX_APPEND_BYTES;
  const events: ChainedEvent[] = [];
  for (const { type, data, detach } of decided.slice(from, from + LONG_COMMAND)) {
    const index = from + events.length;
    const closes = index === decided.length - 1;
    const written = writeEvent(
      { stream, revision: head.revision + 1, type },
      typeof data === 'function' ? data(head) : data,
      { author, time, command, request: closes ? request : undefined, index, closes, previous: head.hash },
      detach,
    );
    head = { revision: written.revision, hash: written.hash };
    const event = { id: randomUUID(), type, data: written.data, metadata: written.metadata, event: written.event };
    // Measuring a text also joins its pieces. Done at once, they die young, and cost the collector nothing.
    const bytes = sizeOf(event);
    if (bytes > MAX_APPEND_BYTES) throw new AppendTooLarge(bytes);
    if (bytes > room && events.length > 0) break;
    events.push(event);
    room -= bytes;
    if (endsARun(index)) yield;
  }
  return events;
}
