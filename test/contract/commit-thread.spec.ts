// The built store commits in a thread, where the contract suite, run from the sources, has a stand-in for one.
import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NO_STREAM, openEventStore, RevisionConflict, StoreUnavailable } from '../../dist/libs/event-store/src';
import { follow, idsOf, newEvents, scanAll } from '../../libs/event-store/src/testing/events';

jest.mock('piscina', () => jest.requireActual('../../node_modules/piscina'));

describe('the built embedded store', () => {
  let dataDir: string;
  beforeEach(() => (dataDir = mkdtempSync(join(tmpdir(), 'commit-thread-'))));
  afterEach(() => rmSync(dataDir, { recursive: true }));

  it('lets one of two racing appends through, shows it at once, and takes its repeat', async () => {
    const store = openEventStore({ dataDir });
    const [first, second] = [newEvents(2), newEvents(1)];
    const settled = await Promise.allSettled([first, second].map((events) => store.append('fight', NO_STREAM, events)));

    expect(settled).toMatchObject([{ value: { revision: 1 } }, { reason: expect.any(RevisionConflict) }]);
    expect(idsOf(await store.read('fight'))).toEqual(idsOf(first));
    expect(await store.append('fight', NO_STREAM, first)).toEqual({ revision: 1, position: await store.head() });
    await store.close();
  });

  it('commits what is waiting when it is closed, and leaves one whole file', async () => {
    const store = openEventStore({ dataDir });
    const appended = Array.from({ length: 20 }, (_, fight) => store.append(`${fight}`, NO_STREAM, newEvents(1)));
    await Promise.all([store.close(), ...appended]);
    await expect(store.append('late', NO_STREAM, newEvents(1))).rejects.toThrow(StoreUnavailable);
    expect(existsSync(join(dataDir, 'events.sqlite-wal'))).toBe(false);

    const reopened = openEventStore({ dataDir });
    expect(await scanAll(reopened)).toHaveLength(20);
    await reopened.close();
  });

  it('shows a subscriber what the file holds, with many batches under way and some refused or repeated', async () => {
    const store = openEventStore({ dataDir });
    const subscriber = follow(store);
    async function fight(stream) {
      for (let revision = NO_STREAM; revision < 19; revision += 2) {
        const events = newEvents(2);
        const tries = [events, newEvents(1), events].map((each) => store.append(stream, revision, each));
        const stored = { value: { revision: revision + 2 } };
        expect(await Promise.allSettled(tries)).toMatchObject([stored, { status: 'rejected' }, stored]);
      }
    }
    await Promise.all(Array.from({ length: 40 }, (_, index) => fight(`fight-${index}`)));

    await subscriber.received(800);
    expect(await subscriber.stop()).toEqual(await scanAll(store));
    await store.close();
  });

  it('fails an append if its thread cannot open the file, and tries again for the next', async () => {
    const store = openEventStore({ dataDir: join(dataDir, 'here') });
    renameSync(join(dataDir, 'here'), join(dataDir, 'away'));
    await expect(store.append('fight', NO_STREAM, newEvents(1))).rejects.toThrow(StoreUnavailable);

    renameSync(join(dataDir, 'away'), join(dataDir, 'here'));
    expect(await store.append('fight', NO_STREAM, newEvents(1))).toMatchObject({ revision: 0 });
    await store.close();
  });
});
