import type { Logger } from 'pino';
import { filter, interval, merge } from 'rxjs';
import { type Commit, StoreUnavailable } from '#event-store';
import { type ReadModels, ReadModelsBehind, sharedCall } from '#projections';

const EVERY_MS = 2000;

export interface BackgroundJob {
  readonly name: string;
  /** The commands that make it worth running before its time. */
  readonly wokenBy?: (commit: Commit) => boolean;
  /** Does whatever is due. It finds that in the log, since the run before may have been cut short, or on another node. */
  run(stopping: AbortSignal): Promise<void>;
}

/** Runs background work every few seconds, never two runs of one job at once, and finishes it before shutdown. */
export class BackgroundJobs {
  private readonly stopping = new AbortController();
  private readonly runners: (() => Promise<void>)[] = [];

  constructor(
    private readonly readModels: ReadModels,
    /** Throws while this node must not write. */
    private readonly requireReady: () => void,
    private readonly log: Logger,
  ) {}

  schedule(job: BackgroundJob): void {
    const run = sharedCall(() => this.attempt(job));
    const woken$ = this.readModels.commits$.pipe(filter((commit) => job.wokenBy?.(commit) ?? false));
    const subscription = merge(woken$, interval(EVERY_MS)).subscribe(() => void run());
    this.stopping.signal.addEventListener('abort', () => subscription.unsubscribe());
    this.runners.push(run);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.runners.map((run) => run()));
  }

  private async attempt(job: BackgroundJob): Promise<void> {
    if (this.stopping.signal.aborted) return;
    try {
      this.requireReady();
      await job.run(this.stopping.signal);
    } catch (error) {
      const passing = error instanceof StoreUnavailable || error instanceof ReadModelsBehind;
      this.log[passing ? 'debug' : 'error']({ err: error }, `${job.name} failed, and will be tried again`);
    }
  }
}
