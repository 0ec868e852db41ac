import fc from 'fast-check';
import { NO_CARRY_OVER } from '#engine';
import { registry } from '#rulesets';
import { DAY_MS } from '#standings';
import { NO_FIGHTS, withFight } from './appearance';
import { Life } from './life';
import { Review } from './review';
import { StockNames } from './stock-names';

const ruleset = registry.find('foe-journeys');
const TERMS = {
  ruleset,
  rulesetOf: () => ruleset,
  firstCarryOver: NO_CARRY_OVER,
  sheets: [],
  stocks: new StockNames([]),
};

const vitals = (hp, salves = 9) => ({
  ...{ hp, maxHp: 10, resources: { salve: salves }, capacity: { salve: 9 } },
  ...{ wounds: {}, tallies: {}, statuses: [], flags: [] },
});

const fightOf = (id, { day, days = 0, hp = 4, salves = 9, carried = false, isOver = true, recordedAt = 0 }) => ({
  ...{ encounter: `fight-${id}`, version: 1, options: { dailyRecovery: 20, recoveryRounding: 'up' }, spar: false },
  ...{ startedAt: day * DAY_MS, endedAt: (day + days) * DAY_MS, recordedAt, settledAt: recordedAt },
  ...{ carried, keepsHarm: !carried, entered: vitals(10) },
  mark: isOver ? { outcome: 'loss', status: 'yielded', left: vitals(hp, salves), damageTaken: 10 - hp } : null,
});

it('comes out the same from an earlier reading as afresh, whatever is added, back-dated, ruled on or struck out', () => {
  const upTo = (max) => fc.integer({ min: 0, max });
  const fight = fc.record({
    ...{ day: upTo(12), days: upTo(2), hp: upTo(10), salves: fc.integer({ min: 8, max: 9 }) },
    ...{ carried: fc.boolean(), isOver: upTo(5).map(Boolean), recordedAt: upTo(3) },
  });
  const change = fc.record({ id: upTo(14), fight: fc.option(fight), healedOn: fc.option(upTo(12), { freq: 2 }) });
  fc.assert(
    fc.property(fc.array(fc.array(change, { maxLength: 5 }), { minLength: 8 }), (readings) => {
      const [fights, healings] = [new Map(), []];
      let life, review;
      for (const changes of readings) {
        for (const { id, fight, healedOn } of changes) {
          if (fight) fights.set(id, fightOf(id, fight));
          else fights.delete(id);
          if (healedOn !== null)
            healings.push({ at: new Date(healedOn * DAY_MS).toISOString(), hp: id, recordedAt: 1 });
        }
        const record = [TERMS, [...fights.values()], [...healings]];
        const afresh = new Life(...record);
        life = new Life(...record, life);
        expect(life.episodes).toEqual(afresh.episodes);
        // Not every reading is reviewed.
        if (changes.length === 2) continue;
        review = new Review(life, review);
        expect(review.wrongStarts).toEqual(record[1].flatMap((each) => afresh.wrongStartIn(each) ?? []));
        expect(review.overlaps).toEqual(new Review(afresh).overlaps);
        for (const time of [0, 3, 6, 9, 15].map((day) => day * DAY_MS)) {
          const begun = record[1].filter(({ startedAt }) => startedAt <= time);
          expect(review.asAt(time)).toEqual({
            record: begun.filter(({ endedAt }) => endedAt <= time).reduce(withFight, NO_FIGHTS),
            fighting: begun.filter(({ endedAt }) => endedAt > time).map(({ encounter }) => encounter),
          });
        }
      }
    }),
    { seed: 19, numRuns: 25 },
  );
});

it.each([
  ['a new fight', 9000],
  ['a back-dated one', 4501],
])('works out only the neighbours of %s, in a life of 1,000', (_, day) => {
  const fights = Array.from({ length: 1000 }, (_, id) => fightOf(id, { day: id * 9 }));
  const earlier = new Life(TERMS, fights, []);
  const later = new Life(TERMS, [...fights, fightOf('new', { day })], [], earlier);
  const kept = new Set(earlier.episodes);
  expect(later.episodes.filter((episode) => !kept.has(episode))).toMatchObject([{ encounter: 'fight-new' }]);
});

it('reviews only the new fight, in a life of 1,000', () => {
  const fights = Array.from({ length: 1000 }, (_, id) => fightOf(id, { day: id * 9 }));
  const earlier = new Review(new Life(TERMS, fights, []));
  const life = new Life(TERMS, [...fights, fightOf('new', { day: 9000 })], [], earlier.life);
  const checked = jest.spyOn(life, 'wrongStartIn');
  expect(new Review(life, earlier).asAt(9000 * DAY_MS).record).toMatchObject({ losses: 1001, damageTaken: 6006 });
  expect(checked.mock.calls).toMatchObject([[{ encounter: 'fight-new' }]]);
});

it('reviews every start again when the first sheet has changed', () => {
  const fights = [fightOf(1, { day: 0, isOver: false })];
  const earlier = new Review(new Life(TERMS, fights, []));
  const hurt = { ...TERMS, firstCarryOver: { ...NO_CARRY_OVER, damage: 2 } };
  const later = new Review(new Life(hurt, fights, [], earlier.life), earlier);
  expect([earlier.wrongStarts, later.wrongStarts]).toMatchObject([[], [{ began: 'no harm', expected: '2 damage' }]]);
});

it('starts afresh when the sheet has changed', () => {
  const fights = [fightOf(1, { day: 0, hp: 1 }), fightOf(2, { day: 1, hp: 10 })];
  const earlier = new Life(TERMS, fights, []);
  const shrunk = { ...TERMS, sheets: [{ since: 1, maxHp: 3, capacity: {} }] };
  const damageIn = (life) => life.carryOverAt(DAY_MS).damage;
  expect([earlier, new Life(shrunk, fights, [], earlier)].map(damageIn)).toEqual([7, 1]);
});
