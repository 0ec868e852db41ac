import type { Database } from 'better-sqlite3';
import type { Stepwise } from '#engine';
import type { Commit } from '#event-store';

/** One command can be a whole fight, so a writer that has work to do for each event gives it stepwise. */
export interface ProjectionWriter {
  /** Takes one whole command, in log order, inside a transaction. Throwing stops that command's stream. */
  apply(commit: Commit): Stepwise<void> | void;
  /** Called after each batch, for a writer that gathers its changes and writes each row once. */
  flush?(): Stepwise<void> | void;
}

/**
 * A read model: some tables, and how they follow from the log. All of them share one SQLite file and one checkpoint,
 * so a query may join another projection's tables. `writer` and `reader` are called again whenever the file is
 * replaced, and `writer` also after a rollback: what they keep in memory belongs in their closures.
 */
export interface Projection<Queries = unknown> {
  readonly name: string;
  /** Raise it when the schema or the meaning of a row changes: the next start then rebuilds. */
  readonly version: number;
  /** The kinds of stream that it follows: `encounter` takes in `encounter` and every `encounter-<id>`. */
  readonly streams: readonly string[];
  readonly schema: string;
  writer(database: Database): ProjectionWriter;
  reader(database: Database): Queries;
}

export function kindOfStream(stream: string): string {
  const dash = stream.indexOf('-');
  return dash < 0 ? stream : stream.slice(0, dash);
}

export function idOfStream(stream: string): string {
  return stream.slice(stream.indexOf('-') + 1);
}
