import { field, type Table } from '#engine';
import type { Sonder } from './game';
import { checkDice, total, type Roll } from './pool';

export const dcField = field.count(100).optional().describe("In PvE, the GM's DC, in place of a contest.");

export function requirePve(table: Table<Sonder>, dc: number | undefined): void {
  if (dc === undefined) return;
  const { kind } = table.fight;
  table.require('dice-check', kind === 'pve', () => `A DC is for PvE only, and this fight is ${kind}.`);
  table.discretion('dice-check', `The GM set a DC of ${dc}.`);
}

export function checkValue(table: Table<Sonder>, roll: Roll): number {
  const dice = checkDice(table, roll);
  return table.value('check', total(dice), () => `check ${total(dice)}: ${dice.join(' + ')}`, { readOffDice: true });
}

/** `hit` says of a save, too, whether harm is done: there it is falling short that hurts. */
export function hitByCheck(table: Table<Sonder>, check: number, dc: number, as: 'attack' | 'save', suffix = '') {
  const reached = check >= dc;
  const hit = as === 'attack' ? reached : !reached;
  const why = () => `${check} ${reached ? 'reaches' : 'falls short of'} DC ${dc}: ${hit ? 'a hit' : 'a miss'}`;
  return table.value(`hit${suffix}`, hit, why, { rule: 'dice-check' });
}

export function marginByCheck(table: Table<Sonder>, successes: number): number {
  return table.reading('checkMargin') === 'successes' ? Math.max(1, successes) : 1;
}
