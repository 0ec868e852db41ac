import fc from 'fast-check';
import { ordinal, rate, rating } from 'openskill';
import { result } from '../testing/results';
import { explainChange } from './explain';
import { Ladder } from './ladder';
import { afterMeeting, NEWCOMER, ratingOf } from './skill';
import { isProvisional } from './standing';

const DRAW = { winner: null };

function ladderOf(results, subject = 'characters') {
  const ladder = new Ladder(subject);
  for (const each of results) ladder.add(each);
  return ladder;
}
const ratingIn = (ladder, competitor) => ratingOf(ladder.standingOf(competitor) ?? NEWCOMER);
const daily = (days, sides) => Array.from({ length: days }, (_, day) => result(day * 24, sides));

const histories = fc
  .array(
    fc.record({
      cast: fc.shuffledSubarray(['a', 'b', 'c', 'd', 'e', 'f'], { minLength: 2 }),
      sides: fc.integer({ min: 2, max: 6 }),
      draw: fc.nat(5).map((number) => number === 0),
      times: fc.constantFrom(1, 1, 3, 40),
      gap: fc.constantFrom(1, 30),
    }),
    { minLength: 1, maxLength: 15 },
  )
  .map((runs) => {
    let hour = 0;
    return runs.flatMap(({ cast, sides, draw, times, gap }) => {
      const count = Math.min(sides, cast.length);
      const teams = Array.from({ length: count }, (_, side) => cast.filter((_, i) => i % count === side).join('+'));
      return Array.from({ length: times }, () => result((hour += gap), teams, draw ? DRAW : {}));
    });
  });

describe('a ladder', () => {
  it('rates a duel as OpenSkill does', () => {
    const [[winner], [loser]] = rate([[rating()], [rating()]], { limitSigma: true });
    const ladder = ladderOf([result(0, ['ash', 'bo'])]);
    expect(ratingIn(ladder, 'ash')).toBeCloseTo(1000 + 40 * ordinal(winner), 2);
    expect(ratingIn(ladder, 'bo')).toBeCloseTo(1000 + 40 * ordinal(loser), 2);
  });

  it('never lowers a rating for a win, nor raises one for a loss', () => {
    fc.assert(
      fc.property(histories, (results) => {
        const ladder = ladderOf(results);
        const steps = ladder.ranking().flatMap(({ standing }) => [...ladder.historyOf(standing.competitor)]);
        const wrongWay = steps.filter((step) => {
          const change = ratingOf(step) - ratingOf(step.previous ?? NEWCOMER);
          return (step.outcome === 'win' && change < 0) || (step.outcome === 'loss' && change > 0);
        });
        expect(wrongWay.map(({ competitor, encounter }) => [competitor, encounter])).toEqual([]);
      }),
      { seed: 6, numRuns: 100 },
    );
  });

  it('does not lower a heavy favourite, as OpenSkill left to itself does', () => {
    const favourite = { mu: 40, sigma: 1 };
    const underdog = { mu: 5, sigma: 1 };
    const [[unguarded]] = rate([[favourite], [underdog]]);
    const [[guarded]] = afterMeeting([favourite], [underdog], false);
    expect(ratingOf(unguarded)).toBeLessThan(ratingOf(favourite));
    expect(ratingOf(guarded)).toBeGreaterThanOrEqual(ratingOf(favourite));
  });

  it('gives more for winning outnumbered, and less for winning with numbers', () => {
    const gain = (sides) => ratingIn(ladderOf([result(0, sides)]), 'ash');
    expect(gain(['ash', 'bo+cy'])).toBeGreaterThan(gain(['ash', 'bo']));
    expect(gain(['ash+cy', 'bo'])).toBeLessThan(gain(['ash', 'bo']));
  });

  it('treats the losers of a free-for-all alike, whatever their order', () => {
    const ranking = ladderOf([result(0, ['ash', 'bo', 'cy', 'di'])]).ranking();
    expect(ranking.map(({ rank, standing }) => [rank, standing.competitor, standing.losses])).toEqual([
      [1, 'ash', 0],
      [2, 'bo', 1],
      [2, 'cy', 1],
      [2, 'di', 1],
    ]);
    expect(ranking[1].rating).toBeLessThan(1000);
  });

  it('moves two who draw towards each other', () => {
    const before = ladderOf(daily(5, ['ash', 'bo']));
    const after = ladderOf([...daily(5, ['ash', 'bo']), result(500, ['ash', 'bo'], DRAW)]);
    expect(ratingIn(after, 'ash')).toBeLessThan(ratingIn(before, 'ash'));
    expect(ratingIn(after, 'bo')).toBeGreaterThan(ratingIn(before, 'bo'));
  });

  it('halves each repeat of a win within 24 hours, for both', () => {
    const ladder = ladderOf([
      ...[0, 1, 2].map((hour) => result(hour, ['ash', 'bo'])),
      result(3, ['ash', 'cy']),
      result(4, ['bo', 'ash']),
      result(25, ['ash', 'bo']),
      result(49, ['ash', 'bo']),
    ]);
    const weights = (competitor) => [...ladder.historyOf(competitor)].reverse().map(({ weight }) => weight);
    expect(weights('ash')).toEqual([1, 0.5, 0.25, 1, 1, 0.5, 1]);
    expect(weights('bo')).toEqual([1, 0.5, 0.25, 1, 0.5, 1]);
  });

  it('gives half the change for a win of half the weight', () => {
    const gain = (hour) => {
      const standing = ladderOf([result(0, ['ash', 'bo']), result(hour, ['ash', 'bo'])]).standingOf('ash');
      return ratingOf(standing) - ratingOf(standing.previous);
    };
    expect(gain(1)).toBeCloseTo(gain(24) / 2, 1);
  });

  it('keeps records, streaks and peaks', () => {
    const results = [...daily(3, ['ash', 'bo']), result(100, ['bo', 'ash']), result(200, ['bo', 'ash'])];
    const standing = ladderOf(results).standingOf('ash');
    const peak = ratingIn(ladderOf(results.slice(0, 3)), 'ash');
    expect(standing).toMatchObject({ wins: 3, losses: 2, draws: 0, streak: -2, bestStreak: 3, peak });
    expect([isProvisional(standing.previous), isProvisional(standing)]).toEqual([true, false]);
    expect(ladderOf([...results, result(300, ['ash', 'bo'], DRAW)]).standingOf('ash').streak).toBe(0);
  });

  it('can be taken back to any fight and rated on from there, leaving the original as it was', () => {
    fc.assert(
      fc.property(histories, fc.nat(), (results, pick) => {
        const index = pick % results.length;
        const summary = (ladder) => ladder.ranking().map((entry) => ({ ...entry.standing, previous: entry.rank }));
        const original = ladderOf(results);
        const amended = original.before(results[index]);
        for (const later of results.slice(index + 1)) amended.add(later);
        expect(summary(amended)).toEqual(summary(ladderOf(results.toSpliced(index, 1))));
        expect(summary(original)).toEqual(summary(ladderOf(results)));
      }),
      { seed: 6, numRuns: 30 },
    );
  });

  it('rates a faction once a fight, minding how many it fielded', () => {
    const even = ladderOf([result(0, ['ash@red', 'cy@blue'])], 'factions');
    const uneven = ladderOf([result(0, ['ash@red+bo@red', 'cy@blue'])], 'factions');
    expect(uneven.standingOf('red')).toMatchObject({ wins: 1, opponents: ['blue'] });
    expect(uneven.standingOf('blue')).toMatchObject({ losses: 1, opponents: ['red'] });
    expect(ratingIn(uneven, 'red')).toBeLessThan(ratingIn(even, 'red'));
  });

  it('leaves factions alone after a fight within one, or with an outsider', () => {
    const results = [result(0, ['ash@red', 'bo@red']), result(1, ['ash@red', 'cy'])];
    expect(ladderOf(results, 'factions').ranking()).toEqual([]);
  });

  it('explains a change', () => {
    const ladder = ladderOf([result(0, ['ash', 'bo']), result(1, ['ash', 'bo'])]);
    const { before, change, after, why } = explainChange(ladder, ladder.standingOf('ash'), (id) => id.toUpperCase());
    const bo = ratingOf(ladder.standingOf('bo').previous);
    expect(before + change).toBeCloseTo(after);
    expect(why).toContain(`Beat BO (rated ${bo}): ${before} + ${change} = ${after}.`);
    expect(why).toContain('counts 50%');
  });
});
