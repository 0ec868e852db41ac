import { hasStatus, type Stage } from '#engine';
import type { Fighter, FoeJourneys } from './game';
import { isListed, remember } from './notes';

export const COVERS = ['light', 'heavy'] as const;
export type Cover = (typeof COVERS)[number];

export function coverOf(fighter: Fighter): Cover | undefined {
  if (hasStatus(fighter, 'heavy-cover')) return 'heavy';
  return hasStatus(fighter, 'light-cover') ? 'light' : undefined;
}

/** The cover that stands between two combatants. */
export function coverAgainst(target: Fighter, attacker: Fighter): Cover | undefined {
  const cover = coverOf(target);
  return cover && !isListed(target, 'flankedBy', attacker.id) ? cover : undefined;
}

export function enterCover(stage: Stage<FoeJourneys>, fighter: Fighter, cover: Cover): void {
  stage.startStatus(fighter, `${cover}-cover`);
}

export function loseCover(stage: Stage<FoeJourneys>, fighter: Fighter): void {
  for (const cover of COVERS) stage.endStatus(fighter, `${cover}-cover`);
  remember(stage, fighter, 'flankedBy', null);
}
