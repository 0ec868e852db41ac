import { DamagedEvent, Keyring } from '#evidence';
import { StoreUnavailable } from '../errors';
import { LONG_COMMAND } from './appends';
import { CommitCache, CommitReader, idFor, KeyReused, Repository } from './index';
import { ListStore } from '../testing/list-store';

const keyring = new Keyring('k'.repeat(32));
const tally = { initial: () => 0, evolve: (total, event) => total + event.data.amount };
const LONG = { times: 5, note: 'x'.repeat(400_000) };

let store;
const node = (options = {}) => new Repository({ store, keyring, ...options });
const total = (repository, stream = 'tally') => repository.read(tally, stream, (state) => state);

function add(repository, amount, { key, stream = 'tally', author = 'gm', times = 1, note } = {}) {
  return repository.execute(tally, {
    stream,
    author,
    key,
    request: { amount },
    decide(state) {
      if (state + amount < 0) throw new Error('overdrawn');
      return amount === 0 ? [] : Array(times).fill({ type: 'Added', data: { amount, note }, detach: [['note']] });
    },
    answer: (state, { revision }) => ({ state, revision }),
  });
}

function failOnce(hook, afterCalls = 0) {
  let calls = 0;
  store[hook] = async () => {
    if (calls++ === afterCalls) throw new StoreUnavailable('down');
  };
}

beforeEach(() => {
  store = new ListStore();
});

describe('a command with an idempotency key', () => {
  it('gets its first answer again, after later commands, a restart and a key rotation', async () => {
    const first = await add(node(), 2, { key: 'a' });
    await add(node(), 5);
    const rotated = node({ keyring: new Keyring('n'.repeat(32), ['k'.repeat(32)]) });
    expect(await add(rotated, 2, { key: 'a' })).toEqual(first);
    expect(store.log).toHaveLength(2);
  });

  it('is refused with another body, but is free for another author', async () => {
    await add(node(), 2, { key: 'a' });
    await expect(add(node(), 3, { key: 'a' })).rejects.toThrow(KeyReused);
    expect(await add(node(), 3, { key: 'a', author: 'bo' })).toEqual({ state: 5, revision: 1 });
  });

  it('is stored once when the reply was lost', async () => {
    const repository = node();
    await add(repository, 1);
    failOnce('afterAppend');
    await expect(add(repository, 2, { key: 'a' })).rejects.toThrow(StoreUnavailable);
    expect(await add(repository, 2, { key: 'a' })).toEqual({ state: 3, revision: 1 });
  });

  it('names the same new stream each time', () => {
    expect(idFor('fight', 'gm', 'a')).toBe(idFor('fight', 'gm', 'a'));
    expect(idFor('fight', 'gm', 'a')).not.toBe(idFor('fight', 'bo', 'a'));
    expect(idFor('fight', 'gm', undefined)).not.toBe(idFor('fight', 'gm', undefined));
  });
});

describe('two nodes', () => {
  it('give racing commands one order', async () => {
    const nodes = [node(), node()];
    const answers = await Promise.all(Array.from({ length: 20 }, (_, n) => add(nodes[n % 2], 1)));
    expect(answers.map(({ state }) => state).sort((a, b) => a - b)).toEqual(
      Array.from({ length: 20 }, (_, n) => n + 1),
    );
  });

  it('read what is new before refusing, doing nothing, or answering a read', async () => {
    const [here, there] = [node(), node()];
    await add(here, 1);
    await add(there, 9);
    expect((await add(here, -10)).state).toBe(0);
    await add(there, 4);
    expect((await add(here, 0)).state).toBe(4);
    await add(there, 1);
    expect(await total(here)).toBe(5);
    await expect(add(here, -6)).rejects.toThrow('overdrawn');
  });
});

describe('a command too long for one append', () => {
  it('counts only from its closing event, and can be sent again', async () => {
    failOnce('beforeAppend', 1);
    await expect(add(node(), 1, { ...LONG, key: 'a' })).rejects.toThrow(StoreUnavailable);
    expect(store.log).toHaveLength(2);
    expect(await total(node())).toBe(0);
    expect(await add(node(), 1, { ...LONG, key: 'a' })).toEqual({ state: 5, revision: 6 });
    const { commits } = await new CommitReader(store).take(store.log);
    expect(commits.map(({ events }) => events.length)).toEqual([5]);
  });

  it('reaches a subscriber whole, and is not read twice, when other streams come between its appends', async () => {
    const append = store.append.bind(store);
    store.append = async (stream, ...rest) => {
      if (stream === 'tally') await add(node(), 7, { stream: 'other' });
      return append(stream, ...rest);
    };
    await add(node(), 1, LONG);
    store.read = jest.fn();
    const { commits } = await new CommitReader(store).take(store.log);
    expect(commits.map(({ stream, events }) => `${stream} ${events.length}`)).toEqual([
      ...Array(3).fill('other 1'),
      'tally 5',
    ]);
    expect(store.read).not.toHaveBeenCalled();
  });

  it('gives a repeat its events again, though they are too many to be kept', async () => {
    const repository = node();
    const events = Array(LONG_COMMAND + 1).fill({ type: 'Added', data: { amount: 1 } });
    const answer = (state, commit) => [state, commit.events.length];
    const send = () =>
      repository.execute(tally, { stream: 'tally', author: 'gm', key: 'a', decide: () => events, answer });
    expect([await send(), await send()]).toEqual(Array(2).fill([events.length, events.length]));
  });

  it('starts again when another node interrupts it', async () => {
    store.afterAppend = async () => {
      store.afterAppend = async () => {};
      await add(node(), 100);
    };
    expect((await add(node(), 1, LONG)).state).toBe(105);
    expect(await total(node())).toBe(105);
  });
});

it('answers everyone in line at once when the store is down', async () => {
  store.beforeAppend = jest.fn(() => Promise.reject(new StoreUnavailable('down')));
  const repository = node();
  const settled = await Promise.allSettled([1, 2, 3].map((amount) => add(repository, amount)));
  expect(settled.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
  expect(store.beforeAppend).toHaveBeenCalledTimes(1);
});

it('still answers a read that waited behind a write which failed', async () => {
  const repository = node();
  await add(repository, 7);
  store.beforeAppend = jest.fn(() => Promise.reject(new StoreUnavailable('full')));
  const [first, read, second] = await Promise.allSettled([add(repository, 1), total(repository), add(repository, 2)]);
  expect([first.status, read, second.status]).toEqual(['rejected', { status: 'fulfilled', value: 7 }, 'rejected']);
  expect(store.beforeAppend).toHaveBeenCalledTimes(1);
});

it('asks a store that cannot be read only once, however many wait', async () => {
  const repository = node();
  store.read = jest.fn(() => Promise.reject(new StoreUnavailable('down')));
  const settled = await Promise.allSettled([total(repository), add(repository, 1), total(repository)]);
  expect(settled.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
  expect(store.read).toHaveBeenCalledTimes(1);
});

it('takes an event in steps where its aggregate says so, and blames that event for a step that fails', async () => {
  function* doubling(state) {
    yield;
    if (state > 10) throw new Error('too much');
    return 2 * state;
  }
  const doubler = { ...tally, evolving: (state, { data }) => (data.amount === 2 ? doubling(state) : undefined) };
  const doubled = () => node().read(doubler, 'tally', (state) => state);
  for (const amount of [5, 2, 1]) await add(node(), amount);
  expect(await doubled()).toBe(11);
  await add(node(), 2);
  await expect(doubled()).rejects.toThrow('Event 3 of tally is damaged: too much.');
});

describe('a damaged event', () => {
  beforeEach(async () => {
    for (const stream of ['tally', 'other', 'tally']) await add(node(), 1, { stream });
    store.log[0].data = '{"amount":9}';
  });

  it('stops its own stream, loudly, and no other', async () => {
    const onDamage = jest.fn();
    const repository = node({ onDamage });
    await expect(total(repository)).rejects.toThrow('Event 0 of tally is damaged');
    await expect(add(repository, 1)).rejects.toThrow(DamagedEvent);
    expect(onDamage).toHaveBeenCalledTimes(2);
    expect(await total(repository, 'other')).toBe(1);
  });

  it('stops only its own stream in a subscription', async () => {
    const { commits, damage } = await new CommitReader(store).take(store.log);
    expect(commits.map(({ stream }) => stream)).toEqual(['other']);
    expect(damage).toMatchObject([{ stream: 'tally', revision: 0 }]);
  });
});

it('gives a subscriber whole commands wherever its pages and its checkpoint fall', async () => {
  await add(node(), 1, { times: 3 });
  await add(node(), 2, { times: 2, stream: 'other' });
  for (let checkpoint = 0; checkpoint < 3; checkpoint += 1) {
    const reader = new CommitReader(store);
    const commits = [];
    for (const event of store.log.slice(checkpoint)) commits.push(...(await reader.take([event])).commits);
    expect(commits.map(({ events }) => events.map(({ data }) => data.amount).join())).toEqual(['1,1,1', '2,2']);
  }
});

describe("a subscriber that is given its node's own commands", () => {
  async function follow(reader, pageSize) {
    const commits = [];
    for (let start = 0; start < store.log.length; start += pageSize) {
      commits.push(...(await reader.take(store.log.slice(start, start + pageSize))).commits);
    }
    return commits;
  }

  it.each([1, 2, 100])('sees what any other does, in pages of %i', async (pageSize) => {
    const commitCache = new CommitCache();
    const [here, there] = [node({ commitCache }), node()];
    await add(here, 1, { times: 3, note: 'hidden', key: 'a' });
    await add(there, 2, { times: 2 });
    await add(here, 3, { stream: 'other' });
    failOnce('beforeAppend', 1);
    await expect(add(here, 4, LONG)).rejects.toThrow(StoreUnavailable);
    await add(here, 5, { times: 2 });

    const commits = await follow(new CommitReader(store, { commitCache }), pageSize);
    expect(commits.map(({ events }) => events[0].data.amount)).toEqual([1, 2, 3, 5]);
    expect(commits).toEqual(await follow(new CommitReader(store), pageSize));
  });

  it('reads each from the store on a second pass', async () => {
    const commitCache = new CommitCache();
    await add(node({ commitCache }), 1);
    store.log[0].data = '{"amount":9}';
    expect((await new CommitReader(store, { commitCache }).take(store.log)).damage).toEqual([]);
    expect((await new CommitReader(store, { commitCache }).take(store.log)).damage).toHaveLength(1);
  });

  it('keeps none that the subscription brought before the store had answered', async () => {
    const commitCache = new CommitCache();
    store.afterAppend = () => new CommitReader(store, { commitCache }).take(store.log);
    await add(node({ commitCache }), 1);
    expect(commitCache.take(store.log[0])).toBeUndefined();
  });
});
