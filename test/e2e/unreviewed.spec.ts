import { castOf, decisiveSlip } from '../browser/support/scenes';
import { startTestService } from '../support';
import { opened } from '../support/duels';
import { until } from '../support/until';

let service, cast, staff;
beforeEach(async () => {
  service = await startTestService({ rateLimitPerKey: 0 });
  cast = await castOf(service);
  staff = cast.staff;
});
afterEach(() => service.stop());

const read = async (path) => (await staff.get(path)).body;
const listed = async () => (await read('/v1/unreviewed')).fights;
const codeOf = async (fight) => (await read(`${fight}/ratings`)).code;
const hold = (holdUnreviewed) => service.admin.send('PATCH', '/v1/settings', { holdUnreviewed });

let day = 0;
/** On days far apart, so that none is taken for a copy of another. */
function played(title, change = (actions) => actions) {
  const { actions, ...file } = decisiveSlip(cast, title);
  const playedAt = new Date(Date.UTC(2020, 0, (day += 9))).toISOString();
  const [ash, ...rest] = change(actions);
  const rolled = [{ ...ash, rolls: { initiative: 40 + (day % 59) } }, ...rest];
  return opened(staff, { ...file, playedAt, actions: rolled });
}
/** Ash claims too much for the blow that would have won anyway. */
const harmlessSlip = ([ash, bo, first, second, third]) => [
  ash,
  bo,
  { ...first, claims: {} },
  second,
  { ...third, claims: { damage: 4 } },
];

it('lists the fights that a breach decided until staff have looked, and by default holds and stores nothing', async () => {
  const [ruled, rejected, standing] = [await played('Ruled'), await played('Rejected'), await played('Standing')];
  await played('Harmless', harmlessSlip);
  const head = await service.store.head();
  expect(await listed()).toMatchObject(
    ['Standing', 'Rejected', 'Ruled'].map((title) => ({ title, finding: { action: 3 }, held: false })),
  );
  expect(await codeOf(standing)).toBe('counted');
  expect(await service.store.head()).toBe(head);

  await staff.create(`${ruled}/rulings`, { reason: 'It did 3.', changes: [{ type: 'correct', action: 3 }] });
  const { id } = await cast.ashsPlayer.create(`${rejected}/disputes`, { reason: 'It did 3.' });
  expect((await listed()).map(({ dispute }) => dispute)).toEqual([undefined, id]);
  expect((await staff.post(`${rejected}/review`, { reason: 'Fine.' })).body.rule).toBe('review.disputed');
  await staff.create(`/v1/disputes/${id}/decision`, { outcome: 'rejected', reason: 'You said 1.' });
  await staff.create(`${standing}/review`, { reason: 'Both agreed to it.' });
  expect(await listed()).toEqual([]);
  expect((await staff.post(`${standing}/review`, { reason: 'Again.' })).body.rule).toBe('review.not-due');
});

it('holds them out of the boards while the community says so, those from before as well', async () => {
  const earlier = await played('Earlier');
  await hold(true);
  await until(async () => (await codeOf(earlier)) === 'unreviewed');

  const [later, harmless] = [await played('Later'), await played('Harmless', harmlessSlip)];
  await until(async () => (await codeOf(harmless)) === 'counted');
  expect(await listed()).toMatchObject([
    { title: 'Later', held: true },
    { title: 'Earlier', held: true },
  ]);
  expect(JSON.stringify(await read('/v1/results'))).not.toContain(later.split('/').at(-1));

  await staff.create(`${later}/review`, { reason: 'Both agreed to it.' });
  expect([await codeOf(earlier), await codeOf(later)]).toEqual(['unreviewed', 'counted']);
  await hold(false);
  expect(await codeOf(earlier)).toBe('counted');
  await hold(true);
  expect(await codeOf(earlier)).toBe('unreviewed');
});

it("takes an opponent's confirmation of the record for no look at its findings", async () => {
  const fighter = await service.member('staff', 'Fern');
  const file = decisiveSlip(cast, 'Their own');
  const own = {
    name: 'Fern',
    ruleset: 'foe-journeys',
    owner: fighter.id,
    sheet: { level: 10, weaponTier: 5, armorTier: 3 },
  };
  const { id: character } = await staff.create('/v1/characters', own);
  const fight = await opened(fighter, {
    ...file,
    combatants: [file.combatants[0], { id: 'bo', character, at: [1, 0] }],
  });
  await cast.ashsPlayer.create(`${fight}/confirmation`, {});
  expect(await listed()).toHaveLength(1);
});

it("says what a preview's ratings suppose while a dispute keeps the fight off the board", async () => {
  const fight = await played('Contested');
  const ratings = async () =>
    (await staff.create(`${fight}/rulings/preview`, { changes: [{ type: 'annul' }] })).ratings;
  expect((await ratings()).supposing).toBeUndefined();
  await cast.ashsPlayer.create(`${fight}/disputes`, { reason: 'It did 3.' });
  expect((await ratings()).supposing).toContain('once the dispute is closed, without the ruling and with it');
});
