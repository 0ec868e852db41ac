import { distanceBetween, type Point, type Stage } from '#engine';
import type { Fighter, Sonder } from './game';

export function knockBack(stage: Stage<Sonder>, target: Fighter, from: Fighter, distance: number): void {
  const to = target.at && from.at ? step(target.at, from.at, -distance) : undefined;
  stage.record({ type: 'CombatantMoved', combatant: target.id, to, distance, cause: 'knocked back' });
}

/** A pursuer stops beside their quarry. */
export function closeIn(stage: Stage<Sonder>, pursuer: Fighter, quarry: Fighter, most: number): void {
  const { at: from } = pursuer;
  const gap = from && quarry.at ? distanceBetween(from, quarry.at) : Infinity;
  const distance = Math.min(most, toHundredths(gap - 1));
  if (distance <= 0) return;
  const to = from && quarry.at ? step(from, quarry.at, distance) : undefined;
  stage.record({ type: 'CombatantMoved', combatant: pursuer.id, to, distance, cause: 'in pursuit' });
}

/** The point that lies `distance` from one point towards another. Two that coincide give no direction. */
export function step([x, y]: Point, [towardsX, towardsY]: Point, distance: number): Point | undefined {
  const length = Math.sqrt((towardsX - x) ** 2 + (towardsY - y) ** 2);
  if (length === 0) return undefined;
  const share = distance / length;
  return [toHundredths(x + (towardsX - x) * share), toHundredths(y + (towardsY - y) * share)];
}

/** Adding 0 turns −0, which JSON cannot store, into 0. */
export function toHundredths(amount: number): number {
  return Math.round(amount * 100) / 100 + 0;
}
