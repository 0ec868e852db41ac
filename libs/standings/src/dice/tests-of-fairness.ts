import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf';
import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import { countRolls, type Distribution, type FaceCount } from './sample';

export interface Luck {
  /** Standard deviations from a fair roller's average: above 0 is lucky. */
  readonly z: number;
  /** The chance that fair dice stray at least this far, either way. */
  readonly p: number;
}

/**
 * Each roll is scored in its own die's standard deviations, so that d10 and d100 can be pooled. A die's tails are
 * lighter than the normal curve's, so far out, where flags are raised, the chance is overstated and never understated.
 */
export function luckOf(sample: readonly FaceCount[]): Luck {
  let score = 0;
  for (const { sides, face, highIsGood, count } of sample) {
    const deviations = (face - (sides + 1) / 2) / Math.sqrt((sides ** 2 - 1) / 12);
    score += count * (highIsGood ? deviations : -deviations);
  }
  const z = score / Math.sqrt(Math.max(countRolls(sample), 1));
  return { z, p: 2 * normalCdf(-Math.abs(z), 0, 1) };
}

const MOST_BANDS = 10;
const FEWEST_ROLLS_A_BAND = 10;

/**
 * Pearson's test over bands of faces: the chance that a fair die is at least this uneven. It catches invented
 * numbers whose average is right. Null when there are too few rolls for the test to hold.
 */
export function evennessOf({ sides, rolls, counts }: Distribution): number | null {
  const bands = Math.min(sides, MOST_BANDS);
  if (rolls < bands * FEWEST_ROLLS_A_BAND) return null;
  let chiSquare = 0;
  for (let band = 0; band < bands; band++) {
    const faces = counts.slice(Math.floor((band * sides) / bands), Math.floor(((band + 1) * sides) / bands));
    const expected = (rolls * faces.length) / sides;
    chiSquare += (faces.reduce((sum, count) => sum + count) - expected) ** 2 / expected;
  }
  return 1 - chiSquareCdf(chiSquare, bands - 1);
}
