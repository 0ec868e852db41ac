import { z, type Table } from '#engine';
import type { TraitChallenge } from './game';

const RESULTS = ['success', 'failure', 'botch'] as const;
export type Result = (typeof RESULTS)[number];

export const resultValue = { rule: 'result', schema: z.enum(RESULTS) };

const BOTCH = 100;

/** Rolls against a chance, unless the attempt fails outright for the reason given. */
export function rollAgainst(table: Table<TraitChallenge>, purpose: string, chance: number, fails?: string): Result {
  if (fails !== undefined)
    return table.value<Result>('result', 'failure', () => `${fails}: a failure`, { rule: 'abilities' });
  const roll = table.roll(purpose);
  const result = roll === BOTCH ? 'botch' : roll <= chance ? 'success' : 'failure';
  const rule = result === 'botch' ? 'botch' : 'result';
  return table.value<Result>('result', result, () => `rolled ${roll}: a ${result}`, { rule });
}
