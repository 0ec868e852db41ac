import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import { checkAppend } from '../check-append';
import { RevisionConflict, StoreUnavailable } from '../errors';
import { NO_STREAM } from '../port';
import type { Appended, EventStore, LogOptions, NewEvent, Position, ReadOptions, StoredEvent } from '../port';
import type { Committer } from './commit-thread';
import type { OpenDatabase } from './database';
import { EventTable, type Append } from './event-table';

const PAGE_SIZE = 1000;
const RETRY_READ_MS = 250;

interface WaitingAppend extends Append {
  resolve(appended: Appended): void;
  reject(error: Error): void;
}

/** The port on SQLite. Appends that arrive together, or during a commit, share the next one, and so an fsync. */
export class EmbeddedStore implements EventStore {
  readonly kind = 'embedded';
  private readonly table: EventTable;
  private readonly committer: Committer;
  private readonly idleSubscribers = new Set<() => void>();
  private readonly waiting: WaitingAppend[] = [];
  private gathering: NodeJS.Immediate | undefined;
  private committing: Promise<void> | undefined;
  private commits = 0;
  private closed = false;

  constructor(
    private readonly file: OpenDatabase,
    prefix: string,
    committer?: Committer,
  ) {
    this.table = new EventTable(file.database, prefix);
    this.committer = committer ?? this.table;
  }

  append(stream: string, expectedRevision: number, events: readonly NewEvent[]): Promise<Appended> {
    return new Promise((resolve, reject) => {
      checkAppend(stream, expectedRevision, events);
      if (this.closed) throw unavailable(new Error('it has been closed'));
      this.waiting.push({ stream, expectedRevision, events, resolve, reject });
      if (this.waiting.length === this.committer.fullBatch) this.commitWaiting();
      else this.gathering ??= setImmediate(() => this.commitWaiting());
    });
  }

  read(stream: string, { after = NO_STREAM, limit }: ReadOptions = {}): Promise<StoredEvent[]> {
    return answer(() => this.table.read(stream, after, limit));
  }

  head(): Promise<Position | undefined> {
    return answer(() => this.table.head());
  }

  async *scan({ after, signal }: LogOptions = {}): AsyncGenerator<readonly StoredEvent[]> {
    while (!signal?.aborted) {
      const page = await this.page(after);
      if (page.length > 0) yield page;
      if (page.length < PAGE_SIZE) return;
      after = page.at(-1)?.position;
      // SQLite is synchronous: without this a long scan would starve every request.
      await nextTurn();
    }
  }

  async *subscribe({ after, signal }: LogOptions & { signal: AbortSignal }): AsyncGenerator<readonly StoredEvent[]> {
    while (!signal.aborted && !this.closed) {
      const commitsSeen = this.commits;
      const page = await this.page(after).catch(() => undefined);
      after = page?.at(-1)?.position ?? after;
      if (!page) await delay(RETRY_READ_MS);
      else if (page.length > 0) yield page;
      else if (this.commits === commitsSeen) await this.nextCommit(signal);
      if (page?.length === PAGE_SIZE) await nextTurn();
    }
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    this.commitWaiting();
    while (this.committing) await this.committing;
    await this.committer.close?.();
    this.file.close();
    this.wakeSubscribers();
  }

  private page(after: Position | undefined): Promise<StoredEvent[]> {
    return answer(() => this.table.page(after, PAGE_SIZE));
  }

  private commitWaiting(): void {
    clearImmediate(this.gathering);
    this.gathering = undefined;
    if (this.committing || this.waiting.length === 0) return;
    this.committing = this.commit(this.waiting.splice(0)).then(() => {
      this.committing = undefined;
      this.commitWaiting();
    });
  }

  private async commit(appends: readonly WaitingAppend[]): Promise<void> {
    try {
      const results = await this.committer.commit(appends);
      appends.forEach((append, index) => {
        const result = results[index] ?? 'conflict';
        if (result === 'conflict') append.reject(new RevisionConflict(append.stream, append.expectedRevision));
        else append.resolve(result);
      });
      this.commits += 1;
      this.wakeSubscribers();
    } catch (error) {
      for (const append of appends) append.reject(unavailable(error));
    }
  }

  private nextCommit(signal: AbortSignal): Promise<void> {
    if (signal.aborted || this.closed) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        this.idleSubscribers.delete(wake);
        signal.removeEventListener('abort', wake);
        resolve();
      };
      this.idleSubscribers.add(wake);
      signal.addEventListener('abort', wake);
    });
  }

  private wakeSubscribers(): void {
    for (const wake of this.idleSubscribers) wake();
  }
}

function answer<T>(query: () => T): Promise<T> {
  try {
    return Promise.resolve(query());
  } catch (error) {
    return Promise.reject(unavailable(error));
  }
}

function unavailable(cause: unknown): StoreUnavailable {
  const reason = String((cause as Partial<Error>).message ?? cause);
  return new StoreUnavailable(`The embedded store failed: ${reason}.`, { cause });
}
