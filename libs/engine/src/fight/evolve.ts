import { countOf, type Counts, type Data } from '../data';
import { MAIN, type CombatantFact, type CombatantJoined, type Fact, type TurnFact } from './facts';
import type { Combatant, Fight, Presence, TurnUse } from './fight';

const UNUSED_TURN: TurnUse = { spent: {}, acted: false, early: false, gone: false };

/** Remembers one fact. It runs no rule, which is why fixing a rule cannot change an old fight. */
export function evolve(fight: Fight, fact: Fact): Fight {
  switch (fact.type) {
    case 'DiceRolled':
    case 'Announced':
      return fight;
    case 'InitiativeRolled':
    case 'ActedBeforeInitiative':
    case 'OrderSet':
    case 'RoundStarted':
    case 'LapStarted':
    case 'TurnStarted':
    case 'TurnSkipped':
    case 'TurnPassed':
    case 'SlotSpent':
      return evolveTurns(fight, fact);
    case 'CombatantJoined':
      return { ...fight, combatants: [...fight.combatants, newCombatant(fact)] };
    case 'CombatantFell':
      return depart(fight, fact.combatant, 'down');
    case 'CombatantFled':
      return depart(fight, fact.combatant, 'fled');
    case 'CombatantYielded':
      return depart(fight, fact.combatant, 'yielded');
    case 'Noted':
      return fact.combatant === undefined
        ? { ...fight, notes: noted(fight.notes, fact.note, fact.value) }
        : change(fight, fact.combatant, (one) => ({ ...one, notes: noted(one.notes, fact.note, fact.value) }));
    case 'ResponseAwaited': {
      const { type, ...awaited } = fact;
      return { ...fight, awaiting: [...fight.awaiting, awaited] };
    }
    case 'ResponseSettled': {
      const settled = fight.awaiting.findIndex(({ action, from }) => action === fact.action && from === fact.from);
      return { ...fight, awaiting: fight.awaiting.filter((_, index) => index !== settled) };
    }
    case 'KindChanged':
      return { ...fight, kind: fact.kind };
    case 'FightEnded': {
      const result = { winner: fact.winner, how: fact.how };
      return { ...fight, result, turn: null, awaiting: [], undeterminedFrom: null };
    }
    case 'FightUndetermined':
      return { ...fight, undeterminedFrom: fact.action };
    default:
      return change(fight, fact.combatant, (one) => evolveCombatant(one, fact));
  }
}

export function fold(fight: Fight, facts: readonly Fact[]): Fight {
  let folded = fight;
  for (const fact of facts) folded = evolve(folded, fact);
  return folded;
}

function evolveTurns(fight: Fight, fact: TurnFact): Fight {
  switch (fact.type) {
    case 'InitiativeRolled':
      return change(fight, fact.combatant, (one) => ({
        ...one,
        initiative: fact.replacing ? [fact.total] : [...one.initiative, fact.total],
      }));
    case 'ActedBeforeInitiative':
      return change(fight, fact.combatant, (one) => ({ ...one, acted: true }));
    case 'OrderSet':
      return { ...changeAll(fight, (one) => ({ ...one, place: fact.order.indexOf(one.id) })), order: fact.order };
    case 'RoundStarted': {
      const combatants = fight.combatants.map((one) => {
        const rested = { ...one, ...UNUSED_TURN, passed: false };
        return fact.initiativeDue ? { ...rested, initiative: [], place: -1 } : rested;
      });
      return { ...fight, combatants, round: fact.round, turn: null, order: fact.initiativeDue ? [] : fight.order };
    }
    case 'LapStarted':
      return changeAll(fight, (one) => ({ ...one, ...UNUSED_TURN }));
    case 'TurnStarted': {
      const combatants = fight.combatants.map((one) => {
        if (one.id === fact.combatant) return { ...one, gone: true, turns: one.turns + 1 };
        return one.id === fact.inPlaceOf ? { ...one, gone: false, turns: one.turns - 1 } : one;
      });
      return { ...fight, combatants, turn: fact.combatant };
    }
    case 'TurnSkipped':
      return change(fight, fact.combatant, (one) => ({ ...one, gone: true, turns: one.turns + 1 }));
    case 'TurnPassed':
      return change(fight, fact.combatant, (one) => ({ ...one, passed: true }));
    case 'SlotSpent': {
      const main = fact.slot === MAIN;
      return changeAll(fight, (one) => {
        if (one.id !== fact.combatant) return main && one.passed ? { ...one, passed: false } : one;
        const spent = added(one.spent, fact.slot, 1);
        return main ? { ...one, spent, acted: true, early: fact.early ?? one.early, passed: false } : { ...one, spent };
      });
    }
  }
}

function evolveCombatant(one: Combatant, fact: CombatantFact): Combatant {
  switch (fact.type) {
    case 'DamageTaken':
      return { ...one, hp: fact.hp, damageTaken: one.damageTaken + fact.amount };
    case 'HealthRestored':
      return { ...one, hp: fact.hp };
    case 'WoundTaken':
      return { ...one, wounds: added(one.wounds, fact.severity, 1) };
    case 'WoundsEscalated':
      return { ...one, wounds: added(added(one.wounds, fact.from, -fact.count), fact.to, 1) };
    case 'WoundsHealed':
      return { ...one, wounds: added(one.wounds, fact.severity, -fact.count) };
    case 'ResourceSpent':
    case 'ResourceGained':
      return { ...one, resources: { ...one.resources, [fact.resource]: fact.left } };
    case 'Tallied':
      return { ...one, tallies: added(one.tallies, fact.tally, fact.by) };
    case 'StatusStarted':
      return { ...one, statuses: [...one.statuses.filter(({ name }) => name !== fact.status.name), fact.status] };
    case 'StatusEnded':
      return { ...one, statuses: one.statuses.filter(({ name }) => name !== fact.status) };
    case 'CombatantMoved':
      // A move that names no destination leaves the position unknown, and so it stays until one does.
      return { ...one, at: fact.to ?? null };
    case 'CombatantRose':
      return { ...one, status: 'active' };
    default:
      throw new Error(`"${(fact as Fact).type}" is not a fact of a fight.`);
  }
}

function newCombatant({ combatant, name, side, npc, character, owner, faction, at, sheet, vitals }: CombatantJoined) {
  const { hp, maxHp, resources, capacity, wounds, tallies, statuses, flags } = vitals;
  const identity = { id: combatant, name, side, npc, character, owner, faction };
  const condition = { hp, maxHp, resources, capacity, wounds, tallies, statuses, flags, damageTaken: 0, notes: {} };
  const turns = { ...UNUSED_TURN, initiative: [], place: -1, turns: 0, passed: false };
  return { ...identity, sheet, status: 'active', at: at ?? null, ...condition, ...turns } satisfies Combatant;
}

function depart(fight: Fight, id: string, status: Presence): Fight {
  const awaiting = fight.awaiting.filter(({ from }) => from !== id);
  return { ...change(fight, id, (one) => ({ ...one, status })), awaiting };
}

function change(fight: Fight, id: string, changed: (one: Combatant) => Combatant): Fight {
  return changeAll(fight, (one) => (one.id === id ? changed(one) : one));
}

function changeAll(fight: Fight, changed: (one: Combatant) => Combatant): Fight {
  return { ...fight, combatants: fight.combatants.map(changed) };
}

function added(counts: Counts, name: string, amount: number): Counts {
  return { ...counts, [name]: countOf(counts, name) + amount };
}

function noted(notes: Data, note: string, value: unknown): Data {
  if (value !== null) return { ...notes, [note]: value };
  return Object.fromEntries(Object.entries(notes).filter(([name]) => name !== note));
}
