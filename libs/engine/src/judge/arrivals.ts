import type { Combatant } from '../fight/fight';
import { engineHas } from '../versions';
import { actInAside } from './asides';
import { waiting } from './order';
import type { Referee } from './referee';
import { lackingSlot, type Placing } from './slots';
import { asideOf, hasPosted, hasSpareTurnComing, remember } from './table-notes';
import { holderOf, isBetweenRounds } from './whose-turn';

/** Says when those whom an action has brought in, or brought back, get their first turn. */
export function admitArrivals(referee: Referee): void {
  if (referee.fight.turn === null || !engineHas(referee.fight, 'waiting-turns')) return;
  const resumed = referee.facts.some(({ type }) => type === 'FightResumed');
  for (const fact of referee.facts.filter((each) => each.type === 'CombatantJoined' || each.type === 'CombatantRose')) {
    const arrival = referee.who(fact.combatant);
    const holder = holderOf(referee.fight);
    const lastTurnIsOver = !resumed && isAfterTheLastTurn(referee, arrival);
    if (fact.type === 'CombatantJoined' && (lastTurnIsOver || isBetweenRounds(referee.fight, arrival))) {
      remember(referee, arrival, 'core:aside', { kind: 'newcomer', turn: arrival.turns, spent: {} });
    }
    if (arrival.gone || !holder) continue;
    if (arrival.place < holder.place) referee.record({ type: 'TurnSkipped', combatant: arrival.id });
    else if (lastTurnIsOver) remember(referee, arrival, 'core:spare', arrival.turns + 1);
  }
}

/** Someone who joined between two rounds may act at once, although the next has been opened. */
export function actAsNewcomer(referee: Referee, slots: readonly string[]): Placing | undefined {
  const { actor, fight } = referee;
  const aside = asideOf(actor);
  if (aside?.kind !== 'newcomer' || !isBetweenRounds(referee.fight, actor) || fight.turn === actor.id) return undefined;
  if (referee.heard.action.type === 'end-turn') {
    remember(referee, actor, 'core:aside', null);
    return 'idle';
  }
  return lackingSlot(referee, slots, aside.spent) === undefined ? actInAside(referee, aside, slots) : undefined;
}

function isAfterTheLastTurn(referee: Referee, arrival: Combatant): boolean {
  const { fight } = referee;
  const hasHadIt = (one: Combatant) => one.id === arrival.id || hasSpareTurnComing(one) || hasPosted(fight, one);
  return waiting(referee).every(hasHadIt);
}
