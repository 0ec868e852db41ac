import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { type Commit, CommitReader, type EventStore, openEventStore } from '#event-store';
import { ChainChecker, sha256 } from '#evidence';
import { PROJECTIONS, READ_MODELS_FILE, ReadModels } from '#projections';
import { type Answer, type Client, until } from '../../support';
import { type Receipt, RULESET } from './load';
import { onCleanUp, temporaryDirectory } from './processes';

export function storeOf(settings: NodeJS.ProcessEnv): EventStore {
  const { EVENTSTORE_URL: url, DATA_DIR: dataDir = '', STREAM_PREFIX: streamPrefix } = settings;
  const store = openEventStore({ url, dataDir, streamPrefix, readOnly: true });
  onCleanUp(() => store.close());
  return store;
}

/** The mark of a command that has no words of its sender's: a duel's opening, or a confirmation. */
export const wordless = (type: string, fight: string) => `${type} in ${fight}`;

function markOf({ events, author }: Commit, fight: string): string {
  const unmarked = wordless(events[0]!.type, fight);
  if (author === 'service') return unmarked;
  const { title, declaration, reason } = events[0]!.data as Record<string, string> & { declaration?: { text: string } };
  return title ?? declaration?.text ?? reason ?? unmarked;
}

/** Every chain verifies, and the fights hold exactly the acknowledged commands, each once, where its receipt says. Gives the whole log. */
export async function expectLogToMatch(store: EventStore, receipts: readonly Receipt[]): Promise<Commit[]> {
  const [chains, reader] = [new ChainChecker(), new CommitReader(store)];
  const stored: Required<Receipt>[] = [];
  const commits: Commit[] = [];
  for await (const page of store.scan()) {
    for (const event of page) chains.check(event);
    for (const commit of (await reader.take(page)).commits) {
      commits.push(commit);
      const fight = /^encounter-(.*)/.exec(commit.stream)?.[1];
      if (fight) stored.push({ mark: markOf(commit, fight), fight, revision: commit.revision, hash: commit.hash });
    }
  }

  expect(chains.damage).toEqual([]);
  expect(stored.map(({ mark }) => mark).sort()).toEqual(receipts.map(({ mark }) => mark).sort());
  const byMark = new Map(stored.map((command) => [command.mark, command]));
  for (const receipt of receipts) expect(byMark.get(receipt.mark)).toMatchObject(receipt);
  return commits;
}

/** A node that has just come through a fault may answer 503 for a while. */
export async function bodyOf(client: Client, path: string, headers?: Record<string, string>): Promise<Answer['body']> {
  const { status, body } = await until(async () => {
    const attempt = await client.get(path, headers);
    return attempt.status === 503 ? undefined : attempt;
  });
  expect([path, status]).toEqual([path, 200]);
  return body;
}

/** What a node says of these fights, and of the community as a whole. */
export async function viewsOf(client: Client, fights: readonly string[]): Promise<Record<string, unknown>> {
  const paths = [
    `/v1/leaderboards/${RULESET}`,
    '/v1/encounters?limit=100',
    '/v1/characters',
    ...fights.flatMap((id) => ['', '/tracker', '/audit'].map((route) => `/v1/encounters/${id}${route}`)),
  ];
  const views: Record<string, unknown> = {};
  for (const path of paths) views[path] = await bodyOf(client, path);
  return views;
}

/** Each table's rows in a fixed order, long ones by their digest. A full-text index's inner tables depend on batching. */
function rowsIn(directory: string): Record<string, string[]> {
  const database = new Sqlite(join(directory, READ_MODELS_FILE));
  const tables = (database.pragma('main.table_list') as { name: string; type: string }[]).filter(
    ({ name, type }) => type !== 'shadow' && !name.startsWith('sqlite_'),
  );
  const shorten = (row: string) => (row.length > 1000 ? `${row.slice(0, 200)} ${sha256(row)}` : row);
  const rows = tables.map(({ name }) => {
    const all = database.prepare(`SELECT * FROM "${name}"`).all();
    return [name, all.map((row) => shorten(JSON.stringify(row))).sort()];
  });
  database.close();
  return Object.fromEntries(rows);
}

/** The nodes must have caught up and stopped. */
export async function expectReadModelsToEqualARebuild(store: EventStore, dataDirs: readonly string[]): Promise<void> {
  const directory = temporaryDirectory();
  const rebuilt = new ReadModels({ store, directory, projections: PROJECTIONS, log: console });
  rebuilt.start();
  await rebuilt.caughtUp(600_000).finally(() => rebuilt.stop());

  const expected = rowsIn(directory);
  expect(expected['runner_stopped']).toEqual([]);
  for (const dataDir of dataDirs) expect(rowsIn(dataDir)).toEqual(expected);
}
