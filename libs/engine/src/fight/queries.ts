import type { Combatant, Fight, Game, Point, Status } from './fight';

export function findCombatant<G extends Game>(
  fight: Fight<G>,
  id: string | null | undefined,
): Combatant<G> | undefined {
  for (const combatant of fight.combatants) if (combatant.id === id) return combatant;
  return undefined;
}

export function combatantIn<G extends Game>(fight: Fight<G>, id: string): Combatant<G> {
  const combatant = findCombatant(fight, id);
  if (!combatant) throw new Error(`There is no combatant "${id}" in this fight.`);
  return combatant;
}

export function isActive(combatant: Pick<Combatant, 'status'>): boolean {
  return combatant.status === 'active';
}

export function foesOf<G extends Game>(fight: Fight<G>, combatant: Combatant<G>): Combatant<G>[] {
  return fight.combatants.filter((other) => isActive(other) && other.side !== combatant.side);
}

export function statusOf(combatant: Pick<Combatant, 'statuses'>, name: string): Status | undefined {
  return combatant.statuses.find((status) => status.name === name);
}

export function hasStatus(combatant: Pick<Combatant, 'statuses'>, name: string): boolean {
  return statusOf(combatant, name) !== undefined;
}

/** Rounded to a hundredth, so that a square root's last digit never decides a range. */
export function distanceBetween([fromX, fromY]: Point, [toX, toY]: Point): number {
  return Math.round(Math.sqrt((toX - fromX) ** 2 + (toY - fromY) ** 2) * 100) / 100;
}
