import { isGeneratorObject } from 'node:util/types';
import type { Database } from 'better-sqlite3';
import type { Stepwise } from '#engine';
import type { Commit } from '#event-store';
import { BATCH_EVENTS } from './batches';
import { kindOfStream, type Projection, type ProjectionWriter } from './projection';
import { isStorageFault } from './read-model-file';

/** A projection could not take an event. Unlike a fault of the file, this is the fault of one stream. */
export class ProjectionFailed extends Error {}

/** Every projection's writer. They remember what they have written, so after a rollback new ones are needed. */
export class Writers {
  private readonly open: readonly { readonly projection: Projection; readonly writer: ProjectionWriter }[];

  constructor(database: Database, projections: readonly Projection[]) {
    this.open = projections.map((projection) => ({ projection, writer: projection.writer(database) }));
  }

  /** Yields only within a long command, such as a whole fight. */
  *write(commits: readonly Commit[]): Stepwise<void> {
    let writing: Projection | undefined;
    try {
      for (const commit of commits) {
        const kind = kindOfStream(commit.stream);
        for (const { projection, writer } of this.open) {
          if (!projection.streams.includes(kind)) continue;
          if (commit.events.length > BATCH_EVENTS) yield;
          writing = projection;
          const steps = writer.apply(commit);
          if (isGeneratorObject(steps)) yield* steps;
        }
      }
      for (const { projection, writer } of this.open) {
        writing = projection;
        const steps = writer.flush?.();
        if (isGeneratorObject(steps)) yield* steps;
      }
    } catch (error) {
      if (isStorageFault(error)) throw error;
      throw new ProjectionFailed(`the ${writing?.name} projection failed: ${String(error)}`);
    }
  }
}
