import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { openFile } from './database';
import { EventTable, type Append, type Outcome } from './event-table';

/** Makes one transaction of some appends. It is given one batch at a time. */
export interface Committer {
  commit(appends: readonly Append[]): readonly Outcome[] | Promise<readonly Outcome[]>;
  close?(): Promise<void>;
}

interface Assignment {
  readonly eventsFile: string;
  readonly prefix: string;
}

type Report = { readonly outcomes: readonly Outcome[] } | { readonly failure: string };

/** Run from TypeScript sources, there is no script for a thread to load. */
export const CAN_COMMIT_IN_THREAD = __filename.endsWith('.js');

/** Commits on a connection of its own, so that requests are served while the disk syncs. */
export class CommitThread implements Committer {
  private thread: Worker | undefined;
  private hear: (report: Report) => void = () => undefined;

  constructor(private readonly assignment: Assignment) {}

  commit(appends: readonly Append[]): Promise<readonly Outcome[]> {
    const thread = (this.thread ??= this.start());
    return new Promise((resolve, reject) => {
      this.hear = (report) => {
        thread.unref();
        if ('failure' in report) reject(new Error(report.failure));
        else resolve(report.outcomes);
      };
      // The process stays up for a commit, and not for an idle thread.
      thread.ref();
      thread.postMessage(appends.map(bare));
    });
  }

  async close(): Promise<void> {
    const { thread } = this;
    if (!thread) return;
    thread.ref();
    thread.postMessage(null);
    await new Promise((resolve) => thread.once('exit', resolve));
  }

  private start(): Worker {
    const thread = new Worker(__filename, { workerData: this.assignment });
    thread.on('message', (report: Report) => this.hear(report));
    // The next commit starts another.
    thread.on('error', ({ message }: Error) => {
      this.thread = undefined;
      this.hear({ failure: message });
    });
    return thread;
  }
}

/** Callers' objects may carry much more, which would all be copied to the thread. */
function bare({ stream, expectedRevision, events }: Append): Append {
  return {
    stream,
    expectedRevision,
    events: events.map(({ id, type, data, metadata }) => ({ id, type, data, metadata })),
  };
}

function takeBatches({ eventsFile, prefix }: Assignment): void {
  const database = openFile(eventsFile, false);
  const table = new EventTable(database, prefix);
  parentPort?.on('message', (appends: readonly Append[] | null) => {
    if (appends === null) {
      database.close();
      return parentPort?.close();
    }
    let report: Report;
    try {
      report = { outcomes: table.commit(appends) };
    } catch (error) {
      report = { failure: error instanceof Error ? error.message : String(error) };
    }
    parentPort?.postMessage(report);
  });
}

if (!isMainThread && require.main === module) takeBatches(workerData as Assignment);
