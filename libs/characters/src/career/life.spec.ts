import fc from 'fast-check';
import { NO_CARRY_OVER } from '#engine';
import { registry } from '#rulesets';
import { DAY_MS } from '#standings';
import { Life } from './life';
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
      let life;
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
        expect(life.wrongStarts()).toEqual(afresh.wrongStarts());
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

it('starts afresh when the sheet has changed', () => {
  const fights = [fightOf(1, { day: 0, hp: 1 }), fightOf(2, { day: 1, hp: 10 })];
  const earlier = new Life(TERMS, fights, []);
  const shrunk = { ...TERMS, sheets: [{ since: 1, maxHp: 3, capacity: {} }] };
  const damageIn = (life) => life.carryOverAt(DAY_MS).damage;
  expect([earlier, new Life(shrunk, fights, [], earlier)].map(damageIn)).toEqual([7, 1]);
});
