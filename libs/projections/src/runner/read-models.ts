import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { filter, firstValueFrom, map, type Observable, race, Subject, takeUntil, timer } from 'rxjs';
import type { Commit, CommitCache, EventStore, Position } from '#event-store';
import { DamagedEvent } from '#evidence';
import { Refusal } from '#refusal';
import { Follower, type Generation, type Log } from './follower';
import type { Projection } from './projection';
import type { Batch } from './projector';
import { isUnusableFile, READ_MODELS_FILE } from './read-model-file';
import { Rebuild } from './rebuild';
import { sharedCall } from './shared-call';
import type { ReadModelStatus } from './status.types';

/** How long a small batch waits for more, unless a query is waiting. It is also the most that a live stream lags. */
const GATHER_MS = 100;
const PATIENCE_MS = 5000;
const START_OF_LOG = -1n;

export interface ReadModelOptions {
  readonly store: EventStore;
  readonly directory: string;
  readonly projections: readonly Projection[];
  readonly log: Log;
  /** What this node's repository stores, which then need not be parsed and checked again. */
  readonly commitCache?: CommitCache;
}

export class ReadModelsBehind extends Refusal {
  constructor() {
    super('unavailable', 'The read models are catching up with the log. Try again shortly.', { retryAfterSeconds: 1 });
  }
}

/** This node's read models: it keeps them current, answers queries from them, and rebuilds them. */
export class ReadModels {
  private readonly committed = new Subject<Commit>();
  /** Each whole command, from any node, as the read models take it in. For live delivery only: it is not durable. */
  readonly commits$: Observable<Commit> = this.committed;
  private readonly follower: Follower;
  private readonly head: () => Promise<Position | undefined>;
  private readonly readers = new WeakMap<Generation, Map<Projection, unknown>>();
  private readonly stopping = new AbortController();
  private readonly waitBegan = new Subject<void>();
  private waiting = 0;
  private announced = START_OF_LOG;
  private freshAt = Date.now();
  private latestRebuild: Rebuild | undefined;
  private rebuilding: Promise<void> | undefined;

  constructor(private readonly options: ReadModelOptions) {
    this.head = sharedCall(() => options.store.head());
    const path = join(options.directory, READ_MODELS_FILE);
    this.follower = new Follower({ ...options, path, gather: () => this.gather() });
    this.follower.batches$.subscribe((batch) => this.announce(batch));
  }

  start(): void {
    this.follower.start();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.follower.stop();
    await this.rebuilding;
    this.committed.complete();
  }

  /** Waits for everything that any node had stored before this call. Throws `ReadModelsBehind` if that takes long. */
  async caughtUp(patienceMs = PATIENCE_MS): Promise<void> {
    await this.reach(await this.head(), patienceMs);
  }

  /** Answers from rows that hold everything stored before this call, so whoever has just written reads their write. */
  async query<Queries, Answer>(projection: Projection<Queries>, ask: (queries: Queries) => Answer): Promise<Answer> {
    const head = await this.head();
    for (let attempt = 1; ; attempt += 1) {
      const generation = await this.reach(head, PATIENCE_MS);
      try {
        if (generation === this.follower.current && generation.projector.isSettled)
          return ask(this.readerOf(generation, projection));
      } catch (error) {
        if (!isUnusableFile(error) || attempt > 1) throw error;
        this.follower.discard(error);
      }
    }
  }

  /** Throws `DamagedEvent` if this stream has been stopped, so that its rows are not passed off as current. */
  requireFollowed(stream: string): void {
    const fault = this.follower.current?.projector.stoppedStreams.find((stopped) => stopped.stream === stream);
    if (fault) throw new DamagedEvent(stream, fault.revision, fault.reason);
  }

  /** Builds new read models while the old ones serve, then switches. It never rejects: `status` says how it went. */
  rebuild(): Promise<void> {
    return (this.rebuilding ??= this.runRebuild().finally(() => (this.rebuilding = undefined)));
  }

  /** Answers even when the store does not. */
  async status(): Promise<ReadModelStatus> {
    const head = await this.head().catch(() => null);
    const { current, position, failure } = this.follower;
    const caughtUp = head !== null && this.holds(head);
    const error = head === null ? 'The event store does not answer.' : caughtUp ? null : failure;
    if (caughtUp) this.freshAt = Date.now();
    return {
      state: error !== null ? 'failing' : caughtUp ? 'live' : 'catching-up',
      error,
      projections: this.options.projections.map(({ name, version }) => ({ name, version })),
      position: position?.toString() ?? null,
      head: head?.toString() ?? null,
      events: current?.projector.events ?? 0,
      lagSeconds: caughtUp ? 0 : Math.max(0, Date.now() - this.freshAt) / 1000,
      stopped: current?.projector.stoppedStreams ?? [],
      rebuild: this.latestRebuild?.status ?? null,
    };
  }

  private async runRebuild(): Promise<void> {
    const { store, projections, directory, log } = this.options;
    const rebuild = new Rebuild(store, projections, join(directory, `next-${READ_MODELS_FILE}`));
    this.latestRebuild = rebuild;
    try {
      const position = await rebuild.build(() => this.follower.current?.projector.events ?? 0, this.stopping.signal);
      // Switching to a file that is ahead would keep the commands in between out of the live feed.
      await this.reach(position, PATIENCE_MS).catch(() => log.warn('The old read models were behind the new.'));
      this.stopping.signal.throwIfAborted();
      this.follower.switchTo(rebuild.path);
      await this.reach(position, PATIENCE_MS);
      rebuild.finish();
    } catch (error) {
      if (!this.stopping.signal.aborted) log.error(`The rebuild failed: ${String(error)}`);
      rebuild.fail(error);
    }
  }

  private holds(position: Position | undefined): boolean {
    const { current, position: reached = START_OF_LOG } = this.follower;
    return current?.projector.isSettled === true && reached >= (position ?? START_OF_LOG);
  }

  private async reach(position: Position | undefined, patienceMs: number): Promise<Generation> {
    if (this.follower.current && this.holds(position)) return this.follower.current;
    this.waiting += 1;
    this.waitBegan.next();
    const reached$ = this.follower.batches$.pipe(
      filter(() => this.holds(position)),
      map(() => this.follower.current),
      takeUntil(timer(patienceMs)),
    );
    const generation = await firstValueFrom(reached$, { defaultValue: undefined });
    this.waiting -= 1;
    if (!generation) throw new ReadModelsBehind();
    return generation;
  }

  /** Lets new events gather for a moment, unless somebody is waiting for them. */
  private async gather(): Promise<void> {
    // Those whom the last batch satisfied need a turn to leave.
    await nextTurn();
    if (this.waiting === 0) await firstValueFrom(race(timer(GATHER_MS), this.waitBegan));
  }

  private announce({ commits, stopped }: Batch): void {
    for (const { stream, revision, reason } of stopped) {
      this.options.log.error(`The read models have stopped following ${stream} at event ${revision}: ${reason}.`);
    }
    for (const commit of commits) {
      // A rebuild goes over old commands again.
      if (commit.position <= this.announced) continue;
      this.announced = commit.position;
      this.committed.next(commit);
    }
    const last = commits.at(-1);
    if (last) this.freshAt = Date.parse(last.time);
  }

  private readerOf<Queries>(generation: Generation, projection: Projection<Queries>): Queries {
    const readers = this.readers.get(generation) ?? new Map<Projection, unknown>();
    this.readers.set(generation, readers);
    if (!readers.has(projection)) readers.set(projection, projection.reader(generation.file.database));
    return readers.get(projection) as Queries;
  }
}
