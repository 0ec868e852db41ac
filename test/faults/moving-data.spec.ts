import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, openSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { checkBackup } from '#backup';
import { SECRET_KEY, until } from '../support';
import { duel, opened } from '../support/duels';
import { Chance } from './harness/chance';
import { expectLogToMatch, storeOf, viewsOf } from './harness/checks';
import { EVENTSTORE_KIND, eventStoreUrl } from './harness/databases';
import { Load, RULESET } from './harness/load';
import { cleanUp, COMMAND, encounterLog, temporaryDirectory } from './harness/processes';
import { ServiceNode } from './harness/service-node';

jest.setTimeout(600_000);
afterEach(cleanUp);

const newFile = () => join(temporaryDirectory(), 'backup.jsonl.gz');

async function run(words: string[], settings: NodeJS.ProcessEnv) {
  const child = encounterLog(words, settings);
  return { code: await child.ended, output: child.output };
}

const ended = (code: number, text: string) => ({ code, output: expect.stringContaining(text) });

it(`a community moves from the embedded store to ${EVENTSTORE_KIND} and back, unchanged`, async () => {
  const home = await new ServiceNode().start();
  const load = await new Load([home.admin], new Chance('moving')).start();
  await load.progress(250);
  await load.finish();
  const views = await viewsOf(home.admin, load.liveFights);
  expect(views[`/v1/leaderboards/${RULESET}`]).toMatchObject({ entries: { length: 5 } });
  const [there, back] = [newFile(), newFile()];
  expect(await run(['backup', there], home.settings)).toEqual(ended(0, 'does not hold SECRET_KEY'));
  expect(gunzipSync(readFileSync(there)).includes(SECRET_KEY)).toBe(false);

  const away = new ServiceNode({ EVENTSTORE_URL: await eventStoreUrl(), STREAM_PREFIX: `moved-${randomUUID()}` });
  const interrupted = encounterLog(['restore', there], away.settings);
  const watcher = storeOf(away.settings);
  await until(async () => (await watcher.read('deployment')).length > 0, 120_000);
  await interrupted.stop('SIGKILL');
  // On a loaded machine the restore may finish before the signal lands.
  if ((await watcher.read('restore')).length === 1) {
    expect(await run(['serve'], away.settings)).toEqual(ended(2, 'did not finish'));
  }
  expect(await run(['restore', there], away.settings)).toEqual(ended(0, 'Every chain verifies'));
  expect(await viewsOf((await away.start()).admin, load.liveFights)).toEqual(views);

  const homeAgain = new ServiceNode();
  expect(await run(['backup', back], away.settings)).toEqual(ended(0, 'Every chain verifies'));
  const fromInput = encounterLog(['restore', '-'], homeAgain.settings);
  createReadStream(back).pipe(fromInput.process.stdin!);
  expect(await fromInput.ended).toBe(0);
  expect(await viewsOf((await homeAgain.start()).admin, load.liveFights)).toEqual(views);
  expect((await checkBackup(back)).sha256).toBe((await checkBackup(there)).sha256);
  await expectLogToMatch(storeOf(homeAgain.settings), load.receipts);
});

it('a backup made under load holds every command acknowledged before it, and play goes on from it', async () => {
  const node = await new ServiceNode().start();
  const load = await new Load([node.admin], new Chance('backup')).start();
  await load.progress(100);
  const [before, file] = [[...load.receipts], newFile()];
  expect(await run(['backup', file], node.settings)).toEqual(ended(0, 'Every chain verifies'));
  await load.finish();
  expect([load.surprises, load.sender.unavailable, statSync(file).mode & 0o077]).toEqual([[], 0, 0]);

  const copy = new ServiceNode();
  expect(await run(['restore', file], copy.settings)).toEqual(ended(0, 'Restored it'));
  const store = storeOf(copy.settings);
  for (const { fight, revision, hash } of before.filter((receipt) => receipt.hash)) {
    expect((await store.read(`encounter-${fight}`, { after: revision! - 1, limit: 1 }))[0]?.metadata).toContain(hash);
  }
  const roll = { type: 'test', actor: 'ash', category: 'mental', difficulty: 40 };
  expect((await (await copy.start()).admin.post(`/v1/encounters/${load.liveFights[0]}/actions`, roll)).status).toBe(
    201,
  );
});

it('neither command writes over anything, or leaves anything behind when it fails', async () => {
  const node = await new ServiceNode().start();
  const folder = temporaryDirectory();
  const file = join(folder, 'backup.jsonl.gz');
  writeFileSync(file, 'precious');
  expect(await run(['backup', file], node.settings)).toEqual(ended(2, '--force'));
  expect(await run(['backup', '--force', file], { ...node.settings, STREAM_PREFIX: 'typo' })).toEqual(
    ended(2, 'no events'),
  );
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['backup.jsonl.gz'], 'precious']);

  expect(await run(['backup', '--force', file], node.settings)).toEqual(ended(0, 'Backed up'));
  expect(await run(['restore', '--check', file], node.settings)).toEqual(ended(0, 'Every chain verifies'));
  expect(await run(['restore', file], node.settings)).toEqual(ended(2, 'Another encounter-log is using'));
  await node.child.stop('SIGTERM');
  expect(await run(['restore', file], node.settings)).toEqual(ended(2, 'already has events'));
});

it('a backup holds hidden text unless it is asked to leave it out', async () => {
  const node = await new ServiceNode().start();
  const fight = await opened(node.admin, duel({ title: 'Zork' }));
  await node.admin.create(`${fight}/hidden-title`, { reason: 'It names somebody.' });
  const [whole, clean] = [newFile(), newFile()];
  expect(await run(['backup', whole], node.settings)).toEqual(ended(0, 'Every chain verifies'));
  expect(await run(['backup', '--without-hidden', clean], node.settings)).toEqual(ended(0, 'Hidden text is left out'));
  expect([whole, clean].map((file) => gunzipSync(readFileSync(file)).includes('Zork'))).toEqual([true, false]);
});

(existsSync('/dev/full') ? it : it.skip)('a backup to standard output on a full disk is "not written"', async () => {
  const { settings } = await new ServiceNode().start();
  const { status, stderr } = spawnSync(process.execPath, [COMMAND, 'backup', '-'], {
    env: settings,
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/encounter-log: .*ENOSPC.*\n$/)]);
});
