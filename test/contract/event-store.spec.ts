import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  AppendTooLarge,
  type EventStore,
  MAX_APPEND_BYTES,
  NO_STREAM,
  openEventStore,
  RevisionConflict,
  sizeOf,
  StoreUnavailable,
} from '#event-store';
import { follow, idsOf, newEvent, newEvents, scanAll } from '../../libs/event-store/src/testing/events';
import { EventStoreDbDouble } from '../../libs/event-store/src/testing/eventstoredb-double';

const serverUrl = process.env.EVENTSTORE_URL;
const double = new EventStoreDbDouble();

beforeAll(async () => {
  if (serverUrl) return;
  process.stderr.write('EVENTSTORE_URL is not set: the EventStoreDB contract runs on a gRPC double, not a server.\n');
  await double.start();
});
afterAll(() => double.stop());

describe.each([
  { name: 'the embedded store', url: () => undefined },
  { name: serverUrl ? 'a real EventStoreDB' : 'a gRPC double of EventStoreDB', url: () => serverUrl || double.url },
])('the event store contract, on $name', ({ url }) => {
  let dataDir: string;
  let prefix: string;
  let store: EventStore;

  async function reopen(streamPrefix = prefix) {
    await store.close();
    store = openEventStore({ url: url(), dataDir, streamPrefix });
  }

  beforeEach(() => {
    dataDir = mkdtempSync(join(tmpdir(), 'event-store-'));
    prefix = `contract-${randomUUID()}`;
    store = openEventStore({ url: url(), dataDir, streamPrefix: prefix });
  });

  afterEach(async () => {
    await store.close();
    rmSync(dataDir, { recursive: true });
  });

  describe('append', () => {
    it('numbers events from 0 and says where the last one went', async () => {
      const events = newEvents(3);
      await store.append('fight', NO_STREAM, events.slice(0, 1));
      const appended = await store.append('fight', 0, events.slice(1));

      const stored = await store.read('fight');
      expect(stored).toMatchObject(events.map((event, revision) => ({ ...event, stream: 'fight', revision })));
      expect(appended).toEqual({ revision: 2, position: stored[2]?.position });
    });

    it('gives back the very bytes that it was given', async () => {
      const data = '{ "10":1.0, "2":12345678901234567890,"text":"é 🎲 \\ud800 \\u0000 \u2028" }';
      const events = [newEvent({ data, metadata: data, type: 'Würfel' }), newEvent({ data: '{"cut', metadata: '' })];
      await store.append('Kampf/ü $1', NO_STREAM, events);

      expect(await store.read('Kampf/ü $1')).toMatchObject(events);
      expect(await scanAll(store)).toEqual(await store.read('Kampf/ü $1'));
    });

    it.each([NO_STREAM, 0, 2, 50])(
      'refuses revision %i of a stream that is at 1, and stores nothing',
      async (wrong) => {
        await store.append('fight', NO_STREAM, newEvents(2));
        await expect(store.append('fight', wrong, newEvents(2))).rejects.toBeInstanceOf(RevisionConflict);
        expect(await store.read('fight')).toHaveLength(2);
      },
    );

    it('refuses a revision of a stream that does not exist', async () => {
      await expect(store.append('fight', 0, newEvents(1))).rejects.toBeInstanceOf(RevisionConflict);
    });

    it('answers a repeat as it did the first time, even after later appends and a restart', async () => {
      const [opening, action] = [newEvents(2), newEvents(3)];
      const first = [await store.append('fight', NO_STREAM, opening), await store.append('fight', 1, action)];
      await store.append('fight', 4, newEvents(1));
      await reopen();

      expect([await store.append('fight', NO_STREAM, opening), await store.append('fight', 1, action)]).toEqual(first);
      expect(await store.read('fight')).toHaveLength(6);
    });

    it('takes an append for a repeat only if every id matches', async () => {
      const events = newEvents(2);
      await store.append('fight', NO_STREAM, events);
      for (const other of [[events[0]!, newEvent()], [...events, newEvent()], events.toReversed()]) {
        await expect(store.append('fight', NO_STREAM, other)).rejects.toBeInstanceOf(RevisionConflict);
      }
    });

    it('lets exactly one of several racing writers win, and spoils no other stream', async () => {
      const rivals = Array.from({ length: 12 }, () => newEvents(3));
      const racing = Promise.allSettled(rivals.map((events) => store.append('fight', NO_STREAM, events)));
      await store.append('bystander', NO_STREAM, newEvents(1));
      const outcomes = await racing;

      const winners = rivals.filter((_, index) => outcomes[index]?.status === 'fulfilled');
      const losses = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []));
      expect(winners.map(idsOf)).toEqual([idsOf(await store.read('fight'))]);
      expect(losses).toEqual(Array(11).fill(expect.any(RevisionConflict)));
    });

    it('takes exactly 1 MiB and not a byte more', async () => {
      const room = MAX_APPEND_BYTES - 2 * sizeOf(newEvent({ data: '""' }));
      const sized = (bytes: number) => [newEvent({ data: '"é"' }), newEvent({ data: `"${'x'.repeat(bytes - 2)}"` })];

      await expect(store.append('fight', NO_STREAM, sized(room + 1))).rejects.toBeInstanceOf(AppendTooLarge);
      await store.append('fight', NO_STREAM, sized(room));
      expect((await store.read('fight')).map(sizeOf).reduce((a, b) => a + b)).toBe(MAX_APPEND_BYTES);
    });

    it.each([
      ['no events', 'fight', NO_STREAM, []],
      ['no stream name', '', NO_STREAM, [newEvent()]],
      ['a revision below the first', 'fight', -2, [newEvent()]],
      ['an id that is no UUID', 'fight', NO_STREAM, [newEvent({ id: '7' })]],
      ['the nil UUID', 'fight', NO_STREAM, [newEvent({ id: '00000000-0000-0000-0000-000000000000' })]],
      ['no type', 'fight', NO_STREAM, [newEvent({ type: '' })]],
      ["one of the database's own types", 'fight', NO_STREAM, [newEvent({ type: '$metadata' })]],
    ])('treats %s as a bug, not an outage', async (_, stream, revision, events) => {
      await expect(store.append(stream, revision, events)).rejects.toBeInstanceOf(TypeError);
    });
  });

  describe('read', () => {
    it('finds a stream that does not exist empty', async () => {
      expect(await store.read('nothing')).toEqual([]);
    });

    it.each([
      [{ after: 1 }, [2, 3, 4]],
      [{ limit: 2 }, [0, 1]],
      [{ after: 2, limit: 1 }, [3]],
      [{ after: NO_STREAM, limit: 9 }, [0, 1, 2, 3, 4]],
      [{ after: 4 }, []],
      [{ after: 40 }, []],
      [{ limit: 0 }, []],
    ])('with %j gives revisions %j', async (options, revisions) => {
      await store.append('fight', NO_STREAM, newEvents(5));
      expect((await store.read('fight', options)).map((event) => event.revision)).toEqual(revisions);
    });
  });

  describe('the log', () => {
    it('is empty and has no head at first', async () => {
      expect(await scanAll(store)).toEqual([]);
      expect(await store.head()).toBeUndefined();
    });

    it('is scanned in the order of writing, over many pages, from the start or after a position', async () => {
      const batches = [newEvents(1200), newEvents(3), newEvents(1300)] as const;
      await store.append('a', NO_STREAM, batches[0]);
      await store.append('b', NO_STREAM, batches[1]);
      const last = await store.append('a', 1199, batches[2]);

      const all = await scanAll(store);
      expect(idsOf(all)).toEqual(idsOf(batches.flat()));
      expect(all.every((event, index) => index === 0 || event.position > all[index - 1]!.position)).toBe(true);
      expect(idsOf(await scanAll(store, all[1200]?.position))).toEqual(idsOf(all.slice(1201)));
      expect(await scanAll(store, last.position)).toEqual([]);
      expect(await store.head()).toBe(last.position);
      expect(await store.read('a')).toHaveLength(2500);
    });

    it('keeps deployments apart, even when one prefix begins with the other', async () => {
      const ours = newEvents(1);
      const appended = await store.append('two-fight', NO_STREAM, ours);
      await reopen(`${prefix}-two`);
      expect(await store.head()).toBeUndefined();
      await store.append('fight', NO_STREAM, newEvents(40));
      await store.append('two-fight', NO_STREAM, newEvents(1));
      await reopen();

      expect(idsOf(await scanAll(store))).toEqual(idsOf(ours));
      expect(await store.read('fight')).toEqual([]);
      expect(await store.head()).toBe(appended.position);
    });
  });

  describe('subscribe', () => {
    it('catches up and goes live with no event missed or repeated, while several write', async () => {
      await store.append('old', NO_STREAM, newEvents(300));
      const subscriber = follow(store);
      const write = async (stream: string) => {
        for (let revision = NO_STREAM; revision < 59; revision += 3) await store.append(stream, revision, newEvents(3));
      };
      await Promise.all(['a', 'b', 'c', 'd'].map(write));

      await subscriber.received(540);
      expect(await subscriber.stop()).toEqual(await scanAll(store));
    });

    it('resumes after a position, even in the middle of an append', async () => {
      const events = newEvents(4);
      await store.append('fight', NO_STREAM, events.slice(0, 3));
      const subscriber = follow(store, (await store.read('fight'))[1]?.position);
      await store.append('fight', 2, events.slice(3));

      await subscriber.received(2);
      expect(idsOf(await subscriber.stop())).toEqual(idsOf(events.slice(2)));
    });

    it('loses nothing while its reader is busy', async () => {
      await store.append('fight', NO_STREAM, newEvents(1));
      const seen = [];
      for await (const page of store.subscribe({ signal: new AbortController().signal })) {
        if (seen.length === 0) await store.append('fight', 0, newEvents(3000));
        seen.push(...page.map((event) => event.revision));
        if (seen.length >= 3001) break;
      }
      expect(seen).toEqual([...Array(3001).keys()]);
    });
  });

  it('ends its subscriptions and refuses calls once it is closed', async () => {
    await store.append('fight', NO_STREAM, newEvents(1));
    const subscriber = follow(store);
    await subscriber.received(1);
    await store.close();

    await subscriber.ended;
    await expect(store.append('fight', 0, newEvents(1))).rejects.toBeInstanceOf(StoreUnavailable);
    await expect(store.read('fight')).rejects.toBeInstanceOf(StoreUnavailable);
    await expect(scanAll(store)).rejects.toBeInstanceOf(StoreUnavailable);
  });
});
