import { GAME_LIMITS } from '../limits';

export interface Handful {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
  /** Fate dice are d3s that count as −1, 0 and +1. */
  readonly fate?: true;
}

export const FATE_SIDES = 3;

/** Dice as a sheet gives them: `2d6+1`, `d8`, or a fixed `3`. */
export function handfulFrom(text: string): Handful | undefined {
  const plain = text.toLowerCase().replace(/\s/g, '').replace(/[−–]/, '-');
  if (/^\d{1,6}$/.test(plain)) return { count: 0, sides: 6, bonus: Number(plain) };
  const [, count, sides, bonus = 0] = /^(\d{0,3})d(\d{1,4}|%)([+-]\d{1,6})?$/.exec(plain) ?? [];
  const handful = { count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides), bonus: Number(bonus) };
  return handful.count <= GAME_LIMITS.dice && isDie(handful.sides) ? handful : undefined;
}

export const mostOf = ({ count, sides, bonus, fate }: Handful): number => count * (fate ? 1 : sides) + bonus;

export const isDie = (sides: number): boolean => sides >= 2 && sides <= GAME_LIMITS.sides;

export const totalOf = (faces: readonly number[]): number => faces.reduce((total, face) => total + face, 0);

const timesIn = (faces: readonly number[], face: number) => faces.filter((each) => each === face).length;

/** What a formula may ask of the dice that count: `attack.natural`. */
export const FEATURES: Readonly<Record<string, (faces: readonly number[]) => number>> = {
  natural: totalOf,
  highest: (faces) => (faces.length > 0 ? Math.max(...faces) : 0),
  lowest: (faces) => (faces.length > 0 ? Math.min(...faces) : 0),
  ones: (faces) => timesIn(faces, 1),
  matches: (faces) => Math.max(0, ...faces.map((face) => timesIn(faces, face))),
  count: (faces) => faces.length,
};
