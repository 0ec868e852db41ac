import { AppendTooLarge } from './errors';
import { MAX_APPEND_BYTES, NO_STREAM, type NewEvent } from './port';

const LOWER_CASE_UUID = /^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$/;
const NIL_UUID = '00000000-0000-0000-0000-000000000000';

/** What an event counts towards `MAX_APPEND_BYTES`, by EventStoreDB's own arithmetic. */
export function sizeOf(event: NewEvent): number {
  return Buffer.byteLength(event.data) + Buffer.byteLength(event.metadata) + 2 * event.type.length;
}

/** True without counting bytes, for events so short that they would fit even at three bytes a character. */
function surelyFit(events: readonly NewEvent[]): boolean {
  const characters = events.reduce(
    (sum, { data, metadata, type }) => sum + data.length + metadata.length + type.length,
    0,
  );
  return 3 * characters <= MAX_APPEND_BYTES;
}

/** EventStoreDB reports a malformed append as it does an outage, so both adapters refuse one before trying it. */
export function checkAppend(stream: string, expectedRevision: number, events: readonly NewEvent[]): void {
  if (stream === '') throw new TypeError('A stream needs a name.');
  if (!Number.isSafeInteger(expectedRevision) || expectedRevision < NO_STREAM) {
    throw new TypeError(`${expectedRevision} is not a revision.`);
  }
  if (events.length === 0) throw new TypeError('An append needs at least one event.');

  for (const event of events) {
    if (!LOWER_CASE_UUID.test(event.id) || event.id === NIL_UUID) {
      throw new TypeError(`An event's id must be a lower-case UUID, not "${event.id}".`);
    }
    if (event.type === '' || event.type.startsWith('$')) {
      throw new TypeError("An event needs a type, and those that start with $ are the database's own.");
    }
  }
  if (surelyFit(events)) return;
  const bytes = events.reduce((sum, event) => sum + sizeOf(event), 0);
  if (bytes > MAX_APPEND_BYTES) throw new AppendTooLarge(bytes);
}
