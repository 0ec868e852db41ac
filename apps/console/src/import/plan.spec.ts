import { mended, NO_PLAN, requestOf, withFighter, withoutLog } from './plan';
import { NO_WORK, undone, withDrafted } from './work';

const among = (plan, ...combatants) => ({ ...plan, setup: { ...plan.setup, combatants } });
const DUEL = among(NO_PLAN, { name: 'Ash' }, { name: 'Bo' });
const HIT = [{ type: 'attack', actor: 'ash', target: 'bo' }];

it('sets aside what names a fighter who is taken out, until they are listed again', () => {
  const plan = mended(DUEL, { edits: { '0:4': HIT }, speakers: [{ speaker: 'b0', role: 'fighter', fighter: 'bo' }] });
  const [ash] = plan.setup.combatants;
  expect(requestOf(among(plan, ash))).toEqual(expect.objectContaining({ edits: {}, speakers: [] }));
  expect(requestOf(among(plan, ash, { name: 'Bo' }))).toMatchObject({ edits: { '0:4': HIT }, speakers: { length: 1 } });
});

it('gives a namesake who joins an id of their own', () => {
  const { fight, speakers } = requestOf(withFighter(DUEL, 'other_bo', { name: 'Bo' }));
  expect([fight.combatants.map(({ id }) => id), speakers[0].fighter]).toEqual([['ash', 'bo', 'bo-2'], 'bo-2']);
});

it("keeps the other logs' answers and edits when one is removed", () => {
  const plan = mended(DUEL, {
    answers: { '0:3:who': 'a', '1:3:who': 'b', 'stands:2:5:rule': 'no', 'entrance:bo': 'hurt' },
    edits: { '2:9': HIT },
  });
  expect(withoutLog(plan, 1).mends).toEqual({
    speakers: [],
    answers: { '0:3:who': 'a', 'stands:1:5:rule': 'no', 'entrance:bo': 'hurt' },
    edits: { '1:9': HIT },
  });
});

it('undoes only to plans that gave a draft', () => {
  const [good, failed] = ['good', 'failed'].map((answer) => mended(DUEL, { answers: { id: answer } }));
  const work = { ...withDrafted(withDrafted(NO_WORK, DUEL), good), plan: failed };
  expect([undone(work).plan, undone(undone(work)).plan, undone(undone(undone(work)))]).toEqual([good, DUEL, undefined]);
});
