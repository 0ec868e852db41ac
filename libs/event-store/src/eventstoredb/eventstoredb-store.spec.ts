import { inspect } from 'node:util';
import { RevisionConflict, StoreUnavailable } from '../errors';
import { NO_STREAM } from '../port';
import { REFUSALS } from '../testing/double-wire';
import { follow, idsOf, newEvents, scanAll, until } from '../testing/events';
import { EventStoreDbDouble } from '../testing/eventstoredb-double';
import { EventStoreDbStore } from './eventstoredb-store';
import type { Timing } from './retry';

const PATIENT = { retryForMs: 50_000, pauseMs: 5, watchdogMs: 50_000 };
const IMPATIENT = { patienceMs: 100, retryForMs: 150 };

describe('the EventStoreDB adapter, when the server (a gRPC double) misbehaves', () => {
  let server: EventStoreDbDouble;
  let warnings: string[];
  let cleanUp: (() => unknown)[];

  function connect(timing: Partial<Timing> = {}, { prefix = 'guild', url = server.url } = {}) {
    const warn = (message: string) => warnings.push(message);
    const store = new EventStoreDbStore({ url, prefix, warn, timing: { ...PATIENT, ...timing } });
    cleanUp.push(() => store.close());
    return store;
  }
  const stored = () => idsOf(server.log.stream('guild:fight'));

  beforeEach(async () => {
    server = await new EventStoreDbDouble().start();
    warnings = [];
    cleanUp = [() => server.stop()];
  });
  afterEach(async () => {
    for (const step of cleanUp.toReversed()) await step();
  });

  it.each(['lose-reply', 'hang-after-commit', 'commit-late', 'not-ready'] as const)(
    'stores an append exactly once through %s',
    async (fault) => {
      const events = newEvents(3);
      server.appendFaults.push(fault, fault);
      const appended = await connect({ patienceMs: 300 }).append('fight', NO_STREAM, events);
      server.commitLate();

      expect(server.appendFaults).toEqual([]);
      expect(stored()).toEqual(idsOf(events));
      expect(appended).toEqual({ revision: 2, position: server.log.stream('guild:fight')[2]?.position });
    },
  );

  it('reports a conflict when a rival takes the place of an append that got no answer', async () => {
    server.appendFaults.push(...Array(10_000).fill('commit-late'));
    const ours = connect().append('fight', NO_STREAM, newEvents(1));
    await until(() => server.appendFaults.length < 10_000);
    const rival = { id: 'rival', type: 'DieRolled', data: Buffer.from('{}'), metadata: Buffer.from('{}') };
    server.log.append('guild:fight', NO_STREAM, [rival]);
    server.appendFaults.length = 0;

    await expect(ours).rejects.toBeInstanceOf(RevisionConflict);
    server.commitLate();
    expect(stored()).toEqual(['rival']);
  });

  it.each([
    ['is down', () => server.stop()],
    ['is frozen', () => (server.frozen = true)],
    ['is starting', () => (server.refusal = REFUSALS.notReady)],
  ])('gives up every kind of call when the server %s', async (_, fail) => {
    const store = connect(IMPATIENT);
    fail();
    const calls = [store.append('fight', NO_STREAM, newEvents(1)), store.read('fight'), store.head(), scanAll(store)];
    await Promise.all(calls.map((call) => expect(call).rejects.toBeInstanceOf(StoreUnavailable)));
  });

  it('gives up when no member of a cluster can be discovered', async () => {
    const store = connect(IMPATIENT, { url: `esdb+discover://127.0.0.1:${server.port}?tls=false` });
    await expect(store.read('fight')).rejects.toBeInstanceOf(StoreUnavailable);
  });

  it('makes a single attempt once an outage has lasted', async () => {
    const store = connect({ retryForMs: 100 });
    server.refusal = REFUSALS.timeout;
    await expect(store.read('fight')).rejects.toBeInstanceOf(StoreUnavailable);

    server.refusal = jest.fn(REFUSALS.timeout);
    await expect(store.read('fight')).rejects.toBeInstanceOf(StoreUnavailable);
    expect(server.refusal).toHaveBeenCalledTimes(1);
  });

  it('gives up an append although reads keep succeeding, as they do without a quorum', async () => {
    const store = connect({ retryForMs: 200, watchdogMs: 1 });
    follow(store);
    server.appendFaults.push(...Array(100_000).fill('commit-late'));
    await expect(store.append('fight', NO_STREAM, newEvents(1))).rejects.toBeInstanceOf(StoreUnavailable);
  });

  it('says what to check when access is denied, and not the password', async () => {
    server.refusal = REFUSALS.accessDenied;
    const store = connect({ retryForMs: 0 }, { url: server.url.replace('//', '//svc:hunter2@') });
    const error = await store.read('fight').catch((thrown) => thrown);

    expect(error.message).toMatch(/denied access.*EVENTSTORE_URL/);
    expect(inspect(error, { depth: 10 })).not.toContain('hunter2');
  });

  it('goes from a follower to the leader, and never reads what is stale', async () => {
    const events = newEvents(2);
    await connect().append('fight', NO_STREAM, events);
    const follower = await new EventStoreDbDouble().start();
    cleanUp.push(() => follower.stop());
    follower.leader = server;

    expect(idsOf(await connect({}, { url: follower.url }).read('fight'))).toEqual(idsOf(events));
    expect(await connect({}, { url: follower.url }).append('fight', 1, newEvents(1))).toMatchObject({ revision: 2 });
  });

  it('finishes a read that was cut off, and does not pass it off as complete', async () => {
    const [store, events] = [connect(), newEvents(10)];
    await store.append('fight', NO_STREAM, events);
    server.cutReadsAfter.push(3, 0, 2);
    expect(idsOf(await store.read('fight', { limit: 8 }))).toEqual(idsOf(events.slice(0, 8)));
  });

  it('names a deleted stream, and keeps its tombstone out of the log', async () => {
    const store = connect();
    const { position } = await store.append('fight', NO_STREAM, newEvents(1));
    server.log.writeSystemRecord('guild:fight', '$streamDeleted');

    await expect(store.read('fight')).rejects.toThrow('guild:fight was deleted');
    expect(await scanAll(store)).toHaveLength(1);
    expect(await store.head()).toBe(position);
  });

  it('gives up a scan from a position that the server does not know', async () => {
    await expect(scanAll(connect({ retryForMs: 50 }), 7n)).rejects.toBeInstanceOf(StoreUnavailable);
  });

  it("does not search other deployments' events again for each head", async () => {
    const [store, neighbour] = [connect(), connect({}, { prefix: 'neighbour' })];
    const first = await store.append('fight', NO_STREAM, newEvents(1));
    await neighbour.append('fight', NO_STREAM, newEvents(500));
    expect(await store.head()).toBe(first.position);

    server.recordsSearched = 0;
    await neighbour.append('fight', 499, newEvents(2));
    expect([await store.head(), await store.head()]).toEqual([first.position, first.position]);
    expect(server.recordsSearched).toBeLessThan(10);

    const second = await store.append('fight', 0, newEvents(2));
    await neighbour.append('fight', 501, newEvents(2));
    expect(await store.head()).toBe(second.position);
  });

  it.each([
    ['is reset', () => server.dropSubscriptions('reset')],
    ['is ended as if all were well', () => server.dropSubscriptions('end')],
    ['stalls in silence', () => server.stallSubscriptions()],
    [
      'loses its server for a while',
      () => (server.stop(), until(() => warnings.length > 0).then(() => server.start())),
    ],
  ])('misses and repeats nothing when a subscription %s', async (_, interrupt) => {
    const [store, events] = [connect({ watchdogMs: 100 }), newEvents(5)];
    const subscriber = follow(store);
    await store.append('fight', NO_STREAM, events.slice(0, 2));
    await subscriber.received(2);
    await interrupt();
    await store.append('fight', 1, events.slice(2));

    await subscriber.received(5);
    expect(idsOf(await subscriber.stop())).toEqual(idsOf(events));
    expect(warnings.slice(-2)).toEqual([expect.stringContaining('dropped'), 'The subscription is back.']);
    await until(() => server.subscriptions.size === 0);
  });

  it('warns when it is asked to follow the log from beyond its end', async () => {
    follow(connect({ watchdogMs: 5 }), 9_000_000n);
    await until(() => warnings.length > 0);
    expect(warnings).toEqual([expect.stringContaining('shorter than it was')]);
  });
});
