import { randomUUID } from 'node:crypto';
import { type DomainEvent, type Envelope, type Head, writeEvent, type WrittenEvent } from '#evidence';
import { sizeOf, surelyFit } from '../check-append';
import { AppendTooLarge } from '../errors';
import { MAX_APPEND_BYTES, type NewEvent } from '../port';

export type ChainedEvent = NewEvent & Pick<WrittenEvent, 'event'>;

export type CommandHeader = Pick<Envelope, 'author' | 'time' | 'command' | 'request'>;

/** Gives a command's events their envelopes, each chained to the one before, starting after `start`. */
export function chainEvents(stream: string, start: Head, header: CommandHeader, decided: readonly DomainEvent[]) {
  const { author, time, command, request } = header;
  let head = start;
  return decided.map(({ type, data, detach }, index): ChainedEvent => {
    const closes = index === decided.length - 1;
    const written = writeEvent(
      { stream, revision: head.revision + 1, type },
      typeof data === 'function' ? data(head) : data,
      { author, time, command, request: closes ? request : undefined, index, closes, previous: head.hash },
      detach,
    );
    head = { revision: written.revision, hash: written.hash };
    return { id: randomUUID(), type, data: written.data, metadata: written.metadata, event: written.event };
  });
}

/** Splits a command into appends that the store will take. Nearly always there is one. */
export function splitIntoAppends(events: ChainedEvent[]): ChainedEvent[][] {
  if (surelyFit(events)) return [events];
  const appends: ChainedEvent[][] = [];
  let room = 0;
  for (const event of events) {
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
