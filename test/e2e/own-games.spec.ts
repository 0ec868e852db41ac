import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createWriteStream, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CommunityTables } from '#application';
import { checkBackup, restore, writeBackup } from '#backup';
import { openEventStore } from '#event-store';
import { registry } from '#rulesets';
import { startTestService, testSettings } from '../support';
import { Room } from '../support/chat/room';
import { opened } from '../support/duels';
import { boutWithASlip, changed, example, fencing, FIRST_BLOOD, ISAUDE, MARLOWE } from '../support/own-games';
import { duelBetween } from '../support/players';

const HOUR_MS = 60 * 60 * 1000;
const room = new Room();
let service, admin;
beforeAll(async () => {
  service = await startTestService({ rateLimitPerPlayer: 0 }, { platforms: [room] });
  admin = service.admin;
});
afterAll(() => service.stop());

const publish = (definition, more = {}) => admin.create('/v1/games', { definition, ...more });
const read = async (path, client = admin) => (await client.get(path)).body;
const register = (name, ruleset, sheet, more = {}) => admin.create('/v1/characters', { name, ruleset, sheet, ...more });

/** Runs the command line on a file, where there is no game file to be found. */
function commandOn(command, content) {
  const { dataDir: cwd } = service.settings;
  writeFileSync(join(cwd, 'given.json'), JSON.stringify(content));
  const program = join(__dirname, '../../bin/encounter-log.js');
  return spawnSync(process.execPath, [program, command, 'given.json'], { cwd, encoding: 'utf8' });
}

it('takes a published game through tables, a duel in chat, a ruling, the board, a bundle, a backup and other nodes', async () => {
  const definition = example('iron-ring.yaml');
  const digest = createHash('sha256').update(definition).digest('hex');
  expect(await publish(definition)).toMatchObject({ id: 'iron-ring', version: 1, digest });
  expect((await read('/v1/rulesets/iron-ring', service.anonymous)).sheet.properties).toHaveProperty('vigour');

  await service.app
    .get(CommunityTables)
    .import({ author: 'admin' }, { ruleset: 'iron-ring', table: 'weapons' }, Buffer.from('Name,Damage\nMaul,2d6\n'));
  const players = [];
  for (const name of ['Ash', 'Bo']) {
    const member = await service.member('player', `${name}'s player`);
    const sheet = { might: 3, armour: 13, vigour: 60, weapons: ['maul'] };
    players.push(
      Object.assign(member, { character: (await register(name, 'iron-ring', sheet, { owner: member.id })).id }),
    );
  }
  const [ash, bo] = players;
  const fight = await duelBetween(ash, bo);
  while (!(await read(fight)).state.turn) {
    const { actor } = (await read(`${fight}/moves`)).moves.find(({ type }) => type === 'initiative');
    await { ash, bo }[actor].create(`${fight}/actions`, { type: 'initiative', actor });
  }
  const first = (await read(fight)).state.turn;
  const second = first === 'ash' ? 'bo' : 'ash';
  const odds = await { ash, bo }[first].create(`${fight}/odds`, { type: 'attack', actor: first, target: second });
  expect(odds.values.result).toContainEqual({ value: 'critical', chance: expect.closeTo(0.05) });

  const say = await room.link({ ash, bo }[first], 'wren');
  await say('#ring', `fight ${fight.split('/').at(-1)}`);
  await say('#ring', `attack ${second}`);
  expect((await read(`${fight}/file`)).actions.at(-1)).toMatchObject({ type: 'attack', actor: first });
  await bo.create(`${fight}/actions`, { type: 'yield', actor: 'bo' });
  const winners = async (client = admin) =>
    (await read('/v1/leaderboards/iron-ring', client)).entries.filter(({ wins }) => wins > 0).map(({ name }) => name);
  expect(await winners()).toEqual(['Ash']);
  await admin.create(`${fight}/rulings`, { reason: 'Misheard.', changes: [{ type: 'declare', winner: 'bo' }] });
  expect(await winners()).toEqual(['Bo']);

  await publish(changed(definition, 'max: 200', 'max: 300'));
  const bundle = await read(`${fight}/bundle`, bo);
  const { status, stdout } = commandOn('verify', bundle);
  expect([status, stdout]).toEqual([0, expect.stringContaining(`iron-ring, version 1, SHA-256 ${digest}`)]);
  expect(stdout).toMatch(/rulings judged again +1/);
  expect(commandOn('verify', JSON.parse(changed(JSON.stringify(bundle), 'max: 200', 'max: 201'))).status).toBe(1);

  const backup = join(service.settings.dataDir, 'backup.jsonl.gz');
  await writeBackup(service.store, createWriteStream(backup));
  const settings = testSettings();
  const empty = openEventStore({ ...settings, url: settings.eventStoreUrl });
  await restore(empty, backup, await checkBackup(backup)).finally(() => empty.close());
  const [copy, node, stranger] = [
    await startTestService(settings),
    await service.secondNode(),
    await startTestService(),
  ];
  try {
    for (const other of [copy, node]) {
      expect(await winners(other.admin)).toEqual(['Bo']);
      expect(await read(`${fight}/verification`, other.admin)).toMatchObject({ sound: true, rulings: 1 });
      expect(await read('/v1/games/iron-ring?version=1', other.admin)).toMatchObject({ definition });
    }
    await node.admin.create('/v1/games', { definition: fencing('from-a-node') });
    expect((await admin.post('/v1/encounters', boutWithASlip('from-a-node'))).status).toBe(201);
    expect((await stranger.admin.get('/v1/rulesets/iron-ring')).status).toBe(404);
    expect(registry.find('iron-ring')).toBeUndefined();
  } finally {
    for (const other of [copy, node, stranger]) await other.stop();
  }
  await service.restart({ deleteReadModels: true });
  expect(await winners()).toEqual(['Bo']);
}, 240_000);

it('drafts a log of a published game, finds its slip with the arithmetic, and exports a file that audits alone', async () => {
  await publish(FIRST_BLOOD);
  const combatants = [
    { id: 'marlowe', name: 'Marlowe', sheet: MARLOWE },
    { id: 'isaude', name: 'Isaude', sheet: ISAUDE },
  ];
  const request = { logs: [{ text: example('first-blood.log') }], fight: { ruleset: 'First Blood', combatants } };
  const slip = [{ action: 5, rule: 'first-blood.touch', message: expect.stringContaining('rolled 10: a miss') }];
  expect((await admin.create('/v1/imports/drafts', request)).audit.findings).toMatchObject(slip);
  const fight = `/v1/encounters/${(await admin.create('/v1/imports', request)).id}`;
  expect((await read(`${fight}/audit`)).findings).toMatchObject(slip);
  expect(JSON.stringify(await read(`${fight}/replay`))).toMatch(/needs 11: [^"]*guard 3[^"]*skill 3/);
  expect(commandOn('audit', await read(`${fight}/file`))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('first-blood.touch'),
  });
}, 120_000);

it('keeps a doubt about a published game from being a finding, until staff answer it', async () => {
  await publish(fencing('doubted'));
  const { actions, ...file } = boutWithASlip('doubted');
  const question = {
    id: 'call',
    question: 'Was it called a touch?',
    assumed: 'It was.',
    otherwise: 'It was not.',
    breaches: [{ rule: 'doubted.touch', value: 'touch' }],
  };
  const fight = await opened(admin, { ...file, actions: [{ ...actions[0], assumptions: [question] }] });
  expect(await read(`${fight}/audit`)).toMatchObject({ findings: [], doubts: [{ action: 1 }] });
  await admin.create(`${fight}/rulings`, {
    reason: 'It was.',
    changes: [{ type: 'answer', question: 'call', answer: 'assumed' }],
  });
  expect((await read(`${fight}/audit`)).findings).toMatchObject([{ rule: 'doubted.touch' }]);
});

it('judges each fight by the version of its date, and by no later one', async () => {
  const text = fencing('versions');
  await publish(text);
  const old = await opened(admin, boutWithASlip('versions'));
  const playedAt = new Date().toISOString();
  service.advanceClock(HOUR_MS);
  const easier = changed(text, 'is: baseNeeded +', 'is: baseNeeded - 1 +');
  expect((await admin.post('/v1/games', { definition: easier, after: 0 })).status).toBe(412);
  expect((await publish(easier, { after: 1 })).version).toBe(2);
  expect((await publish(easier)).version).toBe(2);

  const verdict = async (more) => {
    const audit = await read(`${await opened(admin, boutWithASlip('versions', more))}/audit`);
    return [audit.rulesetVersion, audit.findings.length];
  };
  const audit = await read(`${old}/audit`);
  expect([audit.newest, audit.findings.map(({ cleared }) => cleared)]).toEqual([undefined, [undefined]]);
  expect(await verdict({})).toEqual([2, 0]);
  for (const more of [{ playedAt }, { rulesetVersion: 1 }, { definition: text }])
    expect(await verdict(more)).toEqual([1, 1]);
  for (const [ruleset, definition] of [
    ['versions', `${text}\n# mine`],
    ['imarel', fencing('imarel')],
  ]) {
    expect((await admin.post('/v1/encounters', boutWithASlip(ruleset, { definition }))).body.field).toBe('definition');
  }

  await publish(fencing('mended'));
  await publish(changed(easier, 'id: versions', 'id: mended'), { correction: true });
  expect((await read(await opened(admin, boutWithASlip('mended', { playedAt })))).rulesetVersion).toBe(2);
});

it('refuses a version that a sheet or a house rule does not fit, and says who loses a part', async () => {
  const text = changed(fencing('sheets'), 'sheet:\n', 'sheet:\n  flair: 1\n');
  await publish(text);
  const { id } = await register('Marlowe', 'sheets', { ...MARLOWE, skill: 9, flair: 4 });
  await admin.put('/v1/settings/house-rules/sheets', { baseNeeded: 900 });
  const stricter = changed(
    changed(text, 'skill: { min: 0, max: 10 }', 'skill: { min: 0, max: 5 }'),
    'max: 1000',
    'max: 20',
  );
  expect((await admin.post('/v1/games', { definition: stricter })).body).toMatchObject({
    rule: 'game.misfit',
    errors: [{ field: 'The house rules' }, { field: 'Marlowe', message: expect.stringContaining('"skill"') }],
  });

  const next = changed(changed(text, 'flair: 1', 'grit: 2'), 'health: stamina', 'health: stamina + grit');
  expect((await admin.create('/v1/games/check', { definition: next })).effects).toEqual([
    { on: 'Marlowe', character: id, message: 'New fights leave out "flair".', blocks: false },
  ]);
  await publish(next);
  const character = await read(`/v1/characters/${id}`);
  expect(character.condition.maxHp).toBe(5);
  const combatants = [
    { id: 'marlowe', character: id },
    { id: 'isaude', sheet: ISAUDE },
  ];
  expect((await read(await opened(admin, { ruleset: 'sheets', combatants }))).state.combatants.marlowe.hp).toBe(5);
  const propose = (sheet) => admin.post(`/v1/characters/${id}/sheets`, { sheet: { ...character.sheet, ...sheet } });
  expect((await propose({ gard: 4 })).status).toBe(400);
  expect((await propose({ guard: 4 })).body.sheet).toEqual({ skill: 9, guard: 4, grit: 2, stamina: 3 });
});

it('tells mistakes by their lines, tries a fight, and publishes neither', async () => {
  const definition = changed(fencing('draft'), 'target.guard', 'target.gaurd');
  const line = definition.split('\n').findIndex((each) => each.includes('gaurd')) + 1;
  expect((await admin.create('/v1/games/check', { definition })).mistakes).toMatchObject([
    { line, message: expect.stringContaining('"guard"') },
  ]);
  expect((await admin.post('/v1/games', { definition })).body.detail).toContain(`line ${line}`);
  expect((await admin.post('/v1/games', { definition: fencing('imarel') })).body.detail).toContain('built-in');
  const trial = await admin.create('/v1/games/trial', { definition: fencing('draft') });
  expect([trial.lines[0], trial.outcome]).toEqual([
    expect.stringContaining('First lunges at Second'),
    expect.stringMatching(/First|Second/),
  ]);
  expect((await admin.get('/v1/games/draft')).status).toBe(404);
});

it('retires a game that has fights, and removes only one that has none', async () => {
  await publish(fencing('old'));
  const { actions, ...file } = boutWithASlip('old');
  const running = await opened(admin, file);
  expect((await admin.delete('/v1/games/old')).body.rule).toBe('game.in-use');
  await admin.patch('/v1/games/old', { retired: true });
  expect((await read('/v1/rulesets')).rulesets.find(({ id }) => id === 'old').retired).toBe(true);
  expect((await admin.post('/v1/encounters', file)).body.detail).toContain('retired');
  await expect(register('Late', 'old', MARLOWE)).rejects.toThrow('retired');
  await admin.create(`${running}/actions`, { type: 'lunge', actor: 'marlowe', target: 'isaude' });
  await admin.patch('/v1/games/old', { retired: false });
  expect((await admin.post('/v1/encounters', file)).status).toBe(201);

  await publish(fencing('unused'));
  await admin.delete('/v1/games/unused');
  expect((await admin.get('/v1/rulesets/unused')).status).toBe(404);
  expect((await publish(fencing('unused'))).version).toBe(2);
  await register('Early', 'unused', MARLOWE);
  expect((await admin.delete('/v1/games/unused')).body.detail).toContain('has characters');
});

it('reports what a house rule would change, for a published game and a built-in one', async () => {
  await publish(fencing('balanced'));
  const request = { ruleset: 'balanced', sheets: [{ skill: 6, guard: 2 }, MARLOWE], fights: 200 };
  const { present, proposed, shifts } = await admin.create('/v1/balance', { ...request, proposed: { baseNeeded: 20 } });
  expect([present.fights, proposed.fights, proposed.options.baseNeeded]).toEqual([200, 200, 20]);
  expect(proposed.medianRounds).toBeGreaterThan(present.medianRounds);
  expect(shifts[0].by).toBeGreaterThan(shifts[0].margin);

  expect(await admin.create('/v1/balance', { ruleset: 'imarel', fights: 100 })).toMatchObject({
    toBlows: 3,
    actions: ['attack'],
  });
  const faultIn = async (more) => (await admin.post('/v1/balance', { ...request, ...more })).body.field;
  expect(await faultIn({ sheets: [MARLOWE, { ...MARLOWE, skill: 99 }] })).toBe('sheets[1].skill');
  expect(await faultIn({ proposed: { baseNeded: 3 } })).toMatch(/^proposed/);
  expect(await faultIn({ use: ['lung'] })).toBe('use[0]');
}, 120_000);
