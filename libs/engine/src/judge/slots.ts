import { countOf, type Counts } from '../data';
import { MAIN } from '../fight/facts';
import { canAct } from './order';
import type { Referee } from './referee';
import { remember } from './table-notes';

const ONE_MAIN_ACTION = { [MAIN]: 1 };

/**
 * - `placed`: the action has used up a place in the order, its own or an early one.
 * - `unplaced`: there was no place for it.
 * - `overtaken`: the start of the actor's turn put them out of the fight, or ended it, before they could act.
 * - `idle`: it is no breach, and has no effect.
 * - `moot`: it followed from an ending that no longer stands.
 */
export type Placing = 'placed' | 'unplaced' | 'overtaken' | 'idle' | 'moot';

/** The first of an action's slots that the actor's turn does not have, given what that turn has spent. */
export function lackingSlot(referee: Referee, slots: readonly string[], spent?: Counts): string | undefined {
  if (slots.length === 0) return undefined;
  const { ruleset, fight } = referee;
  const actor = spent ? { ...referee.actor, spent } : referee.actor;
  if (slots.includes(MAIN) && !canAct(ruleset, actor, fight)) return MAIN;
  const budget = ruleset.turns.slots?.(actor, fight) ?? ONE_MAIN_ACTION;
  const wanted = (slot: string) => slots.filter((each) => each === slot).length;
  return slots.find((slot) => countOf(actor.spent, slot) + wanted(slot) > countOf(budget, slot));
}

export function spend(referee: Referee, slots: readonly string[], early?: true): Placing {
  const combatant = referee.actor.id;
  for (const slot of slots) referee.record({ type: 'SlotSpent', combatant, slot, early });
  remember(referee, null, 'core:rolled-late', null);
  if (slots.includes(MAIN)) remember(referee, null, 'core:passed', null);
  return 'placed';
}

export function actWithoutSlot(referee: Referee, slots: readonly string[], spent?: Counts): Placing {
  const slot = lackingSlot(referee, slots, spent) ?? MAIN;
  referee.verdicts.breach('core.action-spent', () => `${referee.actor.name} has no ${slot} action left this turn.`);
  return 'unplaced';
}
