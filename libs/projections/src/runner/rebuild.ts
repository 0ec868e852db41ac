import type { EventStore, Position } from '#event-store';
import type { Projection } from './projection';
import { Projector } from './projector';
import { ReadModelFile, removeFile } from './read-model-file';
import type { RebuildStatus } from './status.types';

/** Builds a second file from the start of the log, beside the one that is being served. */
export class Rebuild {
  status: RebuildStatus = {
    state: 'running',
    events: 0,
    progress: 0,
    startedAt: new Date().toISOString(),
    endedAt: null,
    error: null,
  };

  constructor(
    private readonly store: EventStore,
    private readonly projections: readonly Projection[],
    readonly path: string,
  ) {}

  /** Leaves the file closed, and says how far it goes. */
  async build(expectedEvents: () => number, signal: AbortSignal): Promise<Position | undefined> {
    removeFile(this.path);
    const file = new ReadModelFile(this.path, this.projections);
    try {
      const projector = new Projector(this.store, file, this.projections);
      const noteProgress = () => {
        const { events } = projector;
        this.status = { ...this.status, events, progress: events / Math.max(events, expectedEvents(), 1) };
      };
      // The second pass takes in what was written during the first, which leaves next to nothing to catch up on.
      for (let pass = 0; pass < 2; pass += 1) await projector.catchUp(signal, noteProgress);
      signal.throwIfAborted();
      return projector.position;
    } finally {
      file.database.close();
    }
  }

  finish(): void {
    this.status = { ...this.status, state: 'finished', progress: 1, endedAt: new Date().toISOString() };
  }

  fail(error: unknown): void {
    this.status = { ...this.status, state: 'failed', error: String(error), endedAt: new Date().toISOString() };
    removeFile(this.path);
  }
}
