import type { EventStore, Position, StoredEvent } from '#event-store';
import { type Commit, CommitReader, type OwnCommits } from '#journal';
import { kindOfStream, type Projection, type ProjectionWriter } from './projection';
import { type Checkpoint, isStorageFault, type ReadModelFile, UnusableFile } from './read-model-file';
import type { StoppedStream } from './status.types';

export interface Batch {
  readonly commits: readonly Commit[];
  /** The streams that this batch stopped. */
  readonly stopped: readonly StoppedStream[];
}

interface OpenWriter {
  readonly projection: Projection;
  readonly writer: ProjectionWriter;
}

/** Writes batches of events into one file. After an error it is spent: make another, which resumes from the file. */
export class Projector {
  private checkpoint: Checkpoint | undefined;
  private readonly stopped: Map<string, StoppedStream>;
  private readonly commitReader: CommitReader;
  private writers: OpenWriter[];

  constructor(
    private readonly store: EventStore,
    private readonly file: ReadModelFile,
    private readonly projections: readonly Projection[],
    own?: OwnCommits,
  ) {
    this.checkpoint = file.checkpoint();
    this.stopped = new Map(file.stoppedStreams().map((fault) => [fault.stream, fault]));
    this.commitReader = new CommitReader(store, { wants: (stream) => !this.stopped.has(stream), own });
    this.writers = this.openWriters();
  }

  get position(): Position | undefined {
    return this.checkpoint?.position;
  }

  get events(): number {
    return this.checkpoint?.events ?? 0;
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
    const last = events.at(-1);
    if (!last) return { commits: [], stopped: [] };
    const { commits, damage } = await this.commitReader.take(events);
    const { position, stream, revision, id } = last;
    const checkpoint = { position, stream, revision, id, events: this.events + events.length };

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
    let working = '';
    try {
      this.file.database.transaction(() => {
        for (const commit of commits) {
          const kind = kindOfStream(commit.stream);
          for (const { projection, writer } of this.writers) {
            working = projection.name;
            if (projection.streams.includes(kind)) writer.apply(commit);
          }
        }
        for (const { projection, writer } of this.writers) {
          working = projection.name;
          writer.flush?.();
        }
        close?.();
      })();
      return undefined;
    } catch (error) {
      if (isStorageFault(error)) throw error;
      this.writers = this.openWriters();
      return `the ${working} projection failed: ${String(error)}`;
    }
  }

  private openWriters(): OpenWriter[] {
    return this.projections.map((projection) => ({ projection, writer: projection.writer(this.file.database) }));
  }
}
