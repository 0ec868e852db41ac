/** A small seeded generator, so that a fight can be played again from its seed. */
export class Random {
  constructor(private state: number) {}

  int(lowest: number, highest: number): number {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    const mixed = Math.imul(this.state ^ (this.state >>> 15), 0x2c1b3c6d) >>> 0;
    return lowest + Math.floor((mixed / 2 ** 32) * (highest - lowest + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.int(0, choices.length - 1)] as T;
  }

  chance(percent: number): boolean {
    return this.int(1, 100) <= percent;
  }
}
