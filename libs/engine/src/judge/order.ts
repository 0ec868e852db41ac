import { MAIN } from '../fight/facts';
import type { Combatant, Fight } from '../fight/fight';
import { findCombatant, isActive } from '../fight/queries';
import type { Ruleset } from '../rules/ruleset';
import { engineHas } from '../versions';
import type { Draft } from './draft';
import { expireAtRound, expireAtTurn, isCountedOn } from './expiry';
import { countTheFallen } from './result';
import { hasBegun, recall, remember } from './table-notes';

export function canAct({ turns }: Ruleset, combatant: Combatant, fight: Fight): boolean {
  return isActive(combatant) && (turns.canAct?.(combatant, fight) ?? true);
}

export function setOrder(draft: Draft, combatants: readonly Combatant[]): void {
  const arranged = draft.ruleset.turns.arrange?.(combatants, draft.fight) ?? combatants;
  reorder(
    draft,
    arranged.map(({ id }) => id),
  );
}

export function reorder(draft: Draft, order: readonly string[]): void {
  draft.record({ type: 'OrderSet', order });
  const holder = findCombatant(draft.fight, draft.fight.turn);
  if (!holder) return startNextTurn(draft);
  const first = nextInOrder(draft);
  const untouched = Object.keys(holder.spent).length === 0;
  if (first && first.place < holder.place && untouched) startNextTurn(draft, holder.id);
}

/** Puts a newcomer last, or where the game's own order has them. A place that has gone by waits for the next round. */
export function seat(draft: Draft, newcomer: Combatant): void {
  const { fight, ruleset } = draft;
  if (fight.order.length === 0) return;
  const seated = [...fight.order.map((id) => draft.who(id)), newcomer];
  const arranged = ruleset.turns.initiative ? seated : (ruleset.turns.arrange?.(seated, fight) ?? seated);
  draft.record({ type: 'OrderSet', order: arranged.map(({ id }) => id) });
  const holder = findCombatant(draft.fight, fight.turn);
  if (holder && draft.who(newcomer).place < holder.place) draft.record({ type: 'TurnSkipped', combatant: newcomer.id });
}

export function passTurn(draft: Draft): void {
  noteASilentPass(draft);
  if (!closeTurn(draft)) startNextTurn(draft);
}

/** It does not end the round as a spoken pass may, since only the table's next initiative shows that it was meant to. */
function noteASilentPass(draft: Draft): void {
  const { fight, ruleset } = draft;
  const holder = findCombatant(fight, fight.turn);
  if (!holder || holder.passed || !ruleset.turns.isAPass?.(holder) || !engineHas(fight, 'table-play')) return;
  remember(draft, null, 'core:passed', [...new Set([...(recall(fight, 'core:passed') ?? []), holder.id])]);
}

/** Says whether the fight ended with the turn. */
export function closeTurn(draft: Draft): boolean {
  const holder = findCombatant(draft.fight, draft.fight.turn);
  if (!holder) return false;
  if (isActive(holder)) draft.ruleset.turns.onTurnEnd?.(draft, holder);
  expireAtTurn(draft, holder, 'end');
  return countTheFallen(draft, true);
}

export function startRound(draft: Draft, rollAnew = false): void {
  const { turns } = draft.ruleset;
  const initiativeDue = rollAnew || turns.initiative === 'each-round' || undefined;
  draft.record({ type: 'RoundStarted', round: draft.fight.round + 1, initiativeDue });
  expireAtRound(draft);
  turns.onRoundStart?.(draft);
}

/** Goes on through the order until a turn comes that its holder can use. */
export function startNextTurn(draft: Draft, inPlaceOf?: string): void {
  // If everyone loses every turn, the order stops at one of them, who can still end it.
  const mostTurns = 4 * draft.fight.combatants.length;
  for (let started = 0; started <= mostTurns; started++) {
    const next = nextInOrder(draft) ?? firstOfNextLap(draft);
    if (!next) return;
    if (!isActive(next)) {
      draft.record({ type: 'TurnSkipped', combatant: next.id });
      expireAtTurn(draft, draft.who(next), 'end');
      continue;
    }
    const usable = startTurn(draft, next, inPlaceOf);
    inPlaceOf = undefined;
    if (usable || draft.fight.result || started === mostTurns || closeTurn(draft)) return;
  }
}

/** Says whether its holder gets to use it. */
export function startTurn(draft: Draft, { id }: Combatant, inPlaceOf?: string): boolean {
  draft.record({ type: 'TurnStarted', combatant: id, inPlaceOf });
  expireAtTurn(draft, draft.who(id), 'start');
  const lost = draft.ruleset.turns.onTurnStart?.(draft, draft.who(id)) === 'lost';
  if (lost) draft.record({ type: 'TurnPassed', combatant: id, lost });
  if (countTheFallen(draft)) return false;
  const holder = draft.who(id);
  return isActive(holder) && !holder.early && !lost;
}

export function giveUpTurn(draft: Draft, { id, acted, gone }: Combatant): void {
  if (draft.fight.turn === id && !acted) draft.record({ type: 'TurnPassed', combatant: id });
  else if (!gone && !acted) draft.record({ type: 'SlotSpent', combatant: id, slot: MAIN, early: true });
}

/** Someone who is out of the fight still comes up while a status counts their turns, so that it ends on time. */
function nextInOrder({ fight, ruleset }: Draft): Combatant | undefined {
  let next: Combatant | undefined;
  for (const one of fight.combatants) {
    if (one.gone || one.place === -1 || (next && next.place < one.place)) continue;
    if (isActive(one) ? canAct(ruleset, one, fight) : isCountedOn(fight, one)) next = one;
  }
  return next;
}

function firstOfNextLap(draft: Draft): Combatant | undefined {
  if (draft.ruleset.turns.roundIsOver) draft.record({ type: 'LapStarted' });
  else startRound(draft);
  return nextInOrder(draft);
}

/** Those who have yet to use their turn in this pass through the order. */
export function waiting({ fight, ruleset }: Pick<Draft, 'fight' | 'ruleset'>): Combatant[] {
  const isToCome = (one: Combatant) => (one.id === fight.turn ? !hasBegun(one) : !one.gone && !one.early);
  return fight.combatants.filter((one) => one.place !== -1 && isToCome(one) && canAct(ruleset, one, fight));
}
