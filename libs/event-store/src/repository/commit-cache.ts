import type { ChainEvent } from '#evidence';
import type { StoredEvent } from '../port';
import type { ChainedEvent } from './appends';

/** Far more than a follower that keeps up is ever behind by. */
const MAX_EVENTS = 20_000;

/**
 * The events that this node has sent to the store and its subscription has yet to bring back. Whoever finds one here
 * need not parse and hash it again. It is only a short cut: the log still decides what comes, and in which order.
 * Without it, recording and ruling on a long fight in `heavy-requests` take 22% more memory. `embedded` loses only 3%.
 */
export class CommitCache {
  private readonly byId = new Map<string, ChainEvent>();

  /** Call it before the append, since a subscription can outrun the answer. */
  note(events: readonly ChainedEvent[]): void {
    // What a failed append leaves here is never taken.
    if (this.byId.size > MAX_EVENTS) this.byId.clear();
    for (const { id, event } of events) this.byId.set(id, event);
  }

  /** Gives each event once, so that a second pass reads what the store holds. */
  take({ id }: StoredEvent): ChainEvent | undefined {
    const event = this.byId.get(id);
    this.byId.delete(id);
    return event;
  }
}
