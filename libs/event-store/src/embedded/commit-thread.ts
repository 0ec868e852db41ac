import { Piscina } from 'piscina';
import type { CommitTask, PackedAppend } from './commit-worker';
import type { Append, AppendResult } from './event-table';

/** Stores a batch of appends in one transaction. */
export interface Committer {
  /** A batch that reaches this size is handed over at once, without waiting for others to join it. */
  readonly fullBatch?: number;
  commit(appends: readonly Append[]): readonly AppendResult[] | Promise<readonly AppendResult[]>;
  close?(): Promise<void>;
}

/**
 * Commits on a connection of its own, so that requests are served while the disk syncs. The `embedded` benchmark is
 * 22% slower without it, even on a disk that syncs in 0.1 ms.
 */
export class CommitThread implements Committer {
  /** Were a whole burst of requests handed over together, each thread would stand idle while the other worked. */
  readonly fullBatch = 16;
  private readonly pool = new Piscina<CommitTask, AppendResult[]>({
    filename: require.resolve('./commit-worker'),
    minThreads: 1,
    maxThreads: 1,
    recordTiming: false,
  });

  constructor(
    private readonly path: string,
    private readonly prefix: string,
  ) {}

  commit(appends: readonly Append[]): Promise<AppendResult[]> {
    return this.pool.run({ path: this.path, prefix: this.prefix, appends: appends.map(packed) });
  }

  async close(): Promise<void> {
    await this.pool.run({ path: this.path, close: true });
    await this.pool.destroy();
  }
}

function packed({ stream, expectedRevision, events }: Append): PackedAppend {
  return [stream, expectedRevision, events.map(({ id, type, data, metadata }) => [id, type, data, metadata])];
}
