import { clamp } from '#engine';
import { totalOf } from './dice';
import { exact, type Kind } from './formula';

interface GameFunction {
  /** With `more`, the last may be repeated. */
  readonly takes: readonly Kind['is'][];
  readonly more?: true;
  readonly example: string;
  readonly of: (numbers: readonly number[], list: readonly number[]) => number;
}

const ofOne = (example: string, of: (amount: number) => number): GameFunction => ({
  takes: ['number'],
  example,
  of: ([amount = 0]) => of(exact(amount)) + 0,
});
const counting = (example: string, counts: (face: number, mark: number) => boolean): GameFunction => ({
  takes: ['list', 'number'],
  example,
  of: ([mark = 0], faces) => faces.filter((face) => counts(face, mark)).length,
});

/** Every one gives a number. */
export const FUNCTIONS: Readonly<Record<string, GameFunction>> = {
  min: { takes: ['number', 'number'], more: true, example: 'min(10, skill)', of: (all) => Math.min(...all) },
  max: { takes: ['number', 'number'], more: true, example: 'max(1, damage)', of: (all) => Math.max(...all) },
  clamp: {
    takes: ['number', 'number', 'number'],
    example: 'clamp(chance, 5, 95)',
    of: ([amount = 0, lowest = 0, highest = 0]) => clamp(amount, lowest, highest),
  },
  abs: ofOne('abs(margin)', Math.abs),
  floor: ofOne('floor(level / 2)', Math.floor),
  ceil: ofOne('ceil(level / 2)', Math.ceil),
  round: ofOne('round(level / 2)', Math.round),
  count: counting('count(roll.dice, 6)', (face, mark) => face === mark),
  countAtLeast: counting('countAtLeast(roll.dice, 5)', (face, mark) => face >= mark),
  countAtMost: counting('countAtMost(roll.dice, 2)', (face, mark) => face <= mark),
  sumHighest: {
    takes: ['list', 'number'],
    example: 'sumHighest(roll.dice, 2)',
    of: ([count = 0], faces) => totalOf(faces.toSorted((a, b) => b - a).slice(0, Math.max(0, count))),
  },
  size: { takes: ['list'], example: 'size(perks)', of: (_, list) => list.length },
};
