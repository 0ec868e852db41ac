import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A fair die of any size that always gives the same rolls for one seed. */
export function seeded(seed: number): (sides: number) => number {
  const generator = xoroshiro128plus(seed);
  return (sides) => uniformInt(generator, 1, sides);
}
