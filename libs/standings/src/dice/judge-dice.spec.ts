import { seeded } from '../testing/seeded';
import { judgeDice } from './judge-dice';

function sampleOf(rolls, roll, { sides = 100, highIsGood = true } = {}) {
  return Array.from({ length: rolls }, () => ({ sides, face: roll(), highIsGood, count: 1 }));
}
const shareOf = (trials, happens) => Array.from({ length: trials }).filter(happens).length / trials;

describe('dice statistics', () => {
  it.each([
    [100, 30],
    [100, 100],
    [10, 150],
  ])('flags under 1%% of fair rollers of a d%i over %i rolls, even when each is tested alone', (sides, rolls) => {
    const die = seeded(1);
    const flagged = shareOf(
      10_000,
      () =>
        judgeDice(
          sampleOf(rolls, () => die(sides), { sides }),
          1,
        ).flagged,
    );
    expect(flagged).toBeLessThan(0.01);
    expect(flagged).toBeGreaterThan(0);
  });

  it('flags nobody in a community of 1,000 fair rollers', () => {
    const die = seeded(2);
    expect(
      shareOf(
        1000,
        () =>
          judgeDice(
            sampleOf(100, () => die(100)),
            1000,
          ).flagged,
      ),
    ).toBe(0);
  });

  it.each([1000, 2000])(
    'catches the better of two d100 in 100 rolls at least 90%% of the time, of %i samples',
    (tested) => {
      const die = seeded(3);
      const caught = shareOf(4000, () => {
        const rollHigh = sampleOf(50, () => Math.max(die(100), die(100)));
        const rollLow = sampleOf(50, () => Math.min(die(100), die(100)), { highIsGood: false });
        return judgeDice([...rollHigh, ...rollLow], tested).verdict === 'too-lucky';
      });
      expect(caught).toBeGreaterThanOrEqual(0.9);
    },
  );

  it('allows for how many are tested', () => {
    const die = seeded(4);
    const sample = sampleOf(40, () => 32 + die(68));
    expect(judgeDice(sample, 1).verdict).toBe('too-lucky');
    expect(judgeDice(sample, 5000).verdict).toBe('ordinary');
  });

  it('notices invented numbers with the right average', () => {
    const die = seeded(5);
    expect(
      judgeDice(
        sampleOf(150, () => 25 + die(50)),
        1000,
      ).verdict,
    ).toBe('uneven');
  });

  it('says when the sample is too small, however lucky', () => {
    expect(
      judgeDice(
        sampleOf(29, () => 100),
        1,
      ),
    ).toMatchObject({
      flagged: false,
      summary: 'Too few rolls to judge: 29, and it takes 30.',
    });
    expect(judgeDice([], 0)).toMatchObject({ rolls: 0, verdict: 'too-few', luck: { z: 0, p: 1 } });
  });

  it('gives a distribution for each die, without faces that it does not have', () => {
    const faces = [1, 4, 4, 7].map((face) => ({ sides: 4, face, highIsGood: true, count: 2 }));
    expect(judgeDice(faces, 1).distributions).toEqual([
      { sides: 4, rolls: 6, mean: 3, fairMean: 2.5, counts: [2, 0, 0, 4] },
    ]);
  });
});
