import { countOf } from '../data';
import { MAIN } from '../fight/facts';
import type { Combatant } from '../fight/fight';
import { findCombatant, isActive } from '../fight/queries';
import { halt } from './halt';
import { establishOrder, followTheTable, owingInitiative } from './initiative';
import { canAct, closeTurn, giveUpTurn, passTurn, startNextTurn, startRound, startTurn } from './order';
import type { Referee } from './referee';
import { countTheFallen } from './result';

const ONE_MAIN_ACTION = { [MAIN]: 1 };

/**
 * - `placed`: the action has used up a place in the order, its own or an early one.
 * - `unplaced`: there was no place for it.
 * - `overtaken`: the start of the actor's turn put them out of the fight, or ended it, before they could act.
 */
export type Placing = 'placed' | 'unplaced' | 'overtaken';

/** Finds an action its place in the order. Chat logs have no "end turn", so this is where most turns pass. */
export function takeTurn(referee: Referee, slots: readonly string[]): Placing {
  if (referee.fight.order.length === 0) return actBeforeInitiative(referee, slots);
  followTheTable(referee, referee.actor);
  if (referee.fight.turn === referee.actor.id) return goOn(referee, slots);

  const holder = findCombatant(referee.fight, referee.fight.turn);
  if (holder && isDone(referee, holder)) passTurn(referee);
  if (referee.fight.result || !isActive(referee.actor)) return 'overtaken';
  followTheTable(referee, referee.actor);
  if (!claimTurn(referee)) return actOutOfTurn(referee, slots);
  return lackingSlot(referee, slots) === undefined ? spend(referee, slots) : actWithoutSlot(referee, slots);
}

/** Sees to what follows by itself from an action: falls, the result, the order, and the end of a turn or a round. */
export function settle(referee: Referee): void {
  if (referee.turnGivenUp && !referee.fight.result) giveUpTurn(referee, referee.actor);
  if (countTheFallen(referee)) return;

  if (referee.fight.awaiting.length === 0 && referee.ruleset.turns.roundIsOver?.(referee.fight)) {
    if (closeTurn(referee)) return;
    startRound(referee);
  }
  const holder = findCombatant(referee.fight, referee.fight.turn);
  if (referee.fight.order.length === 0) establishOrder(referee);
  else if (!holder) startNextTurn(referee);
  else if (!isActive(holder) || (referee.turnGivenUp && holder.id === referee.actor.id)) passTurn(referee);
}

/** The holder of the turn acts again: within this turn if it has room, or else in their next if that is due. */
function goOn(referee: Referee, slots: readonly string[]): Placing {
  if (lackingSlot(referee, slots) === undefined) return spend(referee, slots);
  const thisTurn = referee.bookmark();
  if (isDone(referee, referee.actor)) {
    passTurn(referee);
    if (!referee.fight.result && claimTurn(referee) && lackingSlot(referee, slots) === undefined)
      return spend(referee, slots);
  }
  referee.goBackTo(thisTurn);
  return actWithoutSlot(referee, slots);
}

function isDone({ ruleset, fight }: Referee, holder: Combatant): boolean {
  return holder.acted || !canAct(ruleset, holder, fight);
}

/** Of simultaneous turns, either may be posted first. */
function claimTurn(referee: Referee): boolean {
  const { fight, actor, ruleset } = referee;
  const due = findCombatant(fight, fight.turn);
  if (!due || due === actor) return due === actor;
  if (actor.gone || due.acted || !ruleset.turns.together?.(due, actor, fight)) return false;
  startTurn(referee, actor, due.id);
  return true;
}

function lackingSlot({ ruleset, fight, actor }: Referee, slots: readonly string[]): string | undefined {
  if (slots.length === 0) return undefined;
  if (slots.includes(MAIN) && !canAct(ruleset, actor, fight)) return MAIN;
  const budget = ruleset.turns.slots?.(actor, fight) ?? ONE_MAIN_ACTION;
  const wanted = (slot: string) => slots.filter((each) => each === slot).length;
  return slots.find((slot) => countOf(actor.spent, slot) + wanted(slot) > countOf(budget, slot));
}

function spend(referee: Referee, slots: readonly string[], early?: true): Placing {
  const combatant = referee.actor.id;
  for (const slot of slots) referee.record({ type: 'SlotSpent', combatant, slot, early });
  return 'placed';
}

function actWithoutSlot(referee: Referee, slots: readonly string[]): Placing {
  const slot = lackingSlot(referee, slots) ?? MAIN;
  referee.verdicts.breach('core.action-spent', () => `${referee.actor.name} has no ${slot} action left this turn.`);
  return 'unplaced';
}

function actOutOfTurn(referee: Referee, slots: readonly string[]): Placing {
  const { actor, fight, ruleset } = referee;
  if (slots.includes(MAIN) && !canAct(ruleset, actor, fight)) return actWithoutSlot(referee, slots);
  const due = findCombatant(fight, fight.turn)?.name ?? 'nobody';
  const how = actor.lostTurn ? 'in a turn that they have lost' : 'out of turn';
  referee.verdicts.breach('core.turn', () => `${actor.name} acts ${how}: it is ${due}'s turn.`);
  // Playing a lost turn is not playing the next one early, which would put every later turn of theirs in the wrong.
  return actor.gone || actor.lostTurn ? 'unplaced' : spend(referee, slots, true);
}

function actBeforeInitiative(referee: Referee, slots: readonly string[]): Placing {
  const rule = 'core.initiative';
  const owing = owingInitiative(referee.fight).map(({ name }) => name);
  const message = `${referee.actor.name} acts before the order is settled: initiative is due from ${owing.join(', ')}.`;
  if (referee.verdicts.isNew(rule)) halt({ kind: 'undetermined', finding: { action: referee.number, rule, message } });
  referee.verdicts.breach(rule, () => message);
  // Tables differ on whether such an action was the actor's first turn, so that turn may pass by itself or be used.
  if (slots.includes(MAIN)) referee.record({ type: 'ActedBeforeInitiative', combatant: referee.actor.id });
  return 'unplaced';
}
