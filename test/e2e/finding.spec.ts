import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readDocument } from '#files';
import { startTestService, until } from '../support';
import { BOARD, dayOf, entryOf, recordWin, register } from '../support/characters';

const example = (name: string) => readFileSync(join(__dirname, '../../examples/logs', name));

let service, admin;
beforeAll(async () => {
  service = await startTestService();
  admin = service.admin;
});
afterAll(() => service.stop());

const found = async (q, client = admin) =>
  (await client.get(`/v1/encounters?q=${encodeURIComponent(q)}`)).body.encounters.map(({ id }) => id);

it("finds an imported fight by any line of its log, a GM's or a short one, until that is hidden", async () => {
  const logs = [];
  for (const name of ['imarel.mirc.log', 'imarel.ops.mirc.log']) {
    const { id } = await admin.create(`/v1/imports/logs?name=${name}`, example(name));
    await until(async () => (await admin.get(`/v1/imports/logs/${id}`)).body.status === 'read');
    logs.push({ id });
  }
  const { id } = await admin.create('/v1/imports', {
    logs,
    fight: readDocument(example('imarel.fighters.yaml')),
  });
  const search = () => Promise.all(['slick', 'witch', 'boarding', 'mooring quarrel'].map((q) => found(q)));
  expect(await search()).toEqual([[id], [id], [id], [id]]);

  const { actions } = (await admin.get(`/v1/encounters/${id}/file`)).body;
  const action = actions.findIndex(({ text }) => text?.includes('boarding')) + 1;
  await admin.create(`/v1/encounters/${id}/hidden-posts`, { action, reason: 'Rude.' });
  await admin.create(`/v1/encounters/${id}/hidden-lines`, { line: 5, reason: 'Rude.' });
  await admin.create(`/v1/encounters/${id}/hidden-lines`, { file: 'imarel.mirc.log', line: 19, reason: 'Rude.' });
  expect(await search()).toEqual([[], [], [], [id]]);
  await service.restart({ deleteReadModels: true });
  expect(await search()).toEqual([[], [], [], [id]]);
});

it("finds a renamed character's old fights by either name, for those who may read them", async () => {
  const [ash, bo] = [await register(admin, 'Ash'), await register(admin, 'Bo')];
  const old = await recordWin(admin, [ash, bo], dayOf(1), { title: 'The ford' });
  await admin.patch(`/v1/characters/${ash}`, { name: 'Cinder the Grey' });
  const queries = ['cinder', '"the grey" ford', 'ash', 'cinder bridge'];
  expect(await Promise.all(queries.map((q) => found(q)))).toEqual([[old], [old], [old], []]);
  expect(await found('cinder', service.anonymous)).toEqual([]);
});

it('lists by a sign only the characters whose names have it', async () => {
  for (const name of ['Dead_Eye', 'Eli']) await register(admin, name);
  const names = async (q) => (await admin.get(`/v1/characters?q=${q}`)).body.characters.map(({ name }) => name);
  expect([await names('_'), await names('--'), await names('dead eye')]).toEqual([['Dead_Eye'], [], ['Dead_Eye']]);
});

it('shows a past season with the factions that it ended with, and names each board in its file', async () => {
  const [fay, gil] = [await register(admin, 'Fay', { faction: 'Raiders' }), await register(admin, 'Gil')];
  const season = await admin.create('/v1/seasons', { name: 'Été "25"', startsAt: dayOf(10), endsAt: dayOf(20) });
  await recordWin(admin, [fay, gil], dayOf(11));
  await admin.patch(`/v1/characters/${fay}`, { faction: 'Settlers' });

  const past = `?season=${season.id}`;
  expect([(await entryOf(admin, fay, past)).faction, (await entryOf(admin, fay)).faction]).toEqual([
    'Raiders',
    'Settlers',
  ]);
  expect((await admin.get(BOARD + past)).body.entries[0].faction).toBe('Raiders');
  const files = [await admin.get(`${BOARD}${past}&format=csv`), await admin.get(`${BOARD}/factions?format=csv`)];
  expect(files[0].body).toContain('"Fay","Raiders"');
  expect(files.map(({ headers }) => headers.get('content-disposition'))).toEqual([
    'attachment; filename="trait-challenge-characters-2025-01-10-ete-25.csv"',
    'attachment; filename="trait-challenge-factions-all-time.csv"',
  ]);
});
