import { DAY_MS, type Result } from '../result';

export const HOUR_MS = DAY_MS / 24;

/** A result in short: sides as "ash+bo", the first of them the winner. "ash@red" is in a faction, "ash/pat" is owned. */
export function result(hour: number, sides: string[], rest: Partial<Result> = {}): Result {
  return {
    encounter: `fight-${hour}`,
    endedAt: hour * HOUR_MS,
    sides: sides.map((side) => ({
      side,
      fighters: side.split('+').map((fighter) => ({
        character: fighter.split(/[@/]/)[0],
        faction: /@(\w+)/.exec(fighter)?.[1] ?? null,
        owner: /\/(\w+)/.exec(fighter)?.[1] ?? null,
      })),
    })),
    winner: sides[0],
    walkover: false,
    ...rest,
  };
}
