import iconv from 'iconv-lite';
import { startTestService } from '../support';
import { register, RULESET } from '../support/characters';

const HEADER = 'Name,Owner,Faction,Physical,Social,Mental,abilities.Melee,Negatives,Notes';
const ROSTER = `${HEADER}
Zoë,Pat,Raiders,12,8,7,3,"[{name: Lame, category: physical, count: 2}]",likes tea
"Bo, the Bold",,raiders,10,9,9,,,
`;

let service, admin, pat;
beforeEach(async () => {
  service = await startTestService();
  admin = service.admin;
  pat = await service.member('player', 'Pat');
});
afterEach(() => service.stop());

const send = (csv, query = '', headers = {}) =>
  admin.post(`/v1/characters/import?ruleset=${RULESET}${query}`, csv, headers);
const listed = async () => (await admin.get('/v1/characters')).body.characters;

it('stores nothing in a dry run, and then what the dry run promised', async () => {
  const head = await service.store.head();
  const dry = await send(ROSTER, '&dryRun=true');
  expect([dry.status, dry.body.created, await service.store.head()]).toEqual([200, 2, head]);
  expect(dry.body.warnings).toEqual([
    'The column "Notes" is no part of a sheet, and was left out.',
    '"Raiders" is a new faction.',
  ]);

  const { status, body } = await send(ROSTER);
  expect([status, body.created]).toEqual([201, 2]);
  expect(await listed()).toMatchObject([
    { name: 'Bo, the Bold', faction: 'Raiders', owner: null },
    { name: 'Zoë', faction: 'Raiders', owner: { id: pat.id } },
  ]);
  expect((await pat.get(`/v1/characters/${body.rows[0].id}`)).body.sheet).toMatchObject({
    traits: { physical: 12, social: 8, mental: 7 },
    abilities: { Melee: 3 },
    negatives: [{ name: 'Lame', count: 2 }],
  });
});

it('reads what Excel saves in Europe', async () => {
  const saved = 'Spring roster;;;\r\n;;;\r\nNAME ;physical;social;mental\r\nZoë;12,0;8;7\r\n;;;\r\n';
  const { body } = await send(iconv.encode(saved, 'windows-1252'));
  expect(body.rows).toMatchObject([{ row: 4, name: 'Zoë', action: 'create' }]);
});

it('warns of a guessed encoding, and takes another by name', async () => {
  const saved = iconv.encode('name;physical;social;mental\r\nJiří;12;8;7\r\n', 'windows-1250');
  expect((await send(saved, '&dryRun=true')).body.warnings).toEqual([expect.stringMatching(/read as [\w-]+, which/)]);
  expect((await send(saved, '&encoding=klingon')).body).toMatchObject({
    status: 400,
    detail: expect.stringContaining('"klingon"'),
  });
  expect((await send(saved, '&encoding=windows-1250')).body).toMatchObject({ warnings: [], rows: [{ name: 'Jiří' }] });
});

it('names every bad row and column, and stores none of the file', async () => {
  const head = await service.store.head();
  const rows = [
    'Ash,,,10,8,8',
    'Bo,,,ten,8,8',
    'Cy,Nobody,,10,8,8',
    'ash,,,10,8,8',
    ',,,1,1,1',
    'Di,,,1,1,1,,,,9',
    'Total,,,40,32,32',
    'Ed,,,1.000,8,8',
  ];
  const { status, body } = await send([HEADER, ...rows].join('\n'));
  expect([status, await service.store.head()]).toEqual([400, head]);
  expect(
    body.report.rows.flatMap(({ row, errors }) => errors.map(({ column, message }) => [row, column, message])),
  ).toEqual([
    [3, 'Physical', 'This must be a number, not "ten".'],
    [4, 'owner', expect.stringContaining('"Nobody" does not name one member')],
    [5, 'name', 'This character is in row 2 already.'],
    [6, 'name', 'This cannot be empty.'],
    [7, '', expect.stringContaining('a column with no heading')],
    [8, 'name', expect.stringContaining('totals')],
    [9, 'Physical', expect.stringContaining('thousands or a fraction')],
  ]);
});

it('updates by name on a second import, keeping what the file does not mention', async () => {
  const [{ id }] = (await send(ROSTER)).body.rows;
  expect((await send(ROSTER)).body).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
  expect((await send('name,physical\nZOË,13')).body.rows).toMatchObject([{ action: 'update', id }]);
  expect((await admin.get(`/v1/characters/${id}`)).body).toMatchObject({
    name: 'Zoë',
    faction: 'Raiders',
    sheetVersion: 2,
    sheet: { traits: { physical: 13, social: 8 }, negatives: [{ name: 'Lame' }] },
  });
});

it('asks for an id where a name is shared, and renames by it', async () => {
  const [id] = [await register(admin, 'Ash'), await register(admin, 'Ash')];
  expect((await send('name,physical\nAsh,11')).body.detail).toContain('add an id column');
  await send(`id,name\n${id},Ashen`);
  expect((await listed()).map(({ name }) => name)).toEqual(['Ash', 'Ashen']);
});

it('gives a retry the first answer, even after a restart', async () => {
  const first = await send(ROSTER, '', { 'idempotency-key': 'spring' });
  await service.restart();
  expect((await send(ROSTER, '', { 'idempotency-key': 'spring' })).body).toEqual(first.body);
  expect(await listed()).toHaveLength(2);
});

it.each([
  ['name,level\n', 'no rows'],
  ['name,Physical,physical\nAsh,1,2', 'Two columns are headed "physical"'],
  ['who,level\nAsh,1', 'must be headed "name"'],
])('refuses %j', async (csv, message) => {
  const { status, body } = await send(csv);
  expect([status, body.detail]).toEqual([400, expect.stringContaining(message)]);
});
