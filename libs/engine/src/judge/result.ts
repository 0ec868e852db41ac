import type { Combatant } from '../fight/fight';
import { findCombatant, isActive } from '../fight/queries';
import { engineHas } from '../versions';
import type { Draft } from './draft';
import { recall, remember } from './table-notes';

/** Puts down those with no hit points left, and ends the fight if that settles it. Says whether it is over. */
export function countTheFallen(draft: Draft, holderIsDone = false): boolean {
  const falling = draft.fight.combatants.filter((one) => one.hp === 0 && isActive(one));
  if (falling.length > 0 && blowsAreStillInTheAir(draft, holderIsDone)) return false;
  for (const { id } of falling) draft.record({ type: 'CombatantFell', combatant: id });
  if (draft.fight.result) return true;

  const { combatants } = draft.fight;
  const winner = combatants.find(isActive)?.side ?? null;
  const rivals = combatants.filter(({ side }) => side !== winner);
  // One side alone has beaten nobody: it is waiting for someone to join.
  if (rivals.length === 0 || rivals.some(isActive)) return false;
  if (engineHas(draft.fight, 'table-play')) noteTheEnding(draft);
  draft.record({ type: 'FightEnded', winner, how: 'fought' });
  draft.ruleset.onEnd?.(draft);
  return true;
}

/** So that play can go on from here if a GM overrules the fall. */
function noteTheEnding(draft: Draft): void {
  const { turn, awaiting } = draft.fight;
  const left = draft.facts.flatMap((fact) =>
    fact.type === 'CombatantFell' || fact.type === 'CombatantFled' || fact.type === 'CombatantYielded'
      ? fact.combatant
      : [],
  );
  const by = left.length > 0 ? left : (recall(draft.fight, 'core:ending')?.by ?? []);
  remember(draft, null, 'core:ending', { turn, awaiting, by });
}

/** Of turns that are simultaneous, some have been made and some are still to come. */
function blowsAreStillInTheAir({ fight, ruleset }: Draft, holderIsDone: boolean): boolean {
  const holder = findCombatant(fight, fight.turn);
  if (!holder || !ruleset.turns.together) return false;
  const together = fight.combatants.filter((one) => one === holder || ruleset.turns.together?.(holder, one, fight));
  const stillToAct = (one: Combatant) => isActive(one) && !one.acted && (one === holder ? !holderIsDone : !one.gone);
  return together.some(({ acted }) => acted) && together.some(stillToAct);
}
