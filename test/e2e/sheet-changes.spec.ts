import { startTestService } from '../support';
import { act, dayOf } from '../support/characters';

const SHEET = { level: 10, weaponTier: 5, armorTier: 2 };
const HOUR_MS = 3_600_000;

let service, admin, player;
beforeAll(async () => {
  service = await startTestService();
  admin = service.admin;
  player = await service.member('player', 'Pat');
});
afterAll(() => service.stop());

async function register(name, more = {}) {
  const character = { name, ruleset: 'foe-journeys', sheet: SHEET, owner: player.id, ...more };
  return (await admin.create('/v1/characters', character)).id;
}
const propose = (client, id, change, note?) =>
  client.create(`/v1/characters/${id}/sheets`, { sheet: { ...SHEET, ...change }, note });
const stateOf = async (id) => (await admin.get(`/v1/characters/${id}`)).body;
const roster = async (csv, query = '') => (await admin.post(`/v1/characters/import?${query}`, csv)).body;

describe("a player's waiting changes", () => {
  it('go on waiting when staff change another field, and then hold together with it', async () => {
    const id = await register('Ash');
    await propose(player, id, { level: 30 }, 'Levelled up.');
    expect(await propose(admin, id, { armorTier: 3 })).toMatchObject({
      pending: true,
      sheet: { level: 10, armorTier: 3 },
      sheets: [{ version: 4, renews: 2, note: 'Levelled up.', proposedBy: { id: player.id } }, {}, {}, {}],
    });
    expect((await admin.get('/v1/characters?pending=true&q=Ash')).body.characters).toMatchObject([{ id }]);
    expect((await admin.create(`/v1/characters/${id}/sheets/4/approve`)).sheet).toMatchObject({
      level: 30,
      armorTier: 3,
    });
  });

  it('wait no longer once staff have made them', async () => {
    const id = await register('Bo');
    await propose(player, id, { level: 30 });
    expect((await propose(admin, id, { level: 30, armorTier: 3 })).pending).toBe(false);
  });

  it("wait as they were sent where they do not fit with staff's", async () => {
    const sheetWith = (armor) => ({ stats: {}, customArmor: true, armor });
    const id = await register('Cy', { ruleset: 'sonder', sheet: sheetWith({}) });
    await player.create(`/v1/characters/${id}/sheets`, { sheet: sheetWith({ slash: 4 }) });
    const { sheets } = await admin.create(`/v1/characters/${id}/sheets`, { sheet: sheetWith({ blunt: 4 }) });
    expect(sheets[0]).toMatchObject({ status: 'pending', sheet: { armor: { slash: 4, blunt: 0 } } });
  });

  it('are listed as rejected for the player alone, until they try again', async () => {
    const id = await register('Di');
    const rejectedFor = async (client) => (await client.get('/v1/characters?q=Di')).body.characters[0].rejected;
    await propose(player, id, { level: 99 });
    await admin.create(`/v1/characters/${id}/sheets/2/reject`, { reason: 'Too much.' });
    expect([await rejectedFor(player), await rejectedFor(await service.member('player'))]).toEqual([2, null]);
    await propose(player, id, { level: 11 });
    expect(await rejectedFor(player)).toBeNull();
  });
});

describe('a roster', () => {
  it('shows before and after, warns of what it undoes, and leaves waiting changes waiting', async () => {
    const id = await register('Ed', { owner: null });
    await propose(admin, id, { level: 12 });
    const csv = 'Name,Game,Player,Level,Weapon Tier\nEd,FoE Journeys,Pat,10,6';
    const preview = await roster(csv, 'dryRun=true');
    expect(preview.rows[0].changes).toEqual([
      { field: 'owner', before: null, after: 'Pat', reverts: false },
      { field: 'level', before: 12, after: 10, reverts: true },
      { field: 'weaponTier', before: 5, after: 6, reverts: false },
    ]);
    expect(preview.warnings).toEqual([expect.stringMatching(/undoes approved changes.*"Ed"/)]);

    await admin.patch(`/v1/characters/${id}`, { owner: player.id });
    await propose(player, id, { level: 12, armorTier: 9 });
    expect((await roster(csv)).warnings).toContainEqual(expect.stringMatching(/go on waiting.*"Ed"/));
    expect((await stateOf(id)).sheets[0]).toMatchObject({ status: 'pending', sheet: { weaponTier: 6, armorTier: 9 } });
  });

  it('reads the headings that staff use', async () => {
    const { rows, warnings } = await roster(
      [
        'Character,Game,Player,Body,Physical,Social,Mental,Melee,Athletics,Brawl,Dodge,Animal Ken,Fire',
        'Fay,Sonder,Pat,3,,,,2,1,,,,4',
        'Gil,Trait Challenge,Sam,,9,8,7,1,2,3,4,5,',
        'Hal,World of Imarel,,,,,,90,,,,,',
      ].join('\n'),
    );
    expect(await Promise.all(rows.map(({ id }) => stateOf(id)))).toMatchObject([
      { name: 'Fay', owner: { id: player.id }, sheet: { skills: { Melee: 2, Athletics: 1 } } },
      { owner: null, sheet: { abilities: { Melee: 1, Athletics: 2, Brawl: 3, Dodge: 4, 'Animal Ken': 5 } } },
      { sheet: { hit: { melee: 90 } } },
    ]);
    expect(warnings).toEqual([expect.stringMatching(/not members.*"Sam"/), expect.stringContaining('"skills.Fire"')]);
  });

  it('still takes a file in which those headings mean something else', async () => {
    const csv = 'Name,Character,Owner,Player,Game,Level,Weapon Tier,Armor Tier\nIvy,Brave,Pat,Sam,Spring,1,1,1';
    const { rows, warnings } = await roster(csv, 'ruleset=foe-journeys');
    expect(await stateOf(rows[0].id)).toMatchObject({ name: 'Ivy', owner: { id: player.id } });
    expect(warnings).toEqual(['"Spring"', '"Character"', '"Player"'].map((named) => expect.stringContaining(named)));
  });

  it('asks for the game in words that fit any client', async () => {
    const { rows } = await roster('Name,Level\nJo,1', 'dryRun=true');
    expect(rows[0].errors).toEqual([
      { column: 'ruleset', message: 'Choose the game, or name it in a column headed "Game".' },
    ]);
  });
});

it('lets the dead into no new fight until a GM brings them back, but takes a record and flags it', async () => {
  const id = await register('Kit', { ruleset: 'imarel', sheet: {} });
  const fight = (kit = {}, more = {}) => ({
    ruleset: 'imarel',
    combatants: [
      { id: 'kit', character: id, ...kit },
      { id: 'ogre', sheet: {} },
    ],
    ...more,
  });
  const death = { type: 'catastrophe', actor: 'kit', rolls: { survival: 50 } };
  await admin.create('/v1/encounters', fight({}, { playedAt: dayOf(1), actions: [death] }));
  for (const file of [fight(), fight({ carry: false }), fight({ sheet: {} }), fight({}, { kind: 'sparring' })]) {
    expect((await admin.post('/v1/encounters', file)).body).toMatchObject({
      status: 400,
      detail: expect.stringContaining('Kit is dead'),
    });
  }

  await admin.create('/v1/encounters', fight({}, { playedAt: dayOf(2), actions: [{ type: 'end' }] }));
  expect(await stateOf(id)).toMatchObject({ condition: { statuses: ['dead'] }, flags: [{ kind: 'wrong-start' }] });
  await admin.create(`/v1/characters/${id}/healings`, { reason: 'Raised.', statuses: ['dead'], at: dayOf(3) });
  expect((await admin.post('/v1/encounters', fight())).status).toBe(201);
});

it('pins the newest sheet and faction after the clock has stepped back', async () => {
  const [id, late] = [await register('Lu'), await register('Mo')];
  service.advanceClock(HOUR_MS);
  for (const each of [id, late]) await propose(admin, each, { level: 20 });
  await admin.patch(`/v1/characters/${id}`, { faction: 'Settlers' });
  service.advanceClock(-HOUR_MS);

  const combatants = [
    { id: 'lu', character: id },
    { id: 'rat', sheet: { ...SHEET, level: 20 } },
  ];
  const fight = await admin.create('/v1/encounters', { ruleset: 'foe-journeys', combatants });
  const { state } = await act(admin, fight.id, { type: 'join', combatant: { id: 'mo', character: late } });
  const { maxHp } = state.combatants.rat;
  expect(state.combatants).toMatchObject({ lu: { maxHp, faction: 'Settlers' }, mo: { maxHp } });
  expect((await stateOf(id)).condition.maxHp).toBe(maxHp);
});
