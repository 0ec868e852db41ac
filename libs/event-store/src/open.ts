import { resolve } from 'node:path';
import { CommitThread } from './embedded/commit-thread';
import { openForReading, openForWriting } from './embedded/database';
import { EmbeddedStore } from './embedded/embedded-store';
import { StoreMisconfigured } from './errors';
import { EventStoreDbStore } from './eventstoredb/eventstoredb-store';
import type { EventStore } from './port';

export const DEFAULT_STREAM_PREFIX = 'encounter-log';

/** No colon: it ends the prefix in a stream's full name, so that `guild` never takes in the streams of `guild-two`. */
const STREAM_PREFIX = /^[A-Za-z0-9][\w.-]{0,99}$/;

export interface StoreOptions {
  /** An `esdb://` connection string. Without one, the embedded store in `dataDir`. */
  readonly url?: string | undefined;
  readonly dataDir: string;
  readonly streamPrefix?: string | undefined;
  /** Read an embedded store beside the service that is writing it. */
  readonly readOnly?: boolean;
  /** Told when a subscription loses its connection, and when it has it again. */
  readonly warn?: (message: string) => void;
}

/** Throws `StoreMisconfigured`. EventStoreDB is not contacted until the first call. */
export function openEventStore(options: StoreOptions): EventStore {
  const prefix = options.streamPrefix || DEFAULT_STREAM_PREFIX;
  if (!STREAM_PREFIX.test(prefix)) {
    throw new StoreMisconfigured(
      `STREAM_PREFIX must be up to 100 letters, digits, "-", "_" or ".", starting with a letter or digit, not "${prefix}".`,
    );
  }
  if (options.url) return new EventStoreDbStore({ url: options.url, prefix, warn: options.warn });
  if (options.readOnly) return new EmbeddedStore(openForReading(options.dataDir), prefix);
  const file = openForWriting(options.dataDir);
  return new EmbeddedStore(file, prefix, new CommitThread(resolve(file.database.name), prefix));
}
