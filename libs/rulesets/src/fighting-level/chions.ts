import { countOf, field, type Table } from '#engine';
import type { FightingLevel } from './game';

export const CHIONS = 'chions';

export const chionsField = field.count().optional().describe('How many are spent. By default, what it costs.');

export function spendChions(
  table: Table<FightingLevel>,
  declared: number | undefined,
  { name, cost = 0 }: { readonly name: string; readonly cost?: number },
): void {
  const { actor } = table;
  const amount = declared ?? cost;
  table.require('chions', amount >= cost, () => `${name} costs ${cost} chions, and ${actor.name} spends ${amount}.`);
  if (amount === 0) return;
  if (actor.sheet.chions === undefined) {
    return table.unchecked('chions', `${actor.name} spends ${amount} chions, but the sheet gives no pool.`);
  }
  const left = countOf(actor.resources, CHIONS);
  table.require('chions', amount <= left, () => `${actor.name} spends ${amount} chions, but has only ${left}.`);
  table.spend(actor, CHIONS, amount);
}
