import type { Combatant, Fight } from '../fight/fight';
import { isActive } from '../fight/queries';
import type { Draft } from './draft';
import { closeTurn, setOrder, startRound } from './order';
import type { Verdicts } from './verdicts';

/** Those who have yet to roll, or to roll again because they tie. */
export function owingInitiative(fight: Fight): Combatant[] {
  if (fight.order.length > 0) return [];
  const rolling = fight.combatants.filter(isActive);
  const ties = (one: Combatant, other: Combatant) =>
    one.initiative.every((total, at) => total === other.initiative[at]);
  return rolling.filter(
    (one) => one.initiative.length === 0 || rolling.some((other) => other !== one && ties(one, other)),
  );
}

/** A latecomer may roll, although it does not move them from the end of the order. */
function mayRoll(fight: Fight, actor: Combatant): boolean {
  return actor.initiative.length === 0 || owingInitiative(fight).includes(actor);
}

/** Whether anything has been done under the present order. */
function hasBegun({ fight, ruleset }: Draft): boolean {
  if (ruleset.turns.initiative === 'once' && fight.round > 1) return true;
  return fight.order.length > 0 && fight.combatants.some(({ id, acted, gone }) => acted || (gone && id !== fight.turn));
}

export function admitInitiative(draft: Draft, verdicts: Verdicts, actor: Combatant): void {
  if (mayRoll(draft.fight, actor)) return;
  verdicts.breach('core.initiative', () => `${actor.name} has rolled initiative already, and ties with nobody.`);
  // A table that rolls anew in the middle of a round took that round to be over.
  const anew = draft.ruleset.turns.initiative === 'each-round' && hasBegun(draft) && !verdicts.voidedBy;
  if (anew && !closeTurn(draft)) startRound(draft);
}

export function enterInitiative(draft: Draft, actor: Combatant, total: number): void {
  if (mayRoll(draft.fight, actor)) return draft.record({ type: 'InitiativeRolled', combatant: actor.id, total });
  if (hasBegun(draft)) return;
  draft.record({ type: 'InitiativeRolled', combatant: actor.id, total, replacing: true });
  if (draft.fight.order.length > 0) setOrder(draft, byInitiative(draft.fight));
}

/** Sets the order as soon as there is nothing more to wait for. */
export function establishOrder(draft: Draft): void {
  if (!draft.ruleset.turns.initiative) return setOrder(draft, draft.fight.combatants);
  if (owingInitiative(draft.fight).length === 0) setOrder(draft, byInitiative(draft.fight));
}

function byInitiative({ combatants }: Fight): Combatant[] {
  return combatants.toSorted((a, b) => {
    if (a.initiative.length === 0 || b.initiative.length === 0) return b.initiative.length - a.initiative.length;
    const parting = a.initiative.findIndex((total, at) => total !== b.initiative[at]);
    return (b.initiative[parting] ?? 0) - (a.initiative[parting] ?? 0);
  });
}
