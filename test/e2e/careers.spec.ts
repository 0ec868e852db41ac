import { startTestService } from '../support';
import { act, dayOf } from '../support/characters';

// Each has 10 HP. Ash is above level 10 and Bo below it, so attacking Bo earns a bounty.
const ASH = { level: 20, weaponTier: 5, armorTier: 0 };
const BO = {
  level: 8,
  bonusHp: 6,
  weaponTier: 0,
  armorTier: 0,
  ap: 10,
  skills: [{ name: 'Lunge', ap: 6, needed: 50 }],
  items: [{ name: 'Salve', kind: 'healing', amount: 3, count: 2 }],
};

// Bo loses 6 HP and spends 6 AP.
const SKIRMISH = [
  { type: 'initiative', actor: 'ash', rolls: { initiative: 90 } },
  { type: 'initiative', actor: 'bo', rolls: { initiative: 10 } },
  { type: 'attack', actor: 'ash', target: 'bo', rolls: { hit: 80 } },
  { type: 'attack', actor: 'bo', target: 'ash', skill: 'Lunge', rolls: { skill: 5 } },
  { type: 'yield', actor: 'bo' },
];

let service, admin, player, ash, bo;
beforeAll(async () => {
  service = await startTestService();
  admin = service.admin;
  player = await service.member('player');
});
beforeEach(async () => {
  const register = async (more) => (await admin.create('/v1/characters', { ruleset: 'foe-journeys', ...more })).id;
  [ash, bo] = [
    await register({ name: 'Ash', sheet: ASH }),
    await register({ name: 'Bo', sheet: BO, owner: player.id }),
  ];
});
afterAll(() => service.stop());

function open(more, carry) {
  const combatants = [
    { id: 'ash', character: ash, carry },
    { id: 'bo', character: bo, carry },
  ];
  return admin.create('/v1/encounters', { ruleset: 'foe-journeys', combatants, ...more });
}
const stateOf = async (id, at) => (await admin.get(`/v1/characters/${id}${at ? `?at=${at}` : ''}`)).body;
const healthOf = async (id, at) => {
  const { hp, resources } = (await stateOf(id, at)).condition;
  return [hp, resources.ap];
};
const heal = (client, id, body) => client.post(`/v1/characters/${id}/healings`, body);

it('gives back a fifth of HP and AP for each whole day of rest', async () => {
  await open({ playedAt: dayOf(1), actions: SKIRMISH });
  const moments = [dayOf(1, 11), dayOf(1), dayOf(2, 11), dayOf(2), dayOf(3), dayOf(30)];
  expect(await Promise.all(moments.map((at) => healthOf(bo, at)))).toEqual([
    [10, 10],
    [4, 4],
    [4, 4],
    [6, 6],
    [8, 8],
    [10, 10],
  ]);
});

it('does not let a healing start the day of rest afresh', async () => {
  await open({ playedAt: dayOf(1), actions: SKIRMISH });
  await heal(admin, bo, { reason: 'A meal.', resources: { AP: 1 }, at: dayOf(2, 6) });
  expect(await healthOf(bo, dayOf(2))).toEqual([6, 7]);
});

it('starts an import from the sheet and flags it, unless it asks to carry', async () => {
  await open({ playedAt: dayOf(1), actions: SKIRMISH });
  const actions = [{ type: 'yield', actor: 'bo' }];
  const carried = await open({ playedAt: dayOf(2), actions }, true);
  const fresh = await open({ playedAt: dayOf(3), actions });
  expect([carried, fresh].map(({ state }) => state.combatants.bo.hp)).toEqual([6, 10]);
  expect((await stateOf(bo)).flags).toMatchObject([
    {
      encounter: fresh.id,
      message: 'Bo began this fight with no harm, but the record up to then gives 2 damage, 2 ap used.',
    },
  ]);
});

it('keeps a bounty through rest and later fights, until a GM lifts it', async () => {
  await open({ playedAt: dayOf(1), actions: SKIRMISH });
  await open({ playedAt: dayOf(20), actions: [{ type: 'yield', actor: 'bo' }] });
  const live = await open();
  expect(live.state.combatants.ash.bounty).toBe(true);
  await act(admin, live.id, { type: 'yield', actor: 'bo' });
  expect((await stateOf(ash)).condition.statuses).toEqual(['bounty']);
  await heal(admin, ash, { reason: 'Paid off.', statuses: ['Bounty'] });
  expect((await stateOf(ash)).condition.statuses).toEqual([]);
});

it('lets an owner use items until there are none, but not during a fight', async () => {
  await open({ actions: SKIRMISH });
  const answers = await Promise.all([1, 2, 3].map(() => heal(player, bo, { item: 'salve' })));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 409]);
  expect((await stateOf(bo)).condition).toMatchObject({ hp: 10, resources: { 'item:Salve': 0 } });
  expect((await open()).state.combatants.bo).toMatchObject({ hp: 10, ap: 4, resources: { 'item:Salve': 0 } });
  expect((await heal(player, bo, { item: 'Salve' })).body.rule).toBe('character.fighting');
});

it('keeps the damage, not the hit points, when a character levels up', async () => {
  await open({ actions: SKIRMISH });
  await admin.create(`/v1/characters/${bo}/sheets`, { sheet: { ...BO, level: 12 } });
  expect((await stateOf(bo)).condition).toMatchObject({ hp: 6, maxHp: 12 });
});

it('pins a character who joins late, as they then stand', async () => {
  await open({ actions: SKIRMISH });
  const { id } = await open({
    combatants: [
      { id: 'ash', character: ash },
      { id: 'rat', npc: true, sheet: ASH },
    ],
  });
  const { state } = await act(admin, id, { type: 'join', combatant: { id: 'bo', character: bo } });
  expect(state.combatants.bo).toMatchObject({ name: 'Bo', hp: 4 });
  expect((await stateOf(bo)).fighting).toEqual([id]);
  expect(
    (await admin.post(`/v1/encounters/${id}/actions`, { type: 'join', combatant: { id: 'bo2', character: bo } }))
      .status,
  ).toBe(400);

  await admin.create(`/v1/encounters/${id}/rulings`, {
    reason: 'Too far away.',
    changes: [{ type: 'void', action: 1 }],
  });
  expect((await stateOf(bo)).fighting).toEqual([]);
});

it('closes wounds with the hit points that heal, in a game where they are one tally', async () => {
  const sheet = (await admin.get('/v1/rulesets/sonder')).body.exampleSheet;
  const { id } = await admin.create('/v1/characters', { name: 'Mira', ruleset: 'sonder', sheet });
  await admin.create('/v1/encounters', {
    ruleset: 'sonder',
    combatants: [
      { id: 'mira', character: id },
      { id: 'wolf', sheet },
    ],
    actions: [{ type: 'adjust', target: 'mira', hp: -10, reason: 'A fall.' }, { type: 'end' }],
  });
  expect((await stateOf(id)).condition).toMatchObject({ hp: 14, wounds: { minor: 1, moderate: 0, major: 1 } });
  await heal(admin, id, { reason: 'Stitches.', hp: 6 });
  expect((await stateOf(id)).condition).toMatchObject({ hp: 20, wounds: { minor: 0, moderate: 1, major: 0 } });
});

describe('a sheet that shrinks', () => {
  const hurt = (hp) => [{ type: 'adjust', target: 'bo', hp: -hp, reason: 'A fall.' }, { type: 'end' }];
  const changeSheet = (more) => admin.create(`/v1/characters/${bo}/sheets`, { sheet: { ...BO, ...more } });

  it('cuts damage down to fit, so that all of a healing counts', async () => {
    await changeSheet({ bonusHp: 20 });
    await open({ actions: hurt(10) });
    await changeSheet({ bonusHp: 4 });
    await heal(admin, bo, { reason: 'Stitches.', hp: 2 });
    expect((await stateOf(bo)).condition).toMatchObject({ hp: 2, maxHp: 8 });
  });

  it('does so for a fight that was under way, before rest begins', async () => {
    await changeSheet({ bonusHp: 20 });
    const { id } = await open();
    await changeSheet({ bonusHp: 4 });
    for (const action of hurt(20)) await act(admin, id, action);
    const tomorrow = new Date(Date.now() + 25 * 3_600_000).toISOString();
    expect((await stateOf(bo, tomorrow)).condition.hp).toBe(5);
  });

  it('forgets the items that were used up once they leave it', async () => {
    await heal(player, bo, { item: 'Salve' });
    await changeSheet({ items: [] });
    await changeSheet({});
    expect((await stateOf(bo)).condition.resources['item:Salve']).toBe(2);
  });
});

it('heals, during a fight, only the harm from before it', async () => {
  await open({ actions: SKIRMISH });
  const { id } = await open();
  await act(admin, id, { type: 'adjust', target: 'bo', hp: -3, reason: 'A fall.' });
  await act(admin, id, { type: 'adjust', target: 'ash', hp: -3, reason: 'A fall.' });
  const refused = [
    await heal(admin, ash, { reason: 'Stitches.', hp: 2 }),
    await heal(admin, bo, { reason: 'Stitches.', hp: 7 }),
    await heal(admin, bo, { reason: 'A miracle.', full: true }),
  ];
  expect(refused.map(({ status, body }) => [status, body.rule])).toEqual(Array(3).fill([409, 'character.fighting']));
  expect((await heal(admin, bo, { reason: 'Stitches.', hp: 2 })).status).toBe(201);
  await act(admin, id, { type: 'end' });
  expect((await stateOf(bo)).condition.hp).toBe(3);
});

it('reads again only the fights that have changed, and gives what a rebuild from the log gives', async () => {
  const record = (day) => {
    const first = { ...SKIRMISH[0], rolls: { initiative: 50 + day } };
    return open({ playedAt: dayOf(day), actions: [first, ...SKIRMISH.slice(1)] });
  };
  const annul = ({ id }) =>
    admin.create(`/v1/encounters/${id}/rulings`, { reason: 'It never happened.', changes: [{ type: 'annul' }] });
  const fights = [];
  for (const day of [2, 3, 12, 13, 20]) fights.push(await record(day));
  const before = await service.useCases.careers.of(bo);

  const backDated = await record(11);
  await annul(fights[0]);
  const after = await service.useCases.careers.of(bo);
  const newIn = (list) => list(after).flatMap((each) => (list(before).includes(each) ? [] : each.encounter));
  expect(after.appearances).toHaveLength(5);
  expect(newIn(({ appearances }) => appearances)).toEqual([backDated.id]);
  expect(newIn(({ life }) => life.episodes)).not.toContain(fights[4].id);

  const everything = async () => [
    await stateOf(bo, dayOf(21)),
    (await admin.get(`/v1/characters/${bo}/timeline`)).body,
  ];
  const kept = await everything();
  expect(kept[1].entries).toHaveLength(5);
  await service.restart({ deleteReadModels: true });
  expect(await everything()).toEqual(kept);
});
