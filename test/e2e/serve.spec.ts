import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, until } from '../support';
import { boutWithASlip, example, examplePath } from '../support/own-games';

const COMMAND = join(__dirname, '../../bin/encounter-log.js');

let directory, children;
beforeEach(() => ([directory, children] = [mkdtempSync(join(tmpdir(), 'serve-')), []]));
afterEach(() => {
  for (const child of children) child.kill('SIGKILL');
  rmSync(directory, { recursive: true });
});

function serve(...flags) {
  const child = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', ...flags], { cwd: directory, env: {} });
  children.push(child);
  let output = '';
  for (const pipe of [child.stdout, child.stderr]) pipe.on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  return {
    ended,
    printed: async (pattern) => (await until(() => pattern.exec(output), 50_000))[1],
    stop: (signal) => child.kill(signal) && ended,
  };
}

it('prints the admin key on the first start only, and stops cleanly on a signal', async () => {
  const first = serve();
  const key = await first.printed(/Sign in: http:\S+\/sign-in#key=(\w+)\n/);
  expect(await first.stop('SIGINT')).toMatchObject({ code: 0 });

  const second = serve();
  const url = await second.printed(/listening on (\S+) /);
  expect((await new Client(() => url, key).get('/v1/me')).body.role).toBe('admin');
  const { code, output } = await second.stop('SIGTERM');
  expect([code, output.includes(key)]).toEqual([0, false]);

  rmSync(join(directory, 'data/secret.key'));
  expect(await serve().ended).toEqual({ code: 2, output: expect.stringContaining('secret.key is missing') });
}, 180_000);

it('says what to change when it cannot start, and keeps the key for a start that works', async () => {
  const port = await serve().printed(/listening on \S+:(\d+) /);
  const refused = await serve('--port', port, '--data-dir', 'other').ended;
  expect(refused).toEqual({ code: 2, output: expect.stringContaining('another program is using that port') });
  expect(await serve('--data-dir', 'other').printed(/shown this once: (\w+)\n/)).toHaveLength(64);
}, 180_000);

// Only the built service has a reading thread.
it('reads and drafts a chat log in its own thread, which does not keep it from stopping', async () => {
  const service = serve();
  const key = await service.printed(/sign-in#key=(\w+)\n/);
  const url = await service.printed(/listening on (\S+) /);
  const admin = new Client(() => url, key);
  const { id } = await admin.create('/v1/imports/logs', '[21:00] <Dice> Kit rolls 1d100: 62');
  const fight = { ruleset: 'imarel', combatants: ['Kit', 'Ro'].map((id) => ({ id, sheet: { hit: { melee: 70 } } })) };
  const draft = (from) => admin.post('/v1/imports/drafts', { logs: [{ id, from }], fight });

  expect((await draft(1)).body.actions).toMatchObject([{ action: { actor: 'Kit', rolls: { hit: 62 } } }]);
  expect(await draft(2)).toMatchObject({ status: 400, body: { detail: expect.stringContaining('hold no message') } });
  expect(await service.stop('SIGTERM')).toMatchObject({ code: 0 });
}, 180_000);

it('publishes a game file, keeps it without the flag, and reads its logs and plays its fights in the thread', async () => {
  const flags = ['--game', examplePath('first-blood.yaml')];
  const first = serve(...flags);
  const key = await first.printed(/sign-in#key=(\w+)\n/);
  expect(await first.printed(/is published as (.*)\n/)).toBe('version 1 of first-blood.');
  await first.stop('SIGTERM');

  const second = serve();
  const url = await second.printed(/listening on (\S+) /);
  const admin = new Client(() => url, key);
  const { actions, ...fight } = boutWithASlip('first-blood');
  const draft = await admin.create('/v1/imports/drafts', { logs: [{ text: example('first-blood.log') }], fight });
  expect(draft.audit.findings).toMatchObject([{ rule: 'first-blood.touch' }]);
  expect((await admin.create('/v1/balance', { ruleset: 'first-blood', fights: 100 })).present.fights).toBe(100);
  await admin.create('/v1/games', { definition: `${example('first-blood.yaml')}# Revised.` });
  await second.stop('SIGTERM');

  expect(await serve(...flags).printed(/is published as (.*)\n/)).toContain('Version 2 is newer, and stays in force');
  expect(await serve('--game', 'none.yaml').ended).toEqual({
    code: 2,
    output: expect.stringContaining('no file none.yaml'),
  });
}, 240_000);

it('serves a demo of every game, with disputes and boards, and leaves the real store alone', async () => {
  const demo = serve('--demo');
  const key = await demo.printed(/sign-in#key=(\w+)\n/);
  const url = await demo.printed(/listening on (\S+) /);
  const read = async (path) => (await new Client(() => url, key).get(path)).body;

  for (const { id } of (await read('/v1/rulesets')).rulesets) {
    expect([id, (await read(`/v1/leaderboards/${id}`)).entries.length > 1]).toEqual([id, true]);
  }
  const { disputes } = await read('/v1/disputes');
  expect(disputes.map(({ audit }) => audit.onAction)).toEqual([1, 1, 1]);
  expect(disputes[0].audit).toMatchObject({ decisive: 1, winnerAsPlayed: 'pip', winnerByRules: 'cinder' });
  expect((await read('/v1/encounters?findings=true')).encounters).toHaveLength(5);
  const wren = (await read('/v1/members')).members.find(({ name }) => name === 'Wren');
  expect((await read(`/v1/members/${wren.id}/findings`)).player).toMatchObject({ findings: 1, forAuthor: 1 });
  const [submitted] = (await read('/v1/encounters?q=grain depot')).encounters;
  expect(submitted).toMatchObject({ confirmation: 'held', winner: 'pip' });
  expect((await read(`/v1/encounters/${submitted.id}/copies`)).copies).toMatchObject([
    { differences: [{ actions: [5] }] },
  ]);
  expect((await read('/v1/leaderboards/foe-journeys/tags')).tags).toEqual(['Scrapyard ladder']);
  expect(await read('/v1/leaderboards/foe-journeys/board.png?tag=Scrapyard ladder')).toContain('PNG');
  const player = new Client(() => url, await demo.printed(/sign-in#key=(elk\w+)\n/));
  const { items } = (await player.get('/v1/me/inbox?only=waiting')).body;
  expect(items.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['challenge', 'turn']));
  expect(await demo.stop('SIGTERM')).toMatchObject({ code: 0 });
  expect(readdirSync(directory)).toEqual([]);
}, 180_000);
