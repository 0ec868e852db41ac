import type { Appended, Position, StoredEvent } from '../port';
import type { Append } from './event-table';

const MAX_EVENTS = 5000;
const MAX_CHARACTERS = 8_000_000;

/** What has been committed since a subscriber last looked, kept so that it need not be read back from the file. */
export class Tail {
  private events: StoredEvent[] = [];
  private characters = 0;

  /** Given each append that stored something, in the order of their commits. */
  add({ stream, expectedRevision, events }: Append, appended: Appended): void {
    let position = appended.position - BigInt(events.length);
    // After a commit whose result was lost, only the file knows the order.
    const follows = position === this.events.at(-1)?.position;
    if (!follows || this.events.length > MAX_EVENTS || this.characters > MAX_CHARACTERS) this.clear();
    let revision = expectedRevision;
    for (const { id, type, data, metadata } of events) {
      this.events.push({ id, type, data, metadata, stream, revision: ++revision, position: ++position });
      this.characters += data.length + metadata.length;
    }
  }

  /** Empties it. Gives the events that come straight after the position, if it held them. */
  take(after: Position = 0n): StoredEvent[] | undefined {
    const { events } = this;
    this.clear();
    const next = events.findIndex(({ position }) => position > after);
    return events[next]?.position === after + 1n ? events.slice(next) : undefined;
  }

  private clear(): void {
    this.events = [];
    this.characters = 0;
  }
}
