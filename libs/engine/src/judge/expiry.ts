import type { Combatant, Expiry, Fight } from '../fight/fight';
import { isActive } from '../fight/queries';
import type { Draft } from './draft';

export function expireAtTurn(draft: Draft, { id, turns }: Combatant, edge: 'start' | 'end'): void {
  expire(draft, (until) => {
    if (!('combatant' in until) || until.combatant !== id) return false;
    return until.turn < turns || (until.turn === turns && (edge === 'end' || until.at === 'start'));
  });
}

export function expireAtRound(draft: Draft): void {
  expire(draft, (until) => 'round' in until && until.round <= draft.fight.round);
}

/** Whether a status of someone in the fight is counted in this combatant's turns. */
export function isCountedOn(fight: Fight, { id }: Combatant): boolean {
  const counts = (until?: Expiry) => until !== undefined && 'combatant' in until && until.combatant === id;
  return fight.combatants.some((bearer) => isActive(bearer) && bearer.statuses.some(({ until }) => counts(until)));
}

function expire(draft: Draft, isDue: (until: Expiry) => boolean): void {
  for (const bearer of draft.fight.combatants) {
    for (const { name, until } of bearer.statuses) if (until && isDue(until)) draft.endStatus(bearer, name);
  }
}
