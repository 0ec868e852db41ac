import type { Dice } from '#engine';
import { drawDie } from '#evidence';

/** The server's dice from one seed, counted as they are drawn. */
export class ServerDice {
  constructor(
    /** Asked for only when a die is, so that an action with no dice needs no key. */
    private readonly seed: () => string,
    private readonly sideSeeds: readonly string[],
    public counter: number,
  ) {}

  for(action: number): Dice {
    return ({ purpose, sides, count }) => {
      const seed = this.seed();
      const { sideSeeds } = this;
      return Array.from({ length: count }, () =>
        drawDie(seed, { sideSeeds, counter: this.counter++, action, purpose, sides }),
      );
    };
  }
}
