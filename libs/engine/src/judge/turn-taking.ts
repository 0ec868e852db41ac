import { MAIN } from '../fight/facts';
import { isActive } from '../fight/queries';
import { landOnTheFallen } from './answers';
import { actAsNewcomer } from './arrivals';
import { establishOrder, followTheTable } from './initiative';
import { canAct, closeTurn, giveUpTurn, passTurn, startNextTurn, startRound } from './order';
import { actInTurn, actOnceTooOften } from './own-turn';
import type { Referee } from './referee';
import { countTheFallen } from './result';
import { actWithoutSlot, lackingSlot, spend, type Placing } from './slots';
import { actAside } from './stray-turns';
import { actBeforeInitiative, takeOrderFromPlay } from './unrolled';
import { comeRound, endsALostTurn, holderOf, isDone, isOvertaken, outOfTurn } from './whose-turn';

/** Finds an action its place in the order. Chat logs have no "end turn", so this is where most turns pass. */
export function takeTurn(referee: Referee, slots: readonly string[]): Placing {
  if (referee.fight.order.length === 0 && !takeOrderFromPlay(referee)) return actBeforeInitiative(referee, slots);
  followTheTable(referee, referee.actor);
  if (referee.fight.turn === referee.actor.id) return goOn(referee, slots);

  const holder = holderOf(referee.fight);
  const closed = holder && isDone(referee, holder) ? holder : undefined;
  if (closed) passTurn(referee);
  if (isOvertaken(referee)) return 'overtaken';
  followTheTable(referee, referee.actor);
  const asNewcomer = actAsNewcomer(referee, slots);
  if (asNewcomer) return asNewcomer;

  if (comeRound(referee) || (landOnTheFallen(referee) && comeRound(referee))) {
    if (isOvertaken(referee)) return 'overtaken';
    return endsALostTurn(referee) ? 'idle' : actInTurn(referee, slots);
  }
  if (slots.includes(MAIN) && !canAct(referee.ruleset, referee.actor, referee.fight))
    return actWithoutSlot(referee, slots);
  return referee.judgesARecord ? actAside(referee, slots, closed) : actOutOfTurn(referee, slots);
}

/** Sees to what follows by itself from an action: falls, the result, the order, and the end of a turn or a round. */
export function settle(referee: Referee): void {
  const { ruleset } = referee;
  if (referee.turnGivenUp && !referee.fight.result) giveUpTurn(referee, referee.actor);
  if (countTheFallen(referee)) return;
  if (ruleset.onSettled) {
    ruleset.onSettled(referee);
    if (countTheFallen(referee)) return;
  }

  if (referee.fight.awaiting.length === 0 && ruleset.turns.roundIsOver?.(referee.fight)) {
    if (closeTurn(referee)) return;
    startRound(referee);
  }
  const holder = holderOf(referee.fight);
  if (referee.fight.order.length === 0) establishOrder(referee);
  else if (!holder) startNextTurn(referee);
  else if (!isActive(holder) || (referee.turnGivenUp && holder.id === referee.actor.id)) passTurn(referee);
}

/** The holder of the turn acts again: within this turn if it has room, or else in their next if that is due. */
function goOn(referee: Referee, slots: readonly string[]): Placing {
  const { asNextTurn, rule } = referee.heard;
  if (!asNextTurn && lackingSlot(referee, slots) === undefined) {
    referee.mayOpenTurn = referee.judgesARecord && referee.actor.acted && !rule.rolls;
    return actInTurn(referee, slots);
  }
  const thisTurn = referee.bookmark();
  if (isDone(referee, referee.actor)) {
    passTurn(referee);
    const isDue = comeRound(referee) && !referee.fight.result && referee.fight.turn === referee.actor.id;
    if (isDue && lackingSlot(referee, slots) === undefined) return actInTurn(referee, slots);
  }
  referee.goBackTo(thisTurn);
  return actOnceTooOften(referee, slots);
}

function actOutOfTurn(referee: Referee, slots: readonly string[]): Placing {
  const { actor } = referee;
  referee.verdicts.breach('core.turn', () => outOfTurn(referee));
  // Playing a lost turn is not playing the next one early, which would put every later turn of theirs in the wrong.
  return actor.gone || actor.lostTurn ? 'unplaced' : spend(referee, slots, true);
}
