import type { Combatant, Fight } from '../fight/fight';
import { findCombatant, isActive } from '../fight/queries';
import type { Ruleset } from '../rules/ruleset';
import { engineHas } from '../versions';
import type { Draft } from './draft';
import { canAct, passTurn, startTurn, waiting } from './order';
import type { Referee } from './referee';
import { hasBegun, hasPosted, hasSpareTurnComing, recall, remember } from './table-notes';

export function holderOf(fight: Fight): Combatant | undefined {
  return findCombatant(fight, fight.turn);
}

export function isDone({ ruleset, fight }: Draft, holder: Combatant): boolean {
  return holder.acted || !canAct(ruleset, holder, fight);
}

export function isOvertaken({ fight, actor }: Referee): boolean {
  return fight.result !== null || !isActive(actor);
}

export function outOfTurn({ actor, fight }: Referee): string {
  const how = actor.lostTurn ? 'in a turn that they have lost' : 'out of turn';
  return `${actor.name} acts ${how}: it is ${holderOf(fight)?.name ?? 'nobody'}'s turn.`;
}

/** Someone who had no turn to use, and says that it is over. */
export function endsALostTurn({ heard, actor, fight, ruleset }: Referee): boolean {
  return heard.action.type === 'end-turn' && engineHas(fight, 'waiting-turns') && hasNoTurnToEnd(ruleset, actor, fight);
}

export function hasNoTurnToEnd(ruleset: Ruleset, combatant: Combatant, fight: Fight): boolean {
  return fight.turn !== combatant.id && (combatant.lostTurn || !canAct(ruleset, combatant, fight));
}

/**
 * Brings the turn to the actor, past everyone who may let theirs go by without saying so. It also stops where there is
 * nothing left to bring it to them for. If somebody else is still due, it changes nothing and says so.
 */
export function comeRound(referee: Referee): boolean {
  const start = referee.bookmark();
  for (let passed = 0; passed <= 2 * referee.fight.combatants.length; passed++) {
    if (isOvertaken(referee) || claimTurn(referee) || endsALostTurn(referee)) return true;
    const holder = holderOf(referee.fight);
    if (!holder || !letsItGoBy(referee, holder)) break;
    passTurn(referee);
  }
  referee.goBackTo(start);
  return false;
}

/** A round has ended, and nobody but this combatant has had a turn of the next. */
export function isBetweenRounds(fight: Fight, but: Combatant): boolean {
  const holder = holderOf(fight);
  if (!holder || hasBegun(holder) || (fight.round === 1 && holder.turns === 1)) return false;
  return !fight.combatants.some(
    (one) => one.gone && isActive(one) && !one.lostTurn && one !== holder && one.id !== but.id,
  );
}

/** Those who are due before the actor's coming turn. */
export function dueBefore(referee: Pick<Referee, 'actor' | 'fight' | 'ruleset'>): string[] {
  const { actor, fight, ruleset } = referee;
  const comesFirst = (one: Combatant) => one.place < actor.place && canAct(ruleset, one, fight);
  const due =
    actor.gone || actor.early
      ? [...waiting(referee), ...fight.combatants.filter(comesFirst)]
      : waiting(referee).filter(comesFirst);
  return [
    ...new Set(
      due
        .filter((one) => one.id !== actor.id && !recall(one, 'core:absent') && !hasSpareTurnComing(one))
        .map(({ id }) => id),
    ),
  ];
}

/** The actor would go ahead of nobody but those whom they went ahead of last time. */
export function keepsToItsOrder(referee: Referee): boolean {
  const { actor } = referee;
  const ahead = recall(actor, 'core:ahead');
  if (!ahead || actor.early || hasSpareTurnComing(actor)) return false;
  return dueBefore(referee).every((id) => ahead.of.includes(id));
}

function claimTurn(referee: Referee): boolean {
  const { fight, actor, ruleset, judgesARecord } = referee;
  const due = holderOf(fight);
  if (!due || due === actor) return due === actor;
  if (actor.gone || due.acted) return false;

  // Of simultaneous turns, either may be posted first.
  if (!ruleset.turns.together?.(due, actor, fight)) {
    if (!judgesARecord || hasBegun(due)) return false;
    if (recall(fight, 'core:unplaced')?.includes(actor.id)) {
      const order = fight.order.flatMap((id) => (id === actor.id ? [] : id === due.id ? [actor.id, id] : [id]));
      referee.record({ type: 'OrderSet', order });
    } else if (!keepsToItsOrder(referee)) return false;
  }
  startTurn(referee, actor, due.id);
  return true;
}

/** Says whether the holder's turn can pass, and keeps it open for them if they may yet turn out to want it. */
function letsItGoBy(referee: Referee, holder: Combatant): boolean {
  if (recall(holder, 'core:spare') === holder.turns) return true;
  if (!referee.judgesARecord) return false;
  if (isDone(referee, holder) || recall(holder, 'core:absent')) return true;

  if (!hasBegun(holder)) {
    if (!hasPosted(referee.fight, holder)) return false;
    const others = recall(referee.fight, 'core:posted')?.filter((id) => id !== holder.id) ?? [];
    remember(referee, null, 'core:posted', others);
    referee.warn(
      'core.turn',
      `${holder.name}'s turn is taken to have held only a post, which may have been a mere reaction.`,
    );
  }
  const cutIn = { by: referee.actor.id, action: referee.number };
  remember(referee, holder, 'core:aside', { kind: 'unfinished', turn: holder.turns, spent: holder.spent, cutIn });
  return true;
}
