import type { Combatant, Fight, Identity, Kind, Presence, Vitals } from '#engine';

/** Who a combatant is and how they fare, without their sheet or the rules' bookkeeping. */
export interface CombatantSummary extends Identity, Vitals {
  readonly status: Presence;
  readonly damageTaken: number;
}

/** Enough of a fight for a read model to go on from, when a ruling has changed its past. */
export interface Situation {
  readonly kind: Kind;
  readonly round: number;
  readonly turn: string | null;
  readonly order: readonly string[];
  readonly combatants: readonly CombatantSummary[];
}

export function summaryOf(combatant: Combatant): CombatantSummary {
  const { id, name, side, npc, character, owner, faction, status, damageTaken } = combatant;
  const { hp, maxHp, resources, capacity, wounds, tallies, statuses, flags } = combatant;
  const vitals = { hp, maxHp, resources, capacity, wounds, tallies, statuses, flags };
  return { id, name, side, npc, character, owner, faction, status, damageTaken, ...vitals };
}

export function situationOf({ kind, round, turn, order, combatants }: Fight): Situation {
  return { kind, round, turn, order, combatants: combatants.map(summaryOf) };
}
