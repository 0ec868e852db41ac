export type DiceSource = 'server' | 'reported';

/** How often one face came up on one kind of die. */
export interface FaceCount {
  readonly sides: number;
  readonly face: number;
  /** Whether the roller wanted it high. A cheat takes the higher initiative and, in some games, the lower hit roll. */
  readonly highIsGood: boolean;
  readonly count: number;
}

export interface Distribution {
  readonly sides: number;
  readonly rolls: number;
  readonly mean: number;
  readonly fairMean: number;
  /** How often each face came up, from 1. */
  readonly counts: readonly number[];
}

/** A face that the die does not have is a finding of the audit, and says nothing about luck. */
export function isPossible({ sides, face }: FaceCount): boolean {
  return sides > 1 && Number.isInteger(face) && face >= 1 && face <= sides;
}

export function countRolls(sample: readonly FaceCount[]): number {
  return sample.reduce((sum, { count }) => sum + count, 0);
}

/** One for each size of die, the most used first. */
export function distributionsOf(sample: readonly FaceCount[]): Distribution[] {
  const countsBySides = new Map<number, number[]>();
  for (const { sides, face, count } of sample) {
    const counts = countsBySides.get(sides) ?? new Array<number>(sides).fill(0);
    counts[face - 1] = (counts[face - 1] ?? 0) + count;
    countsBySides.set(sides, counts);
  }
  return [...countsBySides]
    .map(([sides, counts]) => {
      const rolls = counts.reduce((sum, count) => sum + count);
      const total = counts.reduce((sum, count, index) => sum + count * (index + 1), 0);
      return { sides, rolls, mean: total / rolls, fairMean: (sides + 1) / 2, counts };
    })
    .sort((a, b) => b.rolls - a.rolls || a.sides - b.sides);
}
