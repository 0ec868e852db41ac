import {
  isMainThread,
  type MessagePort,
  parentPort,
  receiveMessageOnPort,
  Worker,
  workerData,
} from 'node:worker_threads';
import type { NewEvent } from '../port';
import { openFile } from './database';
import { EventTable, type Append, type AppendResult } from './event-table';

/** Stores batches of appends, and answers them in the order in which they were given. */
export interface Committer {
  /** A batch that reaches this size is handed over at once, without waiting for others to join it. */
  readonly fullBatch?: number;
  commit(appends: readonly Append[]): readonly AppendResult[] | Promise<readonly AppendResult[]>;
  close?(): Promise<void>;
}

interface Assignment {
  readonly eventsFile: string;
  readonly prefix: string;
}

/** Lists cross to a thread faster than objects do, and leave behind whatever else a caller's objects carry. */
type Packed = [stream: string, expectedRevision: number, fieldsOfEvents: string[]];
/** Null asks the thread to close. */
type Order = readonly Packed[] | null;
type Report = { readonly results: readonly AppendResult[] } | { readonly failure: string };

/** Run from TypeScript sources, there is no script for a thread to load. */
export const CAN_COMMIT_IN_THREAD = __filename.endsWith('.js');

/** Commits on a connection of its own, so that requests are served while the disk syncs. */
export class CommitThread implements Committer {
  /** Were a whole burst of requests handed over together, each thread would stand idle while the other worked. */
  readonly fullBatch = 16;
  private thread: Worker | undefined;
  private readonly listeners: ((report: Report) => void)[] = [];

  constructor(private readonly assignment: Assignment) {}

  commit(appends: readonly Append[]): Promise<readonly AppendResult[]> {
    const thread = (this.thread ??= this.start());
    return new Promise((resolve, reject) => {
      this.listeners.push((report) =>
        'failure' in report ? reject(new Error(report.failure)) : resolve(report.results),
      );
      // The process stays up for a commit, and not for an idle thread.
      thread.ref();
      thread.postMessage(appends.map(pack) satisfies Order);
    });
  }

  async close(): Promise<void> {
    const { thread } = this;
    if (!thread) return;
    thread.ref();
    thread.postMessage(null satisfies Order);
    await new Promise((resolve) => thread.once('exit', resolve));
  }

  private start(): Worker {
    const thread = new Worker(__filename, { workerData: this.assignment });
    thread.on('message', (report: Report) => {
      this.listeners.shift()?.(report);
      if (this.listeners.length === 0) thread.unref();
    });
    // The next commit starts another.
    thread.on('error', ({ message }: Error) => {
      this.thread = undefined;
      thread.removeAllListeners('message');
      for (const hear of this.listeners.splice(0)) hear({ failure: message });
    });
    return thread;
  }
}

function pack({ stream, expectedRevision, events }: Append): Packed {
  const fields: string[] = [];
  for (const { id, type, data, metadata } of events) fields.push(id, type, data, metadata);
  return [stream, expectedRevision, fields];
}

function unpack([stream, expectedRevision, fields]: Packed): Append {
  const events: NewEvent[] = [];
  for (let at = 0; at < fields.length; at += 4) {
    const [id = '', type = '', data = '', metadata = ''] = fields.slice(at, at + 4);
    events.push({ id, type, data, metadata });
  }
  return { stream, expectedRevision, events };
}

/** The batches that came during one transaction share the next, however slow the disk. */
function takeOrders(port: MessagePort, { eventsFile, prefix }: Assignment): void {
  const database = openFile(eventsFile, false);
  const table = new EventTable(database, prefix);
  port.on('message', (first: Order) => {
    const orders = [first];
    for (let next; (next = receiveMessageOnPort(port));) orders.push(next.message as Order);
    const batches = orders.filter((order) => order !== null);
    for (const report of commitTogether(table, batches)) port.postMessage(report);
    if (!orders.includes(null)) return;
    database.close();
    port.close();
  });
}

function commitTogether(table: EventTable, batches: readonly (readonly Packed[])[]): Report[] {
  try {
    const results = table.commit(batches.flat().map(unpack));
    return batches.map(({ length }) => ({ results: results.splice(0, length) }));
  } catch (error) {
    return batches.map(() => ({ failure: error instanceof Error ? error.message : String(error) }));
  }
}

if (!isMainThread && parentPort && require.main === module) takeOrders(parentPort, workerData as Assignment);
