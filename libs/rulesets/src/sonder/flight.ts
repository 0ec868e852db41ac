import { foesOf, hasStatus, type Stage, type Who } from '#engine';
import { hasReaction } from './budget';
import type { Sonder } from './game';

export const FLEEING = 'fleeing';
export const GRAPPLED = 'grappled';

/** A flight stays open while any foe could still react to it. */
export function escapeIfUnchased(stage: Stage<Sonder>, who: Who): void {
  if (!foesOf(stage.fight, stage.who(who)).some(hasReaction)) finishFlight(stage, who);
}

export function finishFlight(stage: Stage<Sonder>, who: Who): void {
  const fighter = stage.who(who);
  if (!hasStatus(fighter, FLEEING)) return;
  stage.endStatus(fighter, FLEEING);
  if (!hasStatus(fighter, GRAPPLED)) stage.record({ type: 'CombatantFled', combatant: fighter.id });
}
