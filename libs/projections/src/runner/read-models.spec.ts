import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { firstValueFrom } from 'rxjs';
import { CommitReader, openEventStore, Repository, StoreUnavailable } from '#event-store';
import { Keyring } from '#evidence';
import { BACKLOG_EVENTS_A_COMMIT } from './batches';
import { READ_MODELS_FILE, ReadModels, sharedCall } from './index';

jest.mock('./batches', () => ({ ...jest.requireActual('./batches'), BACKLOG_EVENTS_A_COMMIT: 4000 }));

const keyring = new Keyring('k'.repeat(32));
const anyStream = { initial: () => null, evolve: () => null };

/** Adds up each stream. It is not idempotent, so an event applied twice shows. */
const totals = {
  name: 'totals',
  version: 1,
  streams: ['tally'],
  schema: 'CREATE TABLE totals (stream TEXT PRIMARY KEY, total INTEGER)',
  writer(database) {
    const add = database.prepare(
      'INSERT INTO totals VALUES (?, ?) ON CONFLICT DO UPDATE SET total = total + excluded.total',
    );
    const gathered = [];
    return {
      apply: ({ stream, events }) => gathered.push(...events.map(({ data }) => [stream, data.amount])),
      flush: () => gathered.splice(0).forEach((row) => add.run(beforeRow(row))),
    };
  },
  reader: (database) => () => Object.fromEntries(database.prepare('SELECT * FROM totals').raw().all()),
};

let directory, path, store, repository, models, log, beforeRow;

function openStore(folder) {
  store = openEventStore({ dataDir: join(directory, folder) });
  repository = new Repository({ store, keyring });
}

async function start(projection = totals) {
  await models?.stop();
  models = new ReadModels({ store, directory, projections: [projection], log });
  models.start();
}

const read = (projection = totals) => models.query(projection, (all) => all());
const add = (stream, amount, times = 1) =>
  repository.execute(anyStream, {
    stream,
    author: 'gm',
    decide: () => Array(times).fill({ type: 'Added', data: { amount } }),
    answer: (_state, commit) => commit,
  });

beforeEach(async () => {
  directory = mkdtempSync(join(tmpdir(), 'read-models-'));
  path = join(directory, READ_MODELS_FILE);
  log = { warn: jest.fn(), error: jest.fn() };
  beforeRow = jest.fn((row) => row);
  openStore('first');
  await start();
});

afterEach(async () => {
  jest.restoreAllMocks();
  await models.stop();
  await store.close();
  rmSync(directory, { recursive: true });
});

it('lets other work in between two projections of a long command, and takes it whole', async () => {
  const order = [];
  const noting = (name, apply) => ({ ...totals, name, schema: '', writer: () => ({ apply }) });
  const slow = noting('slow', () => {
    setImmediate(() => order.push('other work'));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  });
  await models.stop();
  const projections = [totals, slow, noting('last', () => order.push('last projection'))];
  models = new ReadModels({ store, directory, projections, log });
  models.start();
  await add('tally-a', 1, 1500);
  expect([await read(), order]).toEqual([{ 'tally-a': 1500 }, ['other work', 'last projection']]);
});

it('shows a writer their own write, and a projection only its kinds of stream', async () => {
  expect(await read()).toEqual({});
  for (let total = 1; total <= 5; total += 1) {
    await add('other-a', 100);
    await add('tally-a', 1);
    expect(await read()).toEqual({ 'tally-a': total });
  }
});

it('never shows part of a command that spans batches', async () => {
  await add('tally-a', 1, 2500);
  const seen = [];
  models.commits$.subscribe(({ events }) => seen.push(events.length));
  expect(await read()).toEqual({ 'tally-a': 2500 });
  expect(seen).toEqual([2500]);
});

it('goes on from its checkpoint after a restart', async () => {
  await add('tally-a', 1);
  await read();
  await models.stop();
  await add('tally-a', 2);
  await start();
  expect(await read()).toEqual({ 'tally-a': 3 });
  expect(beforeRow).toHaveBeenCalledTimes(2);
});

describe('rebuilds by itself', () => {
  beforeEach(async () => {
    await add('tally-a', 3);
    await read();
    await models.stop();
  });

  it.each([
    ['deleted', () => rmSync(path)],
    ['overwritten', () => writeFileSync(path, 'not a database at all, but long enough to have a header')],
    ['given an unknown format', () => writeFileSync(path, readFileSync(path).fill(9, 47, 48))],
    ['cut short', () => writeFileSync(path, readFileSync(path).subarray(0, 6000))],
    ['zeroed at its end', () => writeFileSync(path, readFileSync(path).fill(0, readFileSync(path).length - 8192))],
  ])('when its file was %s', async (_harm, harm) => {
    harm();
    await start();
    expect(await read()).toEqual({ 'tally-a': 3 });
    expect(beforeRow).toHaveBeenCalledTimes(2);
  });

  it('when a projection has a new version', async () => {
    const next = { ...totals, version: 2 };
    beforeRow = ([stream, amount]) => [stream, amount * 2];
    await start(next);
    expect(await read(next)).toEqual({ 'tally-a': 6 });
  });

  it('when the checkpoint is from another store, even one with an event in the same place', async () => {
    await store.close();
    openStore('second');
    await add('tally-a', 7);
    await start();
    expect(await read()).toEqual({ 'tally-a': 7 });
    expect(log.warn).toHaveBeenCalledWith(expect.stringContaining('another store'));
  });

  it('when a query comes upon damage', async () => {
    await start();
    const ask = jest.fn((all) => all());
    ask.mockImplementationOnce(() => {
      throw new Sqlite.SqliteError('database disk image is malformed', 'SQLITE_CORRUPT');
    });
    expect(await models.query(totals, ask)).toEqual({ 'tally-a': 3 });
    expect(beforeRow).toHaveBeenCalledTimes(2);
  });
});

it('rebuilds beside the old file while writes and reads go on, and announces each command once', async () => {
  const announced = [];
  models.commits$.subscribe(({ revision }) => announced.push(revision));
  for (let command = 0; command < 30; command += 1) await add('tally-old', 1, 200);
  await read();
  new Sqlite(path).exec("INSERT INTO totals VALUES ('stray', 1)").close();
  announced.length = 0;

  let [written, done] = [0, false];
  const progress = new Set();
  void models.rebuild().then(() => (done = true));
  while (!done) {
    await add('tally-new', 1);
    expect(await read()).toMatchObject({ 'tally-old': 6000, 'tally-new': (written += 1) });
    progress.add((await models.status()).rebuild.progress);
  }
  expect(await read()).toEqual({ 'tally-old': 6000, 'tally-new': written });
  expect(announced).toEqual([...Array(written).keys()]);
  expect([...progress].some((part) => part > 0 && part < 1)).toBe(true);
  expect(await models.status()).toMatchObject({ state: 'live', lagSeconds: 0, rebuild: { state: 'finished' } });
});

it('stops only the stream that a projection chokes on, also after a restart', async () => {
  await models.stop();
  beforeRow = ([stream, amount]) => [stream, BigInt(amount)];
  for (const [stream, amount] of [
    ['a', 1],
    ['b', 1],
    ['a', 0.5],
    ['a', 1],
    ['b', 1],
  ])
    await add(`tally-${stream}`, amount);
  await start();
  expect(await read()).toEqual({ 'tally-a': 1, 'tally-b': 2 });
  expect(log.error).toHaveBeenCalledWith(expect.stringMatching(/tally-a at event 1: the totals projection failed/));

  await start();
  await add('tally-a', 1);
  expect(await read()).toEqual({ 'tally-a': 1, 'tally-b': 2 });
  expect((await models.status()).stopped).toMatchObject([{ stream: 'tally-a', revision: 1 }]);
});

describe('in a backlog of more than one transaction', () => {
  const COMMAND = 500;
  const fill = async (stream, events) => {
    for (let added = 0; added < events; added += COMMAND) await add(stream, 1, COMMAND);
  };

  beforeEach(async () => {
    await models.stop();
    await fill('tally-a', BACKLOG_EVENTS_A_COMMIT + COMMAND);
  });

  it('applies every sound command once around a damaged event and one that a projection chokes on', async () => {
    beforeRow = ([stream, amount]) => [stream, BigInt(amount)];
    await store.append('tally-b', -1, [{ id: crypto.randomUUID(), type: 'Added', data: '{', metadata: '{' }]);
    await fill('tally-a', COMMAND);
    await add('tally-c', 0.5);
    await add('tally-a', 1);
    await start();
    const announced = [];
    models.commits$.subscribe(({ position }) => announced.push(position));
    await models.caughtUp(60_000);

    expect(await read()).toEqual({ 'tally-a': BACKLOG_EVENTS_A_COMMIT + 2 * COMMAND + 1 });
    expect(await models.status()).toMatchObject({
      events: BACKLOG_EVENTS_A_COMMIT + 2 * COMMAND + 3,
      stopped: [{ stream: 'tally-b' }, { stream: 'tally-c' }],
    });
    expect(announced).toHaveLength(BACKLOG_EVENTS_A_COMMIT / COMMAND + 4);
  });

  it('keeps the batches it has written when the store drops out', async () => {
    const scan = store.scan.bind(store);
    jest.spyOn(store, 'scan').mockImplementationOnce(async function* (options) {
      yield (await scan(options).next()).value;
      throw new StoreUnavailable('The store is down.');
    });
    await start();
    await models.caughtUp(60_000);
    expect(await read()).toEqual({ 'tally-a': BACKLOG_EVENTS_A_COMMIT + COMMAND });
    expect(beforeRow).toHaveBeenCalledTimes(BACKLOG_EVENTS_A_COMMIT + COMMAND);
  });

  it('does not count a batch that it could not finish reading', async () => {
    const take = CommitReader.prototype.take;
    jest
      .spyOn(CommitReader.prototype, 'take')
      .mockImplementationOnce(take)
      .mockRejectedValueOnce(new StoreUnavailable('The store is down.'));
    await start();
    await models.caughtUp(60_000);
    expect(await read()).toEqual({ 'tally-a': BACKLOG_EVENTS_A_COMMIT + COMMAND });
    expect(beforeRow).toHaveBeenCalledTimes(BACKLOG_EVENTS_A_COMMIT + COMMAND);
  });

  it('goes on from its last commit after a full disk', async () => {
    let rows = 0;
    beforeRow = (row) => {
      if (rows++ !== BACKLOG_EVENTS_A_COMMIT) return row;
      throw new Sqlite.SqliteError('database or disk is full', 'SQLITE_FULL');
    };
    await start();
    await models.caughtUp(60_000);
    expect(await read()).toEqual({ 'tally-a': BACKLOG_EVENTS_A_COMMIT + COMMAND });
    expect(rows).toBe(BACKLOG_EVENTS_A_COMMIT + 1 + COMMAND);
  });
});

it('answers no query from rows that a backlog has yet to commit', async () => {
  const { position } = await add('tally-a', 1);
  await read();
  await models.stop();
  for (let command = 0; command < 3; command += 1) await add('tally-a', 1, 1000);
  // As for a query that took the head just before the backlog came.
  jest.spyOn(store, 'head').mockResolvedValue(position);
  await start();
  await firstValueFrom(models.commits$);
  expect(await read()).toEqual({ 'tally-a': 3001 });
});

it('rebuilds a file that has lost the end of its last page', async () => {
  await add('tally-a', 7);
  await read();
  await models.stop();
  writeFileSync(path, readFileSync(path).subarray(0, -1));
  await start();
  expect(await read()).toEqual({ 'tally-a': 7 });
});

it('rebuilds, and blames no stream, when a projection cannot parse its own row', async () => {
  beforeRow.mockImplementationOnce(() => JSON.parse('\0'));
  await add('tally-a', 1);
  expect(await read()).toEqual({ 'tally-a': 1 });
  expect(log.warn).toHaveBeenCalledWith(expect.stringContaining('Rebuilding'));
});

it('stops only the stream of a damaged event', async () => {
  await add('tally-a', 1);
  await store.append('tally-a', 0, [{ id: crypto.randomUUID(), type: 'Added', data: '{', metadata: '{' }]);
  await add('tally-b', 1);
  expect(await read()).toEqual({ 'tally-a': 1, 'tally-b': 1 });
  expect((await models.status()).stopped).toMatchObject([{ stream: 'tally-a', revision: 1 }]);
});

it('blames no stream for a full disk, and applies the batch once when there is room', async () => {
  beforeRow
    .mockImplementationOnce((row) => row)
    .mockImplementationOnce(() => {
      throw new Sqlite.SqliteError('database or disk is full', 'SQLITE_FULL');
    });
  await add('tally-a', 1, 2);
  expect(await read()).toEqual({ 'tally-a': 2 });
  expect(log.error).toHaveBeenCalledWith(expect.stringContaining('disk is full'));
  expect((await models.status()).stopped).toEqual([]);
});

it('shares a call only among those who asked before it began', async () => {
  let calls = 0;
  const call = sharedCall(async () => (calls += 1));
  expect(await Promise.all([call(), call(), call()])).toEqual([1, 2, 2]);
  expect(await call()).toBe(3);
});
