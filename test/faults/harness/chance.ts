import { createHash } from 'node:crypto';

/** Seeded choices. A seed fixes what each writer sends and the order of the faults, but not how they interleave. */
export class Chance {
  private draws = 0;

  constructor(private readonly seed: string) {}

  below(limit: number): number {
    return createHash('sha256').update(`${this.seed}:${this.draws++}`).digest().readUInt32BE() % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }

  fork(name: string): Chance {
    return new Chance(`${this.seed}/${name}`);
  }
}
