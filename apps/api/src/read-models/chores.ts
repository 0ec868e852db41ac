import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import { filter, interval, merge } from 'rxjs';
import { type Commit, StoreUnavailable } from '#event-store';
import { ReadModels, ReadModelsBehind, sharedCall } from '#projections';
import { ServerKeyCheck } from '../settings/server-key-check';
import { LOGGER } from '../tokens';

const EVERY_MS = 2000;

export interface Chore {
  readonly name: string;
  /** The commands that make it worth running before its time. */
  readonly wokenBy?: (commit: Commit) => boolean;
  /** Does whatever is due. It finds that in the log, since the run before may have been cut short, or on another node. */
  run(stopping: AbortSignal): Promise<void>;
}

/** Runs background work every few seconds, never two runs of one chore at once, and finishes it before shutdown. */
@Injectable()
export class Chores implements OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readonly runners: (() => Promise<void>)[] = [];

  constructor(
    private readonly readModels: ReadModels,
    private readonly serverKeyCheck: ServerKeyCheck,
    @Inject(LOGGER) private readonly log: Logger,
  ) {}

  schedule(chore: Chore): void {
    const run = sharedCall(() => this.attempt(chore));
    const woken$ = this.readModels.commits$.pipe(filter((commit) => chore.wokenBy?.(commit) ?? false));
    const subscription = merge(woken$, interval(EVERY_MS)).subscribe(() => void run());
    this.stopping.signal.addEventListener('abort', () => subscription.unsubscribe());
    this.runners.push(run);
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.runners.map((run) => run()));
  }

  private async attempt(chore: Chore): Promise<void> {
    if (this.stopping.signal.aborted) return;
    try {
      this.serverKeyCheck.requirePassed();
      await chore.run(this.stopping.signal);
    } catch (error) {
      const passing = error instanceof StoreUnavailable || error instanceof ReadModelsBehind;
      this.log[passing ? 'debug' : 'error']({ err: error }, `${chore.name} failed, and will be tried again`);
    }
  }
}
