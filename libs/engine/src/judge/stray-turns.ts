import { countOf } from '../data';
import { MAIN } from '../fight/facts';
import type { Combatant } from '../fight/fight';
import { actInAside, openAside, voidTheTurn } from './asides';
import { canAct } from './order';
import { actInTurn } from './own-turn';
import type { Referee } from './referee';
import { lackingSlot, type Placing } from './slots';
import { asideOf, hasBegun, hasSpareTurnComing, recall, remember, type Aside } from './table-notes';
import { comeRound, dueBefore, holderOf, isBetweenRounds, isOvertaken, keepsToItsOrder, outOfTurn } from './whose-turn';

/**
 * In a record, someone acts while another is due. Only the action on which a slip begins is a finding: what the table
 * does to go on from it is not. `closed` is whoever's turn the action has just ended.
 */
export function actAside(referee: Referee, slots: readonly string[], closed?: Combatant): Placing {
  const { actor, heard } = referee;
  const aside = asideOf(actor);
  if (closed && referee.who(closed).turns === closed.turns) openAside(referee, closed, 'trailing', closed.spent);
  if (heard.action.type === 'end-turn' && (aside || actor.turns > 0)) {
    // It crossed with the next post, or it gives up a turn ahead of time. Neither takes anything from anybody.
    if (!actor.gone) remember(referee, actor, 'core:spare', actor.turns + 1);
    return 'idle';
  }
  if (aside && belongsTo(referee, aside, slots)) return actInAside(referee, aside, slots);

  const followed = followTheStray(referee, slots);
  if (followed) return followed;
  if (actor.lostTurn) {
    referee.verdicts.breach('core.turn', () => outOfTurn(referee));
    // It is not their next turn played early, which would put every later turn of theirs in the wrong.
    actInAside(referee, beginStrayTurn(referee), slots);
    return 'unplaced';
  }
  return !closed && hasJustGone(referee) ? takeExtraTurn(referee, slots) : goAhead(referee, slots);
}

function belongsTo(referee: Referee, { kind, spent }: Aside, slots: readonly string[]): boolean {
  if (kind === 'newcomer' || lackingSlot(referee, slots, spent) !== undefined) return false;
  // Only what could follow the end of a fight, such as a move, is plainly the tail of a turn and not the head of the next.
  if (kind === 'trailing') return referee.heard.rule.afterTheEnd === 'idle' && !slots.includes(MAIN);
  return countOf(spent, MAIN) === 0 || recall(referee.fight, 'core:stray')?.by === referee.actor.id;
}

/** The actor is next after a stray turn. Those whom that passed over may still go, until the order comes round. */
function followTheStray(referee: Referee, slots: readonly string[]): Placing | undefined {
  const { actor, fight } = referee;
  const stray = recall(fight, 'core:stray');
  if (!stray || stray.by === actor.id || stray.over.includes(actor.id)) return undefined;

  const start = referee.bookmark();
  for (const id of stray.over) remember(referee, id, 'core:absent', true);
  const isNext = comeRound(referee);
  const cameRound = actor.gone || hasSpareTurnComing(actor) || referee.actor.turns > actor.turns + 1;
  if (isNext && cameRound) return isOvertaken(referee) ? 'overtaken' : actInTurn(referee, slots);
  referee.goBackTo(start);
  return isNext ? takeComingTurn(referee, slots, dueBefore(referee)) : undefined;
}

/** Nobody else has taken a turn since the actor's own. */
function hasJustGone({ actor, fight, ruleset }: Referee): boolean {
  const stray = recall(fight, 'core:stray');
  if (stray) return stray.by === actor.id;
  const holder = holderOf(fight);
  if (!holder || hasBegun(holder) || actor.turns === 0 || fight.combatants.some(({ early }) => early)) return false;
  const before = [...fight.order.slice(holder.place + 1), ...fight.order.slice(0, holder.place)];
  const last = fight.combatants.filter((one) => canAct(ruleset, one, fight)).map(({ id }) => id);
  return before.findLast((id) => last.includes(id)) === actor.id;
}

function takeExtraTurn(referee: Referee, slots: readonly string[]): Placing {
  const { actor } = referee;
  referee.verdicts.breach(
    'core.action-spent',
    () => `${actor.name} has had their turn, and acts again straight after it.`,
  );
  remember(referee, actor, 'core:spare', actor.turns + 1);
  remember(referee, null, 'core:stray', { by: actor.id, over: recall(referee.fight, 'core:stray')?.over ?? [] });
  actInAside(referee, beginStrayTurn(referee), slots);
  return 'unplaced';
}

function goAhead(referee: Referee, slots: readonly string[]): Placing {
  const { number } = referee;
  const over = dueBefore(referee);
  if (keepsToItsOrder(referee)) return takeComingTurn(referee, slots, over);

  if (mayBeTheSameSlip(referee)) {
    referee.warn(
      'core.turn',
      `${outOfTurn(referee)} It is taken as part of the slip before it, unless the table does not keep to this order.`,
    );
    return takeComingTurn(referee, slots, over, number);
  }
  referee.verdicts.breach('core.turn', () => outOfTurn(referee));
  return takeComingTurn(referee, slots, over);
}

/** A table that has misread a new order may have several in the wrong place. Its next pass through it will show. */
function mayBeTheSameSlip({ actor, fight, ruleset }: Referee): boolean {
  if (actor.gone || actor.early) return false;
  if (actor.turns === 0 && fight.round === 1)
    return fight.combatants.some((one) => one !== actor && recall(one, 'core:ahead'));
  return ruleset.turns.initiative === 'each-round' && recall(fight, 'core:stray')?.over.includes(actor.id) === true;
}

/** Plays the actor's coming turn now. Its place is left spare, for a table that shows this one to have been extra. */
function takeComingTurn(
  referee: Referee,
  slots: readonly string[],
  over: readonly string[],
  unproven?: number,
): Placing {
  const { actor } = referee;
  const hasGone = actor.gone || actor.early || (actor.turns > 0 && isBetweenRounds(referee.fight, actor));
  referee.opensTurn = true;
  remember(referee, actor, 'core:spare', actor.turns + 1);
  remember(referee, actor, 'core:ahead', { of: over, unproven });
  remember(referee, null, 'core:stray', { by: actor.id, over });
  return actInAside(referee, beginStrayTurn(referee, !hasGone), slots);
}

function beginStrayTurn(referee: Referee, isThisRounds = false): Aside {
  remember(referee, referee.actor, 'core:absent', null);
  voidTheTurn(referee);
  return openAside(referee, referee.actor, isThisRounds ? 'early' : 'stray', {});
}
