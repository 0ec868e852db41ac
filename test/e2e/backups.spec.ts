import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { checkBackup, saveBackup } from '#backup';
import { StoreUnavailable } from '#event-store';
import { seedDemo } from '../../apps/cli/src/demo';
import { overriding, startTestService, until } from '../support';
import { restoredCopyOf } from '../support/backups';
import { duel, opened } from '../support/duels';

const HOUR_MS = 60 * 60_000;

let directory, service;
beforeEach(() => (directory = mkdtempSync(join(tmpdir(), 'encounter-log-backups-'))));
afterEach(async () => {
  await service.stop();
  rmSync(directory, { recursive: true });
});

/** A store whose scan breaks off after its first page. */
const breaking = (store, isBroken = () => true) =>
  overriding(store, {
    async *scan(options) {
      for await (const page of store.scan(options)) {
        yield page;
        if (isBroken()) throw new StoreUnavailable('Cut off.');
      }
    },
  });

it('a backup that fails or is interrupted leaves no file, and an earlier one as it was', async () => {
  service = await startTestService();
  const file = join(directory, 'backup.jsonl.gz');
  writeFileSync(file, 'earlier');
  await expect(saveBackup(breaking(service.store), file)).rejects.toThrow('Cut off.');
  const interrupted = new AbortController();
  const { signal } = interrupted;
  await expect(saveBackup(service.store, file, () => interrupted.abort(), { signal })).rejects.toThrow('aborted');
  expect([readdirSync(directory), readFileSync(file, 'utf8')]).toEqual([['backup.jsonl.gz'], 'earlier']);
});

it('the service takes backups on a schedule, keeps the last few, and says how that goes', async () => {
  let isBroken = false;
  const schedule = { backupDir: directory, backupEveryHours: 6, backupKeep: 2, backupWithoutHidden: true };
  service = await startTestService({}, { wrapStore: (store) => breaking(store, () => isBroken) });
  const status = async () => (await service.admin.get('/v1/backups')).body;
  expect(await status()).toEqual({ schedule: null, last: null, kept: 0, problem: null });
  const fight = await opened(service.admin, duel({ title: 'Zork' }));
  await service.admin.create(`${fight}/hidden-title`, { reason: 'It names somebody.' });
  for (const name of ['by-hand.jsonl.gz', 'scheduled-2020-01-01T000000Z.jsonl.gz.77.partial'])
    writeFileSync(join(directory, name), '');

  await service.restart({ settings: schedule });
  const taken = [];
  for (const hours of [0, 6, 6]) {
    service.advanceClock(hours * HOUR_MS);
    const isNew = ({ last }) => last && !taken.includes(last.file) && last.file;
    taken.push(await until(async () => isNew(await status())));
  }
  await until(() => readdirSync(directory).length === 3);
  const newest = join(directory, taken[2]);
  expect((await checkBackup(newest)).damage).toEqual([]);
  expect(gunzipSync(readFileSync(newest)).includes('Zork')).toBe(false);

  isBroken = true;
  service.advanceClock(7 * HOUR_MS);
  expect(await until(async () => (await status()).problem)).toBe('The latest backup failed: Cut off.');
  const { last, kept } = await status();
  expect([last.file, Math.floor(last.ageSeconds / 3600), kept]).toEqual([taken[2], 7, 2]);
  expect(readdirSync(directory).sort()).toEqual(['by-hand.jsonl.gz', taken[1], taken[2]]);
}, 120_000);

it("the demo's community gives the same answers after a backup and a restore", async () => {
  service = await startTestService({ rateLimitPerPlayer: 0, publicUrl: 'https://fights.example.org' });
  const { key } = await seedDemo(service.useCases);
  const read = async (path) => (await service.admin.get(path)).body;
  const [{ encounters }, { characters }, { disputes }, { rulesets }] = await Promise.all(
    ['/v1/encounters?limit=100', '/v1/characters?limit=100', '/v1/disputes?state=all', '/v1/rulesets'].map(read),
  );
  const forAdmin = [
    ...['members', 'joining', 'settings', 'seasons', 'tags', 'rulesets', 'me/inbox', 'unconfirmed', 'imports/speakers'],
    ...['encounters?limit=100', 'characters?limit=100', 'disputes?state=all'],
    ...rulesets.flatMap(({ id }) => [`leaderboards/${id}`, `tables/${id}`]),
    ...encounters.flatMap(({ id }) => ['', '/copies', '/ratings'].map((part) => `encounters/${id}${part}`)),
    ...characters.map(({ id }) => `characters/${id}`),
    ...disputes.map(({ id }) => `disputes/${id}`),
  ];
  async function answersOf(node) {
    const [answers, refused] = [{}, []];
    for (const [client, paths] of [
      [node.admin, forAdmin],
      [node.as(key), ['me', 'duels?state=all', 'me/data']],
    ]) {
      for (const path of paths) {
        const { status, body } = await client.get(`/v1/${path}`);
        if (status !== 200) refused.push(path);
        // These two say when the question was asked.
        answers[path] = JSON.parse(
          JSON.stringify(body, (name, value) => (['at', 'exportedAt'].includes(name) ? null : value)),
        );
      }
    }
    expect(refused).toEqual([]);
    return answers;
  }

  // Submitted and imported fights are audited in the background, which must be over before the two are compared.
  await until(async () => {
    const [before, head] = [await answersOf(service), await service.store.head()];
    const { copy } = await restoredCopyOf(service);
    try {
      const after = await answersOf(copy);
      if (JSON.stringify(before) !== JSON.stringify(await answersOf(service)) || head !== (await service.store.head()))
        return false;
      expect(after).toEqual(before);
      for (const list of ['characters', 'fights', 'duels', 'inbox']) expect(after['me/data'][list]).not.toEqual([]);
      return true;
    } finally {
      await copy.stop();
    }
  }, 300_000);
}, 400_000);
