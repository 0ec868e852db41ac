import type { Database } from 'better-sqlite3';
import type { Commit } from '#event-store';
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

  write(commits: readonly Commit[]): void {
    for (const commit of commits) {
      const kind = kindOfStream(commit.stream);
      this.each((writer, { streams }) => streams.includes(kind) && writer.apply(commit));
    }
    this.each((writer) => writer.flush?.());
  }

  private each(work: (writer: ProjectionWriter, projection: Projection) => unknown): void {
    for (const { projection, writer } of this.open) {
      try {
        work(writer, projection);
      } catch (error) {
        if (isStorageFault(error)) throw error;
        throw new ProjectionFailed(`the ${projection.name} projection failed: ${String(error)}`);
      }
    }
  }
}
