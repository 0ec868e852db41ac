// What runs in the thread of a CommitThread.
import type { Database } from 'better-sqlite3';
import { openFile } from './database';
import { type Append, type AppendResult, EventTable } from './event-table';

/** Lists cross to a thread faster than objects do, and leave behind whatever else a caller's objects carry. */
export type PackedAppend = readonly [
  stream: string,
  expectedRevision: number,
  events: readonly (readonly [id: string, type: string, data: string, metadata: string])[],
];

export type CommitTask =
  | { readonly path: string; readonly prefix: string; readonly appends: readonly PackedAppend[] }
  | { readonly path: string; readonly close: true };

const connections = new Map<string, { readonly database: Database; readonly table: EventTable }>();

function connect(path: string, prefix: string): EventTable {
  const database = openFile(path, false);
  const table = new EventTable(database, prefix);
  connections.set(path, { database, table });
  return table;
}

function unpacked([stream, expectedRevision, events]: PackedAppend): Append {
  return {
    stream,
    expectedRevision,
    events: events.map(([id, type, data, metadata]) => ({ id, type, data, metadata })),
  };
}

export default function run(task: CommitTask): AppendResult[] {
  const connection = connections.get(task.path);
  if ('appends' in task)
    return (connection?.table ?? connect(task.path, task.prefix)).commit(task.appends.map(unpacked));
  connection?.database.close();
  connections.delete(task.path);
  return [];
}
