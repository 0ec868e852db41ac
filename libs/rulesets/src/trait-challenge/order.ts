import type { Combatant, TurnRules } from '#engine';
import type { TraitChallenge } from './game';

type Fighter = Combatant<TraitChallenge>;

function quickerFirst({ sheet: a }: Fighter, { sheet: b }: Fighter): number {
  return b.celerity - a.celerity || b.traits.physical - a.traits.physical;
}

export function areTied(a: Fighter, b: Fighter): boolean {
  return quickerFirst(a, b) === 0;
}

export const turns: TurnRules<TraitChallenge> = {
  arrange: (combatants) => combatants.toSorted(quickerFirst),
  together: areTied,
};
