import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { checkBackup, saveBackup } from '#backup';
import { StoreUnavailable } from '#event-store';
import { seedDemo } from '../../apps/cli/src/demo';
import { PLAYERS } from '../../apps/cli/src/demo/scene';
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

  const metrics = async () => (await service.admin.get('/metrics')).body;
  expect(await metrics()).toContain('encounter_log_backup_failing 0');
  isBroken = true;
  service.advanceClock(7 * HOUR_MS);
  expect(await until(async () => (await status()).problem)).toBe('The latest backup failed: Cut off.');
  expect(await metrics()).toContain('encounter_log_backup_failing 1');
  const { last, kept } = await status();
  expect([last.file, Math.floor(last.ageSeconds / 3600), kept]).toEqual([taken[2], 7, 2]);
  expect(readdirSync(directory).sort()).toEqual(['by-hand.jsonl.gz', taken[1], taken[2]]);
}, 120_000);

describe("the demo's community", () => {
  let key;
  beforeEach(async () => {
    service = await startTestService({ rateLimitPerPlayer: 0, publicUrl: 'https://fights.example.org' });
    ({ key } = await seedDemo(service.useCases));
  }, 200_000);
  const read = async (path) => (await service.admin.get(`/v1/${path}`)).body;

  async function adminsReads(ofEachFight: string[]) {
    const lists = ['encounters?limit=100', 'characters?limit=100', 'disputes?state=all', 'rulesets'];
    const [{ encounters }, { characters }, { disputes }, { rulesets }] = await Promise.all(lists.map(read));
    return [
      ...lists,
      ...['members', 'joining', 'settings', 'seasons', 'tags', 'me/inbox', 'unconfirmed', 'imports/speakers'],
      ...rulesets.flatMap(({ id }) => [`leaderboards/${id}`, `tables/${id}`]),
      ...encounters.flatMap(({ id }) => ofEachFight.map((part) => `encounters/${id}${part}`)),
      ...characters.map(({ id }) => `characters/${id}`),
      ...disputes.map(({ id }) => `disputes/${id}`),
    ];
  }

  async function answersOf(client, paths: string[]) {
    const [answers, refused] = [{}, []];
    for (const path of paths) {
      const { status, body } = await client.get(`/v1/${path}`);
      if (status !== 200) refused.push(path);
      // These two say when the question was asked.
      answers[path] = JSON.parse(
        JSON.stringify(body, (name, value) => (['at', 'exportedAt'].includes(name) ? null : value)),
      );
    }
    expect(refused).toEqual([]);
    return answers;
  }

  /** Imported fights are audited in the background, so this tries again if the log has moved on meanwhile. */
  const restoredAlike = (ask, options?) =>
    until(async () => {
      const [head, before] = [await service.store.head(), await ask(service)];
      const { copy, text } = await restoredCopyOf(service, options);
      const answers = await ask(copy).finally(() => copy.stop());
      if (head !== (await service.store.head())) return undefined;
      expect(answers).toEqual(before);
      return { answers, text };
    }, 300_000);

  it('gives the same answers after a backup and a restore', async () => {
    const paths = await adminsReads(['', '/copies', '/ratings']);
    const { answers } = await restoredAlike(async (node) => ({
      ...(await answersOf(node.admin, paths)),
      ...(await answersOf(node.as(key), ['me', 'duels?state=all', 'me/data'])),
    }));
    for (const list of ['characters', 'fights', 'duels', 'inbox']) expect(answers['me/data'][list]).not.toEqual([]);
  }, 400_000);

  it('has the same verdicts in every game once its players are erased, and their words are left out', async () => {
    const paths = await adminsReads(['/audit', '/replay', '/verification']);
    const verdictsIn = (answers) =>
      paths
        .filter((path) => path.endsWith('/audit'))
        .map((path) => [answers[path].findings.length, answers[path].byRules.winner]);
    const verdicts = verdictsIn(
      await answersOf(
        service.admin,
        paths.filter((path) => path.endsWith('/audit')),
      ),
    );
    for (const { id, name } of (await read('members')).members)
      if (PLAYERS.includes(name)) await service.admin.create(`/v1/members/${id}/erasure`);

    const { answers, text } = await restoredAlike((node) => answersOf(node.admin, paths), { withoutHidden: true });
    expect(verdictsIn(answers)).toEqual(verdicts);
    expect(paths.filter((path) => path.endsWith('/verification') && !answers[path].sound)).toEqual([]);
    // Bram Sawyer is a character, whose name stays.
    expect(text.match(new RegExp(`.{0,80}\\b(${PLAYERS.join('|')})\\b(?! Sawyer).{0,40}`, 'g'))).toBeNull();
  }, 400_000);
});
