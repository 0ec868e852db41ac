import { MAIN } from '../fight/facts';
import { findCombatant, isActive } from '../fight/queries';
import { engineHas } from '../versions';
import { canAct } from './order';
import type { Referee } from './referee';
import { actWithoutSlot, lackingSlot, spend, type Placing } from './slots';
import { hasBegun, hasPosted, recall, remember } from './table-notes';
import { dueBefore } from './whose-turn';

/**
 * The actor holds the turn. What a record would need to know of that is noted when the rules are enforced too, so that
 * a legal action has the same facts however it is judged.
 */
export function actInTurn(referee: Referee, slots: readonly string[]): Placing {
  if (lackingSlot(referee, slots) !== undefined) return actOnceTooOften(referee, slots);
  if (!engineHas(referee.fight, 'table-play')) return spend(referee, slots);

  const { actor } = referee;
  referee.opensTurn = !hasBegun(actor);
  spend(referee, slots);
  // Those who posted after a first main action may have done so in their own turns.
  if (referee.opensTurn || (slots.includes(MAIN) && !actor.acted)) forgetThePosts(referee);
  remember(referee, null, 'core:stray', null);
  if (referee.opensTurn || recall(actor, 'core:spare') === actor.turns) takeUpTurn(referee);
  const leavesNoTrace = !hasBegun(referee.actor) && referee.heard.action.type !== 'end-turn';
  if (leavesNoTrace) remember(referee, actor, 'core:begun', actor.turns);
  return 'placed';
}

/** The holder of the turn has no slot for this, and their next turn is not due. */
export function actOnceTooOften(referee: Referee, slots: readonly string[]): Placing {
  const { actor, fight, ruleset } = referee;
  actWithoutSlot(referee, slots);
  if (!referee.judgesARecord || !slots.includes(MAIN) || !canAct(ruleset, actor, fight)) return 'unplaced';
  if (actor.acted) {
    // The table may go on to show that it was their next turn.
    remember(referee, actor, 'core:spare', actor.turns + 1);
    ruleset.turns.onStrayTurn?.(referee, actor);
  } else spend(referee, [MAIN]);
  return 'unplaced';
}

/** A post may be all that a turn holds. */
export function notePost(referee: Referee): void {
  const { fight } = referee;
  const poster = findCombatant(fight, referee.heard.action.actor);
  const inPlay = fight.turn !== null && fight.undeterminedFrom === null;
  if (!poster || !isActive(poster) || !inPlay || !engineHas(fight, 'table-play')) return;
  remember(referee, poster, 'core:absent', null);
  const posted = recall(fight, 'core:posted') ?? [];
  const isPartOfATurn = fight.turn === poster.id && hasBegun(poster) && posted.length === 0;
  if (!isPartOfATurn && !hasPosted(fight, poster)) remember(referee, null, 'core:posted', [...posted, poster.id]);
}

/** Play has moved on from them, except for those whose turns are simultaneous with the actor's. */
function forgetThePosts(referee: Referee): void {
  const { actor, fight, ruleset } = referee;
  const isAtOnce = (id: string) =>
    id !== actor.id && !referee.who(id).gone && ruleset.turns.together?.(actor, referee.who(id), fight);
  const kept = recall(fight, 'core:posted')?.filter(isAtOnce) ?? [];
  remember(referee, null, 'core:posted', kept.length > 0 ? kept : null);
}

function takeUpTurn(referee: Referee): void {
  const { actor, fight } = referee;
  if (recall(actor, 'core:aside')) referee.ruleset.turns.onStrayTurn?.(referee, actor);
  for (const note of ['core:aside', 'core:spare', 'core:absent', 'core:void'] as const)
    remember(referee, actor, note, null);

  const unplaced = recall(fight, 'core:unplaced');
  if (unplaced?.includes(actor.id)) {
    const others = unplaced.filter((id) => id !== actor.id);
    remember(referee, null, 'core:unplaced', others.length > 0 ? others : null);
  }
  reviewTheOrder(referee);
}

/** Someone who went ahead of others last time now shows whether the table keeps to that. */
function reviewTheOrder(referee: Referee): void {
  const { actor, fight, ruleset } = referee;
  const ahead = recall(actor, 'core:ahead');
  if (!ahead) return;
  const stillWaiting = dueBefore({ ruleset, fight, actor: { ...actor, gone: false, early: false } });
  const hadNoTurn = (id: string) => referee.who(id).lostTurn || !canAct(ruleset, referee.who(id), fight);
  const of = ahead.of.filter((id) => stillWaiting.includes(id) || hadNoTurn(id));
  remember(referee, actor, 'core:ahead', of.length > 0 ? { of } : null);
  if (of.length > 0 || ahead.unproven === undefined) return;
  const others = ahead.of.map((id) => referee.who(id).name).join(' and ');
  referee.verdicts.inHindsight(ahead.unproven, `${actor.name} acts out of turn, ahead of ${others}.`);
}
