import { sum, type Table } from '#engine';
import type { FightingLevel } from './game';

/** A percentile check: the number to roll at or under, after the GM's modifiers to `value`. */
export function checkOf(table: Table<FightingLevel>, value: string, percentage: number) {
  const modifiers = table.modifiers(value);
  const chance = sum(percentage).plusEach(modifiers);
  const working = () => (modifiers.length > 0 ? `: ${chance.toString()}` : '');
  return { needed: chance.total, tell: (face: number) => `needs ${chance.total} or less${working()}; rolled ${face}` };
}
