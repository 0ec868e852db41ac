import { checkAppend } from '../check-append';
import { RevisionConflict } from '../errors';
import { NO_STREAM } from '../port';
import type { Appended, EventStore, LogOptions, NewEvent, Position, ReadOptions, StoredEvent } from '../port';
import { Connection } from './connection';
import { parseConnectionString } from './connection-string';
import { HeadFinder } from './head';
import { Messages } from './messages';
import { DEFAULT_TIMING, Retrier, type Timing } from './retry';
import { Subscription, type Source } from './subscription';

export interface EventStoreDbOptions {
  readonly url: string;
  readonly prefix: string;
  readonly warn?: ((message: string) => void) | undefined;
  readonly timing?: Partial<Timing>;
}

/** The port on EventStoreDB. Every call goes to the leader, and is safe to repeat. */
export class EventStoreDbStore implements EventStore {
  readonly kind = 'eventstoredb';
  private readonly closing = new AbortController();
  private readonly timing: Timing;
  private readonly connection: Connection;
  private readonly messages: Messages;
  private readonly retrier: Retrier;
  private readonly headFinder: HeadFinder;

  constructor(private readonly options: EventStoreDbOptions) {
    this.timing = { ...DEFAULT_TIMING, ...options.timing };
    this.connection = new Connection(parseConnectionString(options.url), this.timing.patienceMs);
    this.messages = new Messages(options.prefix);
    this.retrier = new Retrier(this.timing, this.closing.signal);
    this.headFinder = new HeadFinder(this.connection, this.messages, this.timing.patienceMs, this.closing.signal);
  }

  /**
   * After no answer, reading proves nothing: the write may yet commit. Sending the same ids at the same
   * revision does: success means stored exactly once, and a conflict that another writer has the place.
   */
  async append(stream: string, expectedRevision: number, events: readonly NewEvent[]): Promise<Appended> {
    checkAppend(stream, expectedRevision, events);
    const requests = this.messages.append(stream, expectedRevision, events);
    const reply = await this.retrier.run(() => this.connection.append(requests));
    if (reply === 'conflict') throw new RevisionConflict(stream, expectedRevision);
    if (reply === null) throw new Error('EventStoreDB answered an append without a position.');
    return { revision: expectedRevision + events.length, position: reply };
  }

  async read(stream: string, { after = NO_STREAM, limit }: ReadOptions = {}): Promise<StoredEvent[]> {
    const events: StoredEvent[] = [];
    // A second attempt goes on from where the first was cut off.
    await this.retrier.run(async () => {
      const wanted = limit === undefined ? undefined : limit - events.length;
      if (wanted === 0) return;
      const request = this.messages.readStream(stream, events.at(-1)?.revision ?? after, wanted);
      const call = await this.connection.read(request);
      for await (const replies of call.batches(this.timing.patienceMs)) {
        events.push(...this.messages.eventsIn(replies));
      }
    });
    return events;
  }

  head(): Promise<Position | undefined> {
    return this.retrier.run(() => this.headFinder.find());
  }

  /** A subscription, stopped where it has caught up: unlike a read, it shows signs of life among others' events. */
  async *scan({ after, signal }: LogOptions = {}): AsyncGenerator<readonly StoredEvent[]> {
    const attempts = this.retrier.begin();
    while (!signal?.aborted) {
      try {
        const call = await this.connection.read(this.messages.subscribe(after));
        for await (const replies of call.batches(this.timing.patienceMs)) {
          if (replies.some((reply) => reply !== 'confirmed')) attempts.succeeded();
          const caughtUp = replies.indexOf('caught-up');
          const page = this.messages.eventsIn(caughtUp === -1 ? replies : replies.slice(0, caughtUp));
          after = page.at(-1)?.position ?? after;
          if (page.length > 0) yield page;
          if (caughtUp !== -1 || signal?.aborted) return;
        }
        throw new Error('the server ended the read early');
      } catch (error) {
        await attempts.failed(error);
      }
    }
  }

  subscribe({ after, signal }: LogOptions & { signal: AbortSignal }): AsyncIterable<readonly StoredEvent[]> {
    const source: Source = {
      open: (position) => this.connection.read(this.messages.subscribe(position)),
      eventsIn: (replies) => this.messages.eventsIn(replies),
      head: () => this.headFinder.find(),
      heard: () => this.retrier.heardFromStore(),
      warn: (message) => this.options.warn?.(message),
    };
    return new Subscription(source, this.timing, AbortSignal.any([signal, this.closing.signal]), after);
  }

  close(): Promise<void> {
    this.closing.abort();
    this.connection.close();
    return Promise.resolve();
  }
}
