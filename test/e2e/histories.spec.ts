import { startTestService } from '../support';
import { rule } from '../support/characters';
import { doubtedImport, playersOf, TOWER } from '../support/logs';

const SHEET = { level: 10, weaponTier: 2, armorTier: 2 };

let service, staff, ash, bo;
beforeAll(async () => {
  service = await startTestService();
  staff = await service.member('staff');
});
beforeEach(async () => {
  [ash, bo] = [await service.member('player', 'Wren'), await service.member('player', 'Bram')];
});
afterAll(() => service.stop());

const attack = (actor, hit, claims = {}) => ({
  type: 'attack',
  actor,
  target: actor === 'ash' ? 'bo' : 'ash',
  rolls: { hit },
  claims,
});
/** Both need 40. */
const HELPFUL = attack('ash', 37, { needed: 35 });
const HARMFUL = attack('ash', 42, { needed: 45 });
const IDLE = attack('ash', 5, { needed: 35 });

/** Ash's first attack is action 3. */
async function record(...attacks) {
  const combatants = [
    { id: 'ash', sheet: SHEET, owner: ash.id },
    { id: 'bo', sheet: SHEET, owner: bo.id },
  ];
  const ready = (actor, initiative) => ({ type: 'initiative', actor, rolls: { initiative } });
  const actions = [ready('ash', 90), ready('bo', 10), ...attacks];
  return (await staff.create('/v1/encounters', { ruleset: 'foe-journeys', combatants, actions })).id;
}
const historyOf = async ({ id }) => (await staff.get(`/v1/members/${id}/findings`)).body;
const countOf = async (who = ash) => (await historyOf(who)).player.findings;

it("counts a player's findings by rule and by favour, beside everyone else's, and draws nothing from a few", async () => {
  const miss = attack('bo', 3);
  const fight = await record(HELPFUL, miss, HARMFUL, attack('bo', 80, { damage: 0 }), IDLE, IDLE);
  const history = await historyOf(ash);
  expect(history).toMatchObject({
    member: { name: 'Wren' },
    player: { fights: 1, actions: 5, findings: 5, forAuthor: 1, againstAuthor: 1, rate: null },
    community: { actions: 3, findings: 1, forAuthor: 0, againstAuthor: 1 },
    lean: { verdict: 'too-few', forThem: 0, againstThem: 0 },
    rules: [
      { rule: 'foe-journeys.hit', findings: 4 },
      { rule: expect.stringMatching(/^core/), findings: 1 },
    ],
  });
  expect(history.findings.map(({ favours }) => favours)).toEqual(['author', 'opponent', null, null, null]);
  expect(history.findings[0]).toMatchObject({ encounter: fight, action: 3, message: expect.stringContaining('35') });
});

it('is for staff and that player alone', async () => {
  const askers = [ash, staff, bo, await service.member('recorder'), service.anonymous];
  const answers = await Promise.all(askers.map((who) => who.get(`/v1/members/${ash.id}/findings`)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 403, 403, 401]);
  expect((await ash.get('/v1/members/me/findings')).body.member.id).toBe(ash.id);
  expect((await staff.get('/v1/members/nobody/findings')).status).toBe(404);
});

it.each([
  ['corrected', 1, [{ type: 'correct', action: 3 }]],
  ['voided', 1, [{ type: 'void', action: 3 }]],
  ['taken back', 0, [{ type: 'retract', action: 3 }]],
  ['shown to be mistyped', 0, [{ type: 'amend', action: 3, rolls: { hit: 73 } }]],
  ['right by the true sheet', 0, [{ type: 'amend-sheet', combatant: 'ash', sheet: { ...SHEET, level: 15 } }]],
  ['wrong by the true sheet too', 1, [{ type: 'amend-sheet', combatant: 'ash', sheet: { ...SHEET, level: 11 } }]],
  ['annulled with its fight', 0, [{ type: 'annul' }]],
])('counts a slip that was %s as %i', async (_, count, changes) => {
  const fight = await record(HELPFUL);
  expect(await countOf()).toBe(1);
  await rule(staff, fight, ...changes);
  expect(await countOf()).toBe(count);
});

it('drops a slip whose correction was reversed, and leaves a fight out while it is disputed', async () => {
  const fight = await record(HELPFUL);
  const dispute = await bo.create(`/v1/encounters/${fight}/disputes`, { reason: 'It was 40.' });
  expect(await countOf()).toBe(0);
  const changes = [{ type: 'correct', action: 3 }];
  const { id } = await staff.create(`/v1/encounters/${fight}/rulings`, { reason: 'So.', dispute: dispute.id, changes });
  expect((await historyOf(ash)).player).toMatchObject({ findings: 1, forAuthor: 1 });
  await rule(staff, fight, { type: 'reverse', ruling: id });
  expect(await countOf()).toBe(0);
});

it('holds against nobody a running total, a doubt, or a log that only the opponent vouches for', async () => {
  const totalled = await record(attack('ash', 80, { targetHp: 1 }));
  expect((await staff.get(`/v1/encounters/${totalled}/audit`)).body.findings).toHaveLength(1);
  expect([await countOf(ash), await countOf(bo)]).toEqual([0, 0]);

  const {
    players: [cinder, rusty],
    fight,
  } = await playersOf(service);
  const doubted = await staff.create('/v1/imports', await doubtedImport(staff, fight));
  expect(await countOf(rusty)).toBe(0);
  await rule(staff, doubted.id, { type: 'answer', question: 'needed', answer: 'assumed' });
  expect((await historyOf(rusty)).player).toMatchObject({ findings: 1, forAuthor: 1 });
  await rule(staff, doubted.id, { type: 'annul' });

  const { id } = await cinder.create('/v1/submissions', { logs: [{ text: TOWER }], fight });
  expect(await countOf(rusty)).toBe(0);
  await rusty.create(`/v1/encounters/${id}/confirmation`);
  expect(await countOf(rusty)).toBe(1);
});

it('shows slips that always favour their author only at the tenth fight, however many each has', async () => {
  const lopsided = () =>
    record(HELPFUL, attack('bo', 3), HELPFUL, attack('bo', 3), attack('ash', 3), attack('bo', 3), attack('ash', 3));
  for (let fights = 0; fights < 9; fights++) await lopsided();
  expect((await historyOf(ash)).lean).toMatchObject({ verdict: 'too-few', forThem: 9 });
  await lopsided();
  const { lean, player } = await historyOf(ash);
  expect([lean.verdict, player.actions, player.rate]).toEqual(['one-sided', 50, 40]);
});
