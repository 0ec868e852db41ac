import { setTimeout as delay } from 'node:timers/promises';
import { type Observable, Subject } from 'rxjs';
import type { CommitCache, EventStore, Position } from '#event-store';
import { BATCH_EVENTS } from './batches';
import type { Projection } from './projection';
import { type Batch, EMPTY_BATCH, Projector } from './projector';
import { isUnusableFile, ReadModelFile, removeFile, replaceFile } from './read-model-file';

const RETRY_MS = 500;

export interface Log {
  warn(message: string): void;
  error(message: string): void;
}

export interface FollowerOptions {
  readonly store: EventStore;
  readonly path: string;
  readonly projections: readonly Projection[];
  readonly log: Log;
  readonly commitCache?: CommitCache | undefined;
  /** Called after a small batch. The longer it takes, the more commands share the next transaction. */
  readonly gather: () => Promise<unknown>;
}

/** An open file, and how far it has got. */
export interface Generation {
  readonly file: ReadModelFile;
  readonly projector: Projector;
}

/** Keeps one file following the log until it is stopped, whatever happens to the file or the store. */
export class Follower {
  current: Generation | undefined;
  /** What last went wrong, until a batch has been written again. */
  failure: string | null = null;
  private readonly applied = new Subject<Batch>();
  /** Emits after each batch, and with no commits when a file has been opened. */
  readonly batches$: Observable<Batch> = this.applied;
  private interruption = new AbortController();
  /** What to do to the file between closing it and opening it again. */
  private mend: (() => void) | undefined;
  private integrityKnown = false;
  private stopped = false;
  private running: Promise<void> | undefined;

  constructor(private readonly options: FollowerOptions) {}

  get position(): Position | undefined {
    return this.current?.projector.position;
  }

  start(): void {
    this.running ??= this.run();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.interrupt();
    await this.running;
    this.applied.complete();
  }

  discard(cause: unknown): void {
    const reason = cause instanceof Error ? cause.message : String(cause);
    this.options.log.warn(`Rebuilding ${this.options.path} from the log: ${reason}.`);
    this.mend ??= () => removeFile(this.options.path);
    this.interrupt();
  }

  switchTo(replacement: string): void {
    this.mend = () => replaceFile(this.options.path, replacement);
    this.interrupt();
  }

  private interrupt(): void {
    this.current = undefined;
    this.interruption.abort();
  }

  private async run(): Promise<void> {
    while (!this.stopped) {
      this.interruption = new AbortController();
      const { signal } = this.interruption;
      try {
        await this.follow(signal);
      } catch (error) {
        if (isUnusableFile(error)) this.discard(error);
        else this.fail(error);
      }
      await delay(RETRY_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  private fail(error: unknown): void {
    if (this.failure !== String(error)) this.options.log.error(`The read models are stalled: ${String(error)}`);
    this.failure = String(error);
  }

  private report(batch: Batch, { isSettled }: Projector): void {
    if (isSettled) this.failure = null;
    this.applied.next(batch);
  }

  private async follow(signal: AbortSignal): Promise<void> {
    const { store, path, projections, commitCache, gather } = this.options;
    const { mend } = this;
    this.mend = undefined;
    mend?.();

    const file = new ReadModelFile(path, projections);
    try {
      if (!this.integrityKnown) file.checkIntegrity();
      this.integrityKnown = true;
      const projector = new Projector(store, file, projections, commitCache);
      await projector.checkSameStore();
      if (signal.aborted) return;
      this.current = { file, projector };
      this.applied.next(EMPTY_BATCH);

      await projector.catchUp(signal, (batch) => this.report(batch, projector));
      await projector.follow(signal, async (batch) => {
        this.report(batch, projector);
        if (!signal.aborted && batch.events < BATCH_EVENTS / 2) await gather();
      });
    } finally {
      this.current = undefined;
      file.database.close();
    }
  }
}
