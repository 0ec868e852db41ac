import { foesOf, hasStatus, isActive, type Stage, type Who } from '#engine';
import { gameHas } from '../versions';
import { hasReaction } from './budget';
import type { Sonder } from './game';

export const FLEEING = 'fleeing';
export const GRAPPLED = 'grappled';

/** A flight stays open while any foe could still react to it, or has reacted and is yet to be answered. */
export function escapeIfUnchased(stage: Stage<Sonder>, who: Who): void {
  const { fight } = stage;
  const runner = stage.who(who);
  const isUnsettled = gameHas(fight, 'sonder.flight') && fight.awaiting.some(({ from }) => from === runner.id);
  if (!isUnsettled && !foesOf(fight, runner).some(hasReaction)) finishFlight(stage, who);
}

export function letRunnersEscape(stage: Stage<Sonder>): void {
  if (!gameHas(stage.fight, 'sonder.flight')) return;
  for (const one of stage.fight.combatants) if (isActive(one) && hasStatus(one, FLEEING)) escapeIfUnchased(stage, one);
}

export function finishFlight(stage: Stage<Sonder>, who: Who): void {
  const fighter = stage.who(who);
  if (!hasStatus(fighter, FLEEING)) return;
  stage.endStatus(fighter, FLEEING);
  if (!hasStatus(fighter, GRAPPLED)) stage.record({ type: 'CombatantFled', combatant: fighter.id });
}
