import {
  type Commit,
  CommitReader,
  type EventStore,
  type OwnCommits,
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
  readonly commits: readonly Commit[];
  /** The streams that this batch stopped. */
  readonly stopped: readonly StoppedStream[];
}

/** Writes batches of events into one file. After an error it is spent: make another, which resumes from the file. */
export class Projector {
  private checkpoint: Checkpoint | undefined;
  private readonly stopped: Map<string, StoppedStream>;
  private readonly commitReader: CommitReader;
  private writers: Writers;
  /** Read since the checkpoint, in a transaction that is still open. */
  private uncommitted = 0;

  constructor(
    private readonly store: EventStore,
    private readonly file: ReadModelFile,
    private readonly projections: readonly Projection[],
    own?: OwnCommits,
  ) {
    this.checkpoint = file.checkpoint();
    this.stopped = new Map(file.stoppedStreams().map((fault) => [fault.stream, fault]));
    this.commitReader = this.openReader(own);
    this.writers = new Writers(file.database, projections);
  }

  get position(): Position | undefined {
    return this.checkpoint?.position;
  }

  get events(): number {
    return (this.checkpoint?.events ?? 0) + this.uncommitted;
  }

  /** False in the midst of a backlog, while some rows may yet be rolled back. */
  get isSettled(): boolean {
    return this.uncommitted === 0;
  }

  get stoppedStreams(): StoppedStream[] {
    return [...this.stopped.values()];
  }

  /** A restore, a wiped database or another prefix would otherwise be followed from a meaningless position. */
  async checkSameStore(): Promise<void> {
    if (!this.checkpoint) return;
    const { stream, revision, id, position } = this.checkpoint;
    const [event] = await this.store.read(stream, { after: revision - 1, limit: 1 });
    if (event?.id !== id || event.position !== position) throw new UnusableFile('it was built from another store');
  }

  /** One transaction holds the rows and the checkpoint, so each command is applied exactly once. */
  async apply(events: readonly StoredEvent[]): Promise<Batch> {
    const checkpoint = advanced(this.checkpoint, events);
    if (!checkpoint) return { commits: [], stopped: [] };
    const { commits, damage } = await this.commitReader.take(events);

    const stopped: StoppedStream[] = damage.map(({ stream, revision, reason }) => ({ stream, revision, reason }));
    const close = () => {
      for (const fault of stopped) this.file.saveStopped(fault);
      this.file.saveCheckpoint(checkpoint);
    };
    // The whole batch at once; only if that fails, a command at a time, to find the streams at fault.
    if (this.attempt(commits, close) !== undefined) {
      this.file.database.transaction(() => {
        stopped.push(...this.writeSingly(commits));
        close();
      })();
    }
    this.checkpoint = checkpoint;
    for (const fault of stopped) this.stopped.set(fault.stream, fault);
    return { commits, stopped };
  }

  /** Reads to the end of the log, many batches to a transaction. `position` moves only as those commit. */
  async catchUp(signal: AbortSignal, onBatch: (batch: Batch) => void): Promise<void> {
    const backlog = () => batchesOf(this.store.scan({ after: this.position, signal }));
    for (;;) {
      const trouble = await this.hurryThrough(backlog(), onBatch);
      if (!trouble) return onBatch({ commits: [], stopped: [] });
      this.writers = new Writers(this.file.database, this.projections);
      for await (const events of backlog()) {
        onBatch(await this.apply(events));
        if (this.events >= trouble.events) break;
      }
    }
  }

  /** At the first bad event it goes back to its last commit, and says how far it had read. */
  private async hurryThrough(
    batches: AsyncIterable<readonly StoredEvent[]>,
    onBatch: (batch: Batch) => void,
  ): Promise<Checkpoint | undefined> {
    const { database } = this.file;
    const reader = this.openReader();
    let reached: Checkpoint | undefined;
    let written = this.checkpoint;
    const keepWritten = () => {
      if (written && database.inTransaction) this.commit(written);
    };
    try {
      for await (const events of batches) {
        reached = advanced(written, events);
        const { commits, damage } = await reader.take(events);
        if (damage.length > 0) return reached;
        if (!database.inTransaction) database.exec('BEGIN');
        this.uncommitted += events.length;
        this.writers.write(commits);
        written = reached;
        if (this.uncommitted >= BACKLOG_EVENTS_A_COMMIT) keepWritten();
        onBatch({ commits, stopped: [] });
      }
      keepWritten();
      return undefined;
    } catch (error) {
      if (error instanceof ProjectionFailed) return reached;
      // Otherwise a store that drops out now and then could keep a node from ever catching up.
      if (error instanceof StoreUnavailable) keepWritten();
      throw error;
    } finally {
      if (database.inTransaction) database.exec('ROLLBACK');
      this.uncommitted = 0;
    }
  }

  private commit(checkpoint: Checkpoint): void {
    this.file.saveCheckpoint(checkpoint);
    this.file.database.exec('COMMIT');
    this.checkpoint = checkpoint;
    this.uncommitted = 0;
  }

  private writeSingly(commits: readonly Commit[]): StoppedStream[] {
    const faults = new Map<string, StoppedStream>();
    for (const commit of commits) {
      const { stream, revision } = commit;
      const reason = faults.has(stream) ? undefined : this.attempt([commit]);
      if (reason !== undefined) faults.set(stream, { stream, revision, reason });
    }
    return [...faults.values()];
  }

  /** Writes all of the commands, or none and says why. */
  private attempt(commits: readonly Commit[], close?: () => void): string | undefined {
    try {
      this.file.database.transaction(() => {
        this.writers.write(commits);
        close?.();
      })();
      return undefined;
    } catch (error) {
      if (!(error instanceof ProjectionFailed)) throw error;
      this.writers = new Writers(this.file.database, this.projections);
      return error.message;
    }
  }

  private openReader(own?: OwnCommits): CommitReader {
    return new CommitReader(this.store, { wants: (stream) => !this.stopped.has(stream), own });
  }
}

function advanced(checkpoint: Checkpoint | undefined, events: readonly StoredEvent[]): Checkpoint | undefined {
  const last = events.at(-1);
  if (!last) return checkpoint;
  const { position, stream, revision, id } = last;
  return { position, stream, revision, id, events: (checkpoint?.events ?? 0) + events.length };
}
