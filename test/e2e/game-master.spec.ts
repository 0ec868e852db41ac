import { startTestService } from '../support';
import { register } from '../support/characters';
import { castOf, challenge, duel, exchange, fightToTheEnd, opened } from '../support/duels';

let service, staff, gm, vesna, corvin, owners;
beforeAll(async () => {
  service = await startTestService({ rateLimitPerPlayer: 0 });
  ({ staff, bot: gm, vesna, corvin, owners } = await castOf(service));
});
afterAll(() => service.stop());

const retract = (action) => ({ reason: 'A slip.', changes: [{ type: 'retract', action }] });
const standingsIn = async (fight) => (await gm.get(`${fight}/replay`)).body.steps.map(({ standing }) => standing);
const refusal = ({ status, body }) => [status, body.rule];
const entered = (...rolls) => opened(gm, duel({ actions: exchange(...rolls) }, owners));

describe("a GM's undo", () => {
  it('goes back one action a time, past posts, and keeps the old roll on view', async () => {
    const fight = await opened(gm, duel({}, owners));
    const first = await vesna.create(`${fight}/actions`, challenge('vesna'));
    await corvin.create(`${fight}/actions`, challenge('corvin'));
    await vesna.create(`${fight}/actions`, { type: 'post', actor: 'vesna', text: 'Wait!' });
    expect((await gm.get(`${fight}/moves`)).body.undo).toMatchObject({
      action: 2,
      headline: expect.stringContaining('Corvin'),
    });
    expect((await vesna.get(`${fight}/moves`)).body.undo).toBeUndefined();

    expect(await gm.create(`${fight}/undo`)).toMatchObject({ undo: true, changes: [{ type: 'retract', action: 2 }] });
    await gm.create(`${fight}/undo`, { action: 1 });
    expect(await standingsIn(fight)).toEqual(['retracted', 'retracted', 'played']);
    expect(refusal(await gm.post(`${fight}/undo`))).toEqual([409, 'undo.nothing']);

    const again = await vesna.create(`${fight}/actions`, challenge('vesna'));
    expect(again.redrawOf).toMatchObject({ action: 1, dice: [{ faces: first.dice[0].faces }] });
    expect((await gm.get(`${fight}/verification`)).body.sound).toBe(true);
  });

  it('names a joiner whom it takes out, and tells their player once', async () => {
    const late = await service.member('player');
    const file = duel({}, owners);
    const fight = await opened(gm, file);
    const combatant = { id: 'kit', name: 'Kit', sheet: file.combatants[0].sheet, owner: late.id };
    await gm.create(`${fight}/actions`, challenge('vesna'));
    await gm.create(`${fight}/actions`, { type: 'join', combatant });
    expect((await gm.get(`${fight}/moves`)).body.undo).toEqual({ action: 2, headline: 'Kit joins', rolled: false });
    await gm.create(`${fight}/undo`);
    await gm.create(`${fight}/undo`);
    expect((await late.get('/v1/me/inbox')).body.items.map(({ text }) => text)).toEqual([
      expect.stringContaining('put you out of that fight'),
      expect.stringContaining('brought you into'),
    ]);
  });

  it('takes back the last blow, and play goes on under a new seed', async () => {
    const fight = await opened(gm, duel({}, owners));
    await fightToTheEnd(gm, fight);
    expect((await gm.create(`${fight}/undo`)).state.over).toBe(false);
    await gm.create(`${fight}/actions`, { type: 'yield', actor: 'corvin' });
    const { state, seeds } = (await gm.get(fight)).body;
    expect([state.winner, seeds.length]).toEqual(['vesna', 2]);
  });

  it('undoes once when it is sent twice, and nothing when another action has come', async () => {
    const fight = await entered(99, 99, 99);
    const undo = () => gm.post(`${fight}/undo`, {}, { 'idempotency-key': 'one undo' });
    expect([(await undo()).body.id, (await undo()).body.id]).toEqual(['r1', 'r1']);
    expect(refusal(await gm.post(`${fight}/undo`, { action: 3 }))).toEqual([409, 'undo.moved-on']);
    expect(await standingsIn(fight)).toEqual(['played', 'played', 'retracted']);
  });

  it('is the only ruling that a GM may make', async () => {
    const fight = await entered(99, 99);
    const voiding = { reason: 'No.', changes: [...retract(2).changes, { type: 'void', action: 1 }] };
    expect((await gm.post(`${fight}/rulings`, voiding)).status).toBe(403);
    expect((await gm.post(`${fight}/rulings/preview`, retract(2))).status).toBe(403);
    expect(await gm.create(`${fight}/rulings`, retract(2))).toMatchObject({ undo: true, reason: 'A slip.' });
  });

  it('is not for a party, or for a recorder who does not run the fight', async () => {
    const fights = [
      await opened(gm, duel({ actions: exchange(99) }, [gm.id])),
      await opened(gm, duel({ actions: exchange(99) }, [gm.id, corvin.id])),
      await opened(staff, duel({ actions: exchange(99), public: true }, owners)),
    ];
    for (const fight of fights) {
      const answers = [await gm.post(`${fight}/undo`), await gm.post(`${fight}/rulings`, retract(1))];
      expect([...answers.map(({ status }) => status), (await gm.get(fight)).body.you.undoes]).toEqual([
        403,
        403,
        false,
      ]);
    }
  });

  it('ends with the first dispute, while that of staff goes on', async () => {
    const fight = await entered(99, 99);
    await corvin.create(`${fight}/disputes`, { action: 1, reason: 'Not so.' });
    expect(refusal(await gm.post(`${fight}/undo`))).toEqual([403, 'undo.disputed']);
    expect(refusal(await gm.post(`${fight}/rulings`, retract(2)))).toEqual([403, 'undo.disputed']);
    expect((await gm.get(`${fight}/moves`)).body.undo).toBeUndefined();
    expect((await staff.post(`${fight}/undo`)).status).toBe(201);
  });

  it("stops at a ruling of staff's", async () => {
    const fight = await entered(99, 99);
    await staff.create(`${fight}/rulings`, { reason: 'Paused.', changes: [{ type: 'void', action: 2 }] });
    await gm.create(`${fight}/actions`, challenge('vesna', 99));
    await gm.create(`${fight}/undo`);
    expect(refusal(await gm.post(`${fight}/undo`))).toEqual([403, 'undo.ruled']);
    expect((await gm.get(`${fight}/moves`)).body.undo).toBeUndefined();
  });

  it('lets a registered character join again, on the right side', async () => {
    const fight = await opened(gm, duel({}, owners));
    const character = await register(staff, 'Kael');
    const join = (side) => gm.create(`${fight}/actions`, { type: 'join', combatant: { id: 'kael', character, side } });
    await join('vesna');
    await gm.create(`${fight}/undo`);
    expect((await join('corvin')).state.combatants.kael.side).toBe('corvin');
  });
});

it.each([
  ["Kael O'Dorn", 'k'],
  [" kael o'dorn", 'k'],
  ['Bo', 'raiders'],
  ['bandits', 'bandits'],
])('puts a joiner for the side %j on %s', async (side, meant) => {
  const [{ sheet }] = duel().combatants;
  const combatants = [
    { id: 'k', name: "Kael O'Dorn", sheet },
    { id: 'b', name: 'Bo', side: 'raiders', sheet },
  ];
  const fight = await opened(gm, duel({ combatants }));
  const { state } = await gm.create(`${fight}/actions`, { type: 'join', combatant: { id: 'cy', side, sheet } });
  expect(state.combatants.cy.side).toBe(meant);
});

it('names the winners by their first member, and not by an id', async () => {
  const fight = await opened(gm, duel());
  await gm.create(`${fight}/actions`, {
    type: 'join',
    combatant: { ...duel().combatants[0], id: 'cy', name: 'Cy', side: 'vesna' },
  });
  const { text } = await gm.create(`${fight}/actions`, { type: 'yield', actor: 'corvin' });
  expect(text).toContain("won by Vesna's side");
});

describe('an NPC', () => {
  const powersIn = async (fight) => {
    const { plays, runs, undoes } = (await gm.get(fight)).body.you;
    return { plays, runs, undoes };
  };
  const GM = { plays: false, runs: true, undoes: true };

  it('does not make its GM a party, from the start or on joining', async () => {
    const file = duel({}, [vesna.id, gm.id]);
    Object.assign(file.combatants[1], { npc: true });
    const fight = await opened(gm, file);
    expect(await powersIn(fight)).toEqual(GM);
    for (const [id, sender] of Object.entries({ ghoul: gm, wight: staff })) {
      await sender.create(`${fight}/actions`, { type: 'join', combatant: { ...file.combatants[1], id, name: id } });
      expect(await powersIn(fight)).toEqual(GM);
    }
  });

  it('is no cover for a registered character of hers', async () => {
    const file = duel({}, [vesna.id]);
    const own = { id: 'own', npc: true, character: await register(staff, 'Her own', { owner: gm.id }) };
    const fight = await opened(gm, { ...file, combatants: [file.combatants[0], own] });
    expect(await powersIn(fight)).toEqual({ plays: true, runs: false, undoes: false });
  });
});

describe('whose move it is', () => {
  const sheet = { level: 10, weaponTier: 1, armorTier: 3 };
  const foe = (more = {}) => ({
    ruleset: 'foe-journeys',
    combatants: ['ash', 'bo'].map((id, index) => ({ id, sheet, owner: owners[index] })),
    ...more,
  });
  const dueIn = async (fight) => (await gm.get(`${fight}/moves`)).body.due;

  it('counts both of two initiative rolls that are sent at once', async () => {
    const fight = await opened(gm, foe());
    expect(await dueIn(fight)).toEqual(['ash', 'bo']);
    const answers = await Promise.all([
      vesna.post(`${fight}/actions`, { type: 'initiative', actor: 'ash' }),
      corvin.post(`${fight}/actions`, { type: 'initiative', actor: 'bo' }),
    ]);
    expect(answers.map(({ body }) => body.action).toSorted()).toEqual([1, 2]);
  });

  it('goes round the order, and does not rest on a joiner who has not rolled', async () => {
    const fight = await opened(gm, foe({ dice: 'reported' }));
    const send = (action) => gm.create(`${fight}/actions`, action);
    await send({ type: 'initiative', actor: 'ash', rolls: { initiative: 70 } });
    await send({ type: 'initiative', actor: 'bo', rolls: { initiative: 30 } });
    await send({ type: 'join', combatant: { id: 'cy', sheet, side: 'bo' } });
    for (const actor of ['ash', 'bo', 'cy', 'ash']) {
      expect(await dueIn(fight)).toEqual([actor]);
      await send({ type: 'attack', actor, target: actor === 'ash' ? 'bo' : 'ash', rolls: { hit: 11 } });
    }
  });

  it('offers the GM to escalate a spar, and no other fight', async () => {
    for (const kind of ['sparring', 'pvp']) {
      const { moves } = (await gm.get(`${await opened(gm, foe({ kind }))}/moves`)).body;
      expect(moves.some(({ type }) => type === 'escalate')).toBe(kind === 'sparring');
    }
  });

  it("does not call a player's what only the GM may send", async () => {
    const { exampleSheet } = (await gm.get('/v1/rulesets/imarel')).body;
    const combatants = ['ash', 'bo'].map((id, index) => ({ id, sheet: exampleSheet, owner: owners[index] }));
    const { moves } = (await corvin.get(`${await opened(gm, { ruleset: 'imarel', combatants })}/moves`)).body;
    expect(moves.filter(({ yours }) => yours).map(({ type, due }) => [type, due])).toEqual([
      ['dodge', false],
      ['yield', false],
      ['post', false],
    ]);
  });
});
