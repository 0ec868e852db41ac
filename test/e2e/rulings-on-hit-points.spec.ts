import { startTestService } from '../support';
import { opened } from '../support/duels';

let service, admin;
beforeAll(async () => ({ admin } = service = await startTestService()));
afterAll(() => service.stop());

/** Each has 5 HP, needs 40 to hit, and deals 3. Ash goes first. */
const fightOf = (...actions) =>
  opened(admin, {
    ruleset: 'foe-journeys',
    combatants: ['ash', 'bo'].map((id) => ({ id, sheet: { level: 10, weaponTier: 5, armorTier: 3 } })),
    actions: [initiative('ash', 80), initiative('bo', 20), ...actions],
  });
const initiative = (actor, roll) => ({ type: 'initiative', actor, rolls: { initiative: roll } });
const attack = (actor, hit, claims) => ({
  type: 'attack',
  actor,
  target: actor === 'ash' ? 'bo' : 'ash',
  rolls: { hit },
  claims,
});
const flee = (actor, roll) => ({ type: 'flee', actor, rolls: { flee: roll } });
const rule = (fight, ...changes) => admin.create(`${fight}/rulings`, { reason: 'So it was.', changes });

it('gives back 2 HP, not 3, for a voided hit on someone who had 2, and withdraws the result', async () => {
  const fight = await fightOf(attack('ash', 50), attack('bo', 10), attack('ash', 50));
  const original = (await admin.get(fight)).body.state;
  expect(original).toMatchObject({ winner: 'ash', combatants: { bo: { hp: 0 } } });

  const voided = await rule(fight, { type: 'void', action: 5 });
  expect(voided.state).toMatchObject({ winner: null, over: false, combatants: { bo: { hp: 2, status: 'active' } } });
  const twice = await rule(fight, { type: 'void', action: 5 });
  expect(twice.state).toEqual(voided.state);

  await rule(fight, { type: 'reverse', ruling: twice.id });
  expect((await rule(fight, { type: 'reverse', ruling: voided.id })).state).toEqual(original);
});

it('makes the next flight need 65 again when a failed one is voided', async () => {
  const fight = await fightOf(attack('ash', 10), attack('bo', 10), flee('ash', 30), attack('bo', 10), flee('ash', 62));
  const lastFlight = async () => (await admin.get(`${fight}/replay`)).body.steps.at(-1).values;
  expect(await lastFlight()).toEqual({ needed: 60, fled: true });
  await rule(fight, { type: 'void', action: 5 });
  expect(await lastFlight()).toEqual({ needed: 65, fled: false });
});

it('turns the winner by correcting a decisive slip, and leaves every earlier event byte for byte as it was', async () => {
  const fight = await fightOf(attack('ash', 45, { damage: 1 }), attack('bo', 55), attack('ash', 65), attack('bo', 75));
  const stored = () => service.store.read(`encounter-${fight.split('/').at(-1)}`);
  const before = await stored();
  const { outcome } = await rule(fight, { type: 'correct', action: 3 });
  expect(outcome).toMatchObject({ before: { winner: 'bo' }, after: { winner: 'ash' } });
  expect((await stored()).slice(0, before.length)).toEqual(before);
  expect((await admin.get(`${fight}/replay`)).body.steps.at(-1).standing).toBe('moot');
  expect((await admin.get(`${fight}/verification`)).body).toMatchObject({ sound: true, rulings: 1 });
});
