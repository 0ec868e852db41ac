import { startTestService } from '../support';
import { BOARD, recordWin, RULESET, sheetOf } from '../support/characters';

let service, admin;
beforeAll(async () => {
  service = await startTestService();
  admin = service.admin;
});
afterAll(() => service.stop());

const registering = (name: string, more = {}) =>
  admin.post('/v1/characters', { name, ruleset: RULESET, sheet: sheetOf(), ...more });
const register = async (name: string, more = {}) => (await registering(name, more)).body;
const list = async (query: Record<string, string>) =>
  (await admin.get(`/v1/characters?${new URLSearchParams(query).toString()}`)).body;
const namesIn = ({ characters }) => characters.map(({ name }) => name);

/** What a roster with these columns would do. */
async function planned(header: string, ...rows: string[]) {
  const csv = [`${header},Physical,Social,Mental`, ...rows.map((row) => `${row},5,5,5`)].join('\n');
  return (await admin.post(`/v1/characters/import?ruleset=${RULESET}&dryRun=true`, Buffer.from(csv))).body;
}

describe('a roster', () => {
  it('updates the character whose name looks the same', async () => {
    const { id } = await register('O’Dorn');
    expect((await planned('Name', "O'Dorn")).rows).toMatchObject([{ action: 'update', id, name: 'O’Dorn' }]);
  });

  it('asks about a near name, and takes either answer', async () => {
    const { id } = await register('Joanne');
    expect((await planned('Name', 'Jo Anne')).rows).toMatchObject([
      { action: 'error', errors: [{ message: expect.stringContaining('Is this "Joanne"') }] },
    ]);
    expect((await planned('Name,Id', 'Jo Anne,New', `Jo-Anne,${id}`)).rows).toMatchObject([
      { action: 'create' },
      { action: 'update', id },
    ]);
  });

  it('refuses one name in two rows, and warns of two that are near', async () => {
    const { rows, warnings } = await planned('Name', 'D’Arcy', "D'Arcy", 'Darcy');
    expect(rows.map(({ action }) => action)).toEqual(['create', 'error', 'create']);
    expect(warnings).toEqual([expect.stringContaining('"D’Arcy", "Darcy"')]);
  });

  it('gives no character to a member whose name is only near', async () => {
    await service.member('player', 'Mary Ann O’Hea');
    const { rows } = await planned('Name,Player', "One,mary ann o'hea", 'Two,Maryann O’Hea');
    expect(rows.map(({ action }) => action)).toEqual(['create', 'error']);
  });
});

it('keeps one spelling of a faction, and asks about a near one', async () => {
  const [first, second] = [
    await register('Guard', { faction: 'Queen’s Own' }),
    await register('Page', { faction: "queen's own" }),
  ];
  expect(second.faction).toBe('Queen’s Own');
  expect((await registering('Cook', { faction: 'Queens Own' })).body.detail).toContain('Did you mean "Queen’s Own"?');
  const { rows } = await planned('Name,Faction', 'Cook,Queens Own', 'Smith,Red Hand', 'Groom,Redhand');
  expect(rows.map(({ action }) => action)).toEqual(['error', 'create', 'error']);

  await recordWin(admin, [first.id, (await register('Thief', { faction: 'Rooks' })).id], '2025-01-01');
  expect((await admin.get(`${BOARD}/factions/${encodeURIComponent("queen's own")}`)).body.entry.wins).toBe(1);
});

it('finds characters and their fights by what a plain keyboard types', async () => {
  const [soren, lucja] = [await register('Søren'), await register('Łucja')];
  const fight = await recordWin(admin, [soren.id, lucja.id], '2025-01-02', { title: 'Die Straße' });
  await admin.patch(`/v1/characters/${soren.id}`, { name: 'Søren Ætheling' });
  expect(namesIn(await list({ q: 'Soren' }))).toEqual(['Søren Ætheling']);
  expect(namesIn(await list({ q: 'lucja' }))).toEqual(['Łucja']);
  for (const q of ['Soren Lucja', 'SØREN', 'strasse', 'aetheling', '＂Łucja']) {
    expect((await admin.get(`/v1/encounters?q=${encodeURIComponent(q)}`)).body.encounters).toMatchObject([
      { id: fight },
    ]);
  }
});

it('refuses a name that cannot be seen', async () => {
  const { id } = await register('Seen');
  const answers = [
    await registering('\u200b'),
    await registering('Ash', { faction: '\u3164' }),
    await admin.patch(`/v1/characters/${id}`, { name: '\u2800' }),
    await admin.post('/v1/members', { name: '\u200d' }),
  ];
  expect(answers.map(({ body }) => body.detail)).toEqual(Array(4).fill(expect.stringContaining('can be seen')));
});

it("goes on from where a page ended, though the page's last character is renamed", async () => {
  const ids = [];
  for (const name of ['Pa', 'Pb', 'Pc', 'Pd']) ids.push((await register(name, { faction: 'Pagers' })).id);
  const { next } = await list({ faction: 'Pagers', limit: '2' });
  expect(namesIn(await list({ faction: 'Pagers', after: ids[1] }))).toEqual(['Pc', 'Pd']);
  await admin.patch(`/v1/characters/${ids[1]}`, { name: 'Zed' });
  expect(namesIn(await list({ faction: 'Pagers', limit: '2', after: next }))).toEqual(['Pc', 'Pd']);
});
