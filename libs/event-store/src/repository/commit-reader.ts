import { LRUCache } from 'lru-cache';
import { type ChainEvent, checkLink, DamagedEvent, readEvent } from '#evidence';
import type { EventStore, StoredEvent } from '../port';
import { inSlices } from '../slices';
import { commitOf, pagesOf } from './loaded-aggregate';
import type { CommitCache } from './commit-cache';
import type { Commit } from './command';

export interface CommitReaderOptions {
  /** Streams that it turns down are not even parsed. */
  readonly wants?: (stream: string) => boolean;
  /** Streams that an earlier run found damaged. */
  readonly stopped?: Iterable<string>;
  /** For one reader alone, which takes each event out of it. */
  readonly commitCache?: CommitCache | undefined;
}

export interface CommitPage {
  readonly commits: Commit[];
  /** The first bad event of each stream that was stopped in this page. */
  readonly damage: DamagedEvent[];
}

/**
 * Turns the pages of a scan or a subscription into whole commands. It may start anywhere in the log, so the position
 * of a page's last event is always a safe checkpoint.
 */
export class CommitReader {
  private readonly stopped: Set<string>;
  /** The latest events, which are all of one unfinished command. */
  private run: ChainEvent[] = [];
  /** By stream, long commands that others have come between. They expire, so an abandoned one takes no memory for long. */
  private readonly interrupted = new LRUCache<string, ChainEvent[]>({ max: 4, ttl: 60_000, ttlAutopurge: true });

  constructor(
    private readonly store: EventStore,
    private readonly options: CommitReaderOptions = {},
  ) {
    this.stopped = new Set(options.stopped);
  }

  /** If this throws `StoreUnavailable`, give it the same page again. */
  async take(page: readonly StoredEvent[]): Promise<CommitPage> {
    const commits: Commit[] = [];
    const damage: DamagedEvent[] = [];
    const stoppedNow = new Set<string>();
    for (const raw of page) {
      const { stream } = raw;
      if (this.stopped.has(stream) || stoppedNow.has(stream) || this.options.wants?.(stream) === false) continue;
      try {
        const event = this.extendRun(raw);
        if (!event.envelope.closes) continue;
        const events = this.run.length === event.envelope.index + 1 ? this.run : await this.reread(event);
        this.run = [];
        commits.push(commitOf(events, event, raw.position));
      } catch (error) {
        this.run = [];
        if (!(error instanceof DamagedEvent)) throw error;
        stoppedNow.add(stream);
        damage.push(error);
      }
    }
    for (const stream of stoppedNow) this.stopped.add(stream);
    return { commits, damage };
  }

  private extendRun(raw: StoredEvent): ChainEvent {
    this.turnTo(raw.stream);
    const event = this.options.commitCache?.take(raw) ?? readEvent(raw);
    const before = this.run.at(-1);
    if (event.envelope.index > 0 && before && before.revision + 1 === event.revision) {
      checkLink(before, event);
      this.run.push(event);
    } else {
      this.run = [event];
    }
    return event;
  }

  private turnTo(stream: string): void {
    const [current] = this.run;
    if (current?.stream === stream) return;
    if (current) this.interrupted.set(current.stream, this.run);
    this.run = this.interrupted.get(stream) ?? [];
    this.interrupted.delete(stream);
  }

  /** The command began before the checkpoint, or its start has not been kept. */
  private async reread({ stream, revision, envelope }: ChainEvent): Promise<ChainEvent[]> {
    const events: ChainEvent[] = [];
    for await (const page of pagesOf(this.store, stream, revision - envelope.index - 1, revision)) {
      await inSlices(page, (raw) => {
        const event = readEvent(raw);
        const before = events.at(-1);
        if (before) checkLink(before, event);
        events.push(event);
      });
    }
    if (events.length !== envelope.index + 1)
      throw new DamagedEvent(stream, revision, 'part of its command is missing');
    return events;
  }
}
