import { parseFightFile } from '#engine';
import { compileGame, registry } from '..';
import { outlookOf, playBouts, shiftsBetween, usualActionsOf } from '.';

/** One hit wins, so the chances can be worked out by hand. */
const { ruleset: quickdraw } = compileGame(`
id: quickdraw
name: Quickdraw
sheet: { aim: 5, life: 1 }
health: life
actions:
  shoot:
    rule: A d10 at or under one's aim hits.
    steps:
      - { roll: shot, dice: d10 }
      - { value: hit, is: roll <= aim }
      - { if: hit, hurt: target, by: 1 }
`);

function outlook(ruleset, sheets, count) {
  const combatants = sheets.map((sheet, index) => ({ id: `f${index}`, sheet }));
  const { setup } = parseFightFile({ ruleset: ruleset.id, combatants }, registry, { ruleset });
  return outlookOf([playBouts(ruleset, { setup, actions: usualActionsOf(ruleset) }, 0, count)]);
}

it('finds the chance and the lengths that arithmetic gives, with each going first half the time', () => {
  const { wins, lengths, fights, medianRounds } = outlook(quickdraw, [{ aim: 5 }, { aim: 2 }], 2000);
  // A round passes with no hit 0.5 × 0.8 of the time. Going first wins 0.5 / 0.6, and second 0.4 / 0.6.
  expect(Math.abs(wins[0].chance - 0.75)).toBeLessThan(wins[0].margin);
  expect(wins[0].margin).toBeCloseTo(0.019, 2);
  expect(wins[0].count + wins[1].count).toBe(fights);
  expect(lengths.slice(0, 3).map((each) => [each.rounds, each.fights / fights])).toEqual([
    [1, expect.closeTo(0.6, 1)],
    [2, expect.closeTo(0.24, 1)],
    [3, expect.closeTo(0.096, 1)],
  ]);
  expect(medianRounds).toBe(1);
});

it('claims no certainty from a clean sweep, and counts a fight that cannot end for nobody', () => {
  const sweep = outlook(quickdraw, [{ aim: 10 }, { aim: 0 }], 100);
  expect(sweep.wins[0]).toEqual({ count: 100, chance: 1, margin: expect.closeTo(0.037, 3) });
  const stuck = outlook(quickdraw, [{ aim: 0 }, { aim: 0 }], 2);
  expect(stuck).toMatchObject({ unfinished: { count: 2 }, lengths: [], medianRounds: null });
  expect(shiftsBetween(sweep, stuck)[0].by).toBe(-1);
});

it.each(registry.all.map((game) => [game.id, game]))('fights %s to a result, the same way each time', (_, game) => {
  const report = () => outlook(game, [game.exampleSheet, game.exampleSheet], 12);
  const { wins, unfinished } = report();
  expect([unfinished.count, wins[0].count > 0, wins[1].count > 0]).toEqual([0, true, true]);
  expect(report().wins).toEqual(wins);
});
