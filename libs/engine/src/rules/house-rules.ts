import { z } from 'zod';

/** A point on which a rulebook is silent or unclear. The first choice is the default; the audit tries the others. */
export function reading<const Choice extends string>(choices: readonly [Choice, ...Choice[]], description: string) {
  return z.enum(choices).default(choices[0]).meta({ description, readings: choices });
}

export function yesNoReading(usually: boolean, description: string) {
  return z
    .boolean()
    .default(usually)
    .meta({ description, readings: [usually, !usually] });
}

/** A number that a rulebook leaves open. Any is accepted; the audit tries those listed, and the first is the default. */
export function numberReading(likely: readonly [number, ...number[]], description: string, range?: Range) {
  return whole(range).default(likely[0]).meta({ description, readings: likely });
}

/** A number that a rulebook states, and that a community may change. */
export function tunable(usually: number, description: string, range?: Range) {
  return whole(range).default(usually).meta({ description });
}

interface Range {
  readonly min?: number;
  readonly max?: number;
}

function whole({ min = 0, max = 1_000 }: Range = {}) {
  return z.int().min(min).max(max);
}
