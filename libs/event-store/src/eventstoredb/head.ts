import type { ReadReq } from '@eventstore/db-client/generated/streams_pb';
import type { Position, StoredEvent } from '../port';
import type { Connection } from './connection';
import type { Messages } from './messages';
import { inTime } from './no-answer';

/** A search sends nothing while it passes over other deployments' events, and there may be millions. */
const SEARCH_PATIENCE_MS = 600_000;

/**
 * Finds a deployment's newest event. Alone in its database, that is the last record: one small read. Among others
 * the server has to search, so the result is remembered and no part of the log is searched over and over.
 */
export class HeadFinder {
  private known: { readonly searchedTo: Position; readonly head: Position | undefined } | undefined;
  private search: Promise<void> | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly messages: Messages,
    private readonly patienceMs: number,
    private readonly closed: AbortSignal,
  ) {}

  async find(): Promise<Position | undefined> {
    const searchedBefore = this.known?.searchedTo;
    const call = await this.connection.read(this.messages.readLastRecord());
    let last: StoredEvent | undefined;
    for await (const replies of call.batches(this.patienceMs)) {
      last ??= replies.find((reply) => typeof reply !== 'string');
    }
    if (!last) return undefined;
    const end = last.position;
    if (this.messages.eventIn(last)) {
      this.known = { searchedTo: end, head: end };
      return end;
    }

    // A log that has shrunk is another database, of which nothing is known.
    if (searchedBefore !== undefined && searchedBefore > end) this.known = undefined;
    while (!this.known || this.known.searchedTo < end) await this.searchFor(end);
    return this.known.head;
  }

  /** The caller waits only so long, but the search goes on, so that a later call finds it done. */
  private searchFor(end: Position): Promise<void> {
    this.search ??= this.searchTo(end).finally(() => (this.search = undefined));
    return inTime(this.search, this.patienceMs);
  }

  private async searchTo(end: Position): Promise<void> {
    const known = this.known;
    this.known = undefined;
    const unchanged =
      known && (await this.firstOurs(this.messages.readOursFrom(known.searchedTo), known.searchedTo)) === undefined;
    const head = unchanged ? known.head : await this.firstOurs(this.messages.readOursBackwards());
    this.known ??= { searchedTo: head !== undefined && head > end ? head : end, head };
  }

  private async firstOurs(request: ReadReq, except?: Position): Promise<Position | undefined> {
    const call = await this.connection.read(request);
    this.closed.addEventListener('abort', call.cancel);
    try {
      for await (const replies of call.batches(SEARCH_PATIENCE_MS)) {
        const found = this.messages.eventsIn(replies).find((event) => event.position !== except);
        if (found) return found.position;
      }
      return undefined;
    } finally {
      this.closed.removeEventListener('abort', call.cancel);
    }
  }
}
