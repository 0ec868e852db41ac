import {
  type Commit,
  type CommitCache,
  CommitReader,
  type EventStore,
  inTurns,
  type Position,
  type StoredEvent,
  StoreUnavailable,
} from '#event-store';
import { BACKLOG_EVENTS_A_COMMIT, batchesOf } from './batches';
import type { Projection } from './projection';
import { type Checkpoint, type ReadModelFile, UnusableFile } from './read-model-file';
import type { StoppedStream } from './status.types';
import { ProjectionFailed, Writers } from './writers';

export interface Batch {
  readonly events: number;
  readonly commits: readonly Commit[];
  /** The streams that this batch stopped. */
  readonly stopped: readonly StoppedStream[];
}

export const EMPTY_BATCH: Batch = { events: 0, commits: [], stopped: [] };

/** The next batch waits for it. */
type BatchListener = (batch: Batch) => void | Promise<void>;

/**
 * Writes the log into one file. A transaction holds rows together with their checkpoint, so each command is applied
 * exactly once. After an error, close the file, which rolls back: a new projector resumes from the checkpoint.
 */
export class Projector {
  private committed: Checkpoint | undefined;
  /** Ahead of `committed` while a transaction is open. */
  private written: Checkpoint | undefined;
  private readonly stopped: Map<string, StoppedStream>;
  private readonly commitReader: CommitReader;
  private writers: Writers;

  constructor(
    private readonly store: EventStore,
    private readonly file: ReadModelFile,
    private readonly projections: readonly Projection[],
    commitCache?: CommitCache,
  ) {
    this.written = this.committed = file.checkpoint();
    this.stopped = new Map(file.stoppedStreams().map((fault) => [fault.stream, fault]));
    this.commitReader = new CommitReader(store, { wants: (stream) => !this.stopped.has(stream), commitCache });
    this.writers = new Writers(file.database, projections);
  }

  get position(): Position | undefined {
    return this.committed?.position;
  }

  get events(): number {
    return this.written?.events ?? 0;
  }

  /** False in the midst of a backlog or a long command, while some rows may yet be rolled back. */
  get isSettled(): boolean {
    return this.written === this.committed && !this.file.database.inTransaction;
  }

  get stoppedStreams(): StoppedStream[] {
    return [...this.stopped.values()];
  }

  /** A restore, a wiped database or another prefix would otherwise be followed from a meaningless position. */
  async checkSameStore(): Promise<void> {
    if (!this.committed) return;
    const { stream, revision, id, position } = this.committed;
    const [event] = await this.store.read(stream, { after: revision - 1, limit: 1 });
    if (event?.id !== id || event.position !== position) throw new UnusableFile('it was built from another store');
  }

  /** Reads to the end of the log, many batches to a transaction. */
  catchUp(signal: AbortSignal, onBatch: BatchListener): Promise<void> {
    return this.project(this.store.scan({ after: this.position, signal }), BACKLOG_EVENTS_A_COMMIT, onBatch);
  }

  /** Commits each batch as it comes, until the signal aborts. */
  follow(signal: AbortSignal, onBatch: BatchListener): Promise<void> {
    return this.project(this.store.subscribe({ after: this.position, signal }), 1, onBatch);
  }

  private async project(pages: AsyncIterable<readonly StoredEvent[]>, eventsACommit: number, onBatch: BatchListener) {
    try {
      for await (const events of batchesOf(pages)) {
        const batch = await this.write(events);
        if (this.events - (this.committed?.events ?? 0) >= eventsACommit) this.commit();
        await onBatch(batch);
      }
    } catch (error) {
      // Otherwise a store that drops out now and then could keep a node from ever catching up.
      if (error instanceof StoreUnavailable) this.commit();
      throw error;
    }
    this.commit();
    await onBatch(EMPTY_BATCH);
  }

  private async write(events: readonly StoredEvent[]): Promise<Batch> {
    const last = events.at(-1);
    if (!last) return EMPTY_BATCH;
    const { commits, damage } = await this.commitReader.take(events);
    if (this.isSettled) this.file.database.exec('BEGIN');

    const stopped: StoppedStream[] = damage.map(({ stream, revision, reason }) => ({ stream, revision, reason }));
    if ((await this.attempt(commits)) !== undefined) stopped.push(...(await this.findFaults(commits)));
    for (const fault of stopped) {
      this.file.saveStopped(fault);
      this.stopped.set(fault.stream, fault);
    }
    const { position, stream, revision, id } = last;
    this.written = { position, stream, revision, id, events: this.events + events.length };
    return { events: events.length, commits, stopped };
  }

  private commit(): void {
    if (!this.written || this.isSettled) return;
    this.file.saveCheckpoint(this.written);
    this.file.database.exec('COMMIT');
    this.committed = this.written;
  }

  /** A batch that failed is written again a command at a time, so that only the streams at fault are stopped. */
  private async findFaults(commits: readonly Commit[]): Promise<StoppedStream[]> {
    const faults = new Map<string, StoppedStream>();
    for (const commit of commits) {
      const { stream, revision } = commit;
      const reason = faults.has(stream) ? undefined : await this.attempt([commit]);
      if (reason !== undefined) faults.set(stream, { stream, revision, reason });
    }
    return [...faults.values()];
  }

  /** Writes all of the commands, or none and says why. */
  private async attempt(commits: readonly Commit[]): Promise<string | undefined> {
    const { database } = this.file;
    database.exec('SAVEPOINT attempt');
    try {
      await inTurns(this.writers.write(commits));
      database.exec('RELEASE attempt');
      return undefined;
    } catch (error) {
      if (!(error instanceof ProjectionFailed)) throw error;
      database.exec('ROLLBACK TO attempt; RELEASE attempt');
      this.writers = new Writers(database, this.projections);
      return error.message;
    }
  }
}
