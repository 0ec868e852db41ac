/** The revision of a stream that has no events yet. Revisions count from 0. */
export const NO_STREAM = -1;

/** The most that EventStoreDB takes in one append. Both adapters enforce it. */
export const MAX_APPEND_BYTES = 1_048_576;

/** A place in the whole log. It grows with every event, has gaps, and means nothing in another store. */
export type Position = bigint;

export interface NewEvent {
  /** A lower-case UUID, fixed before the first attempt: it is what makes a retry safe. */
  readonly id: string;
  readonly type: string;
  /** JSON text. The store keeps the bytes as they are and never parses them. */
  readonly data: string;
  /** JSON text, likewise. */
  readonly metadata: string;
}

export interface StoredEvent extends NewEvent {
  /** Without the deployment's prefix. */
  readonly stream: string;
  readonly revision: number;
  readonly position: Position;
}

/** Where the last event of an append was stored. */
export interface Appended {
  readonly revision: number;
  readonly position: Position;
}

export interface ReadOptions {
  /** The last revision that the reader already has. */
  readonly after?: number;
  readonly limit?: number;
}

export interface LogOptions {
  /** The position of the last event that the reader has finished with. */
  readonly after?: Position;
  readonly signal?: AbortSignal;
}

/** An append-only log of streams. Every call answers or throws `StoreUnavailable` within a few seconds. */
export interface EventStore {
  readonly kind: 'embedded' | 'eventstoredb';

  /**
   * Stores all of the events or none, durably, if the stream is at `expectedRevision`; otherwise throws
   * `RevisionConflict`. Repeating an append that was already stored succeeds and stores nothing.
   */
  append(stream: string, expectedRevision: number, events: readonly NewEvent[]): Promise<Appended>;

  /** A stream's events in order. A stream that does not exist is empty. */
  read(stream: string, options?: ReadOptions): Promise<StoredEvent[]>;

  /** Every stream's events in log order, a page at a time, at least up to the head as it was at the call. */
  scan(options?: LogOptions): AsyncIterable<readonly StoredEvent[]>;

  /**
   * Like `scan`, but it goes on with new events until the signal aborts, and rides out outages by itself.
   * No event is missed or repeated. A page can end in the middle of an append.
   */
  subscribe(options: LogOptions & { readonly signal: AbortSignal }): AsyncIterable<readonly StoredEvent[]>;

  /** The position of this deployment's newest event, if it has any. */
  head(): Promise<Position | undefined>;

  close(): Promise<void>;
}
