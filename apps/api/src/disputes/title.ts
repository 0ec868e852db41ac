import type { Encounter } from '#encounters';

const MAX_NAMES = 4;

export function titleOf({ opened, combatants }: Encounter): string {
  const names = combatants.slice(0, MAX_NAMES).map(({ name }) => name);
  return opened.title ?? names.join(' v ') + (combatants.length > MAX_NAMES ? ' and others' : '');
}
