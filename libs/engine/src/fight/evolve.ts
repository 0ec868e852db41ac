import { countOf, type Counts, type Data } from '../data';
import { copyOfCombatant, copyOfFight, type Copy } from './copy';
import { MAIN, type CombatantFact, type CombatantJoined, type Fact, type TurnFact } from './facts';
import type { Combatant, Fight } from './fight';

const NO_SLOTS: Counts = {};
const MAIN_SLOT: Counts = { [MAIN]: 1 };
const DEPARTURES = { CombatantFell: 'down', CombatantFled: 'fled', CombatantYielded: 'yielded' } as const;

type Remembered = Exclude<Fact, { type: 'DiceRolled' | 'Announced' }>;

const isRemembered = (fact: Fact): fact is Remembered => fact.type !== 'DiceRolled' && fact.type !== 'Announced';

/** Remembers one fact, in a new fight. It runs no rule, which is why fixing a rule cannot change an old fight. */
export function evolve(before: Fight, fact: Fact): Fight {
  if (!isRemembered(fact)) return before;
  const fight = copyOfFight(before);
  apply(fight, fact);
  return fight;
}

export function fold(fight: Fight, facts: readonly Fact[]): Fight {
  let copy: Copy<Fight> | undefined;
  for (const fact of facts) if (isRemembered(fact)) apply((copy ??= copyOfFight(fight)), fact);
  return copy ?? fight;
}

function apply(fight: Copy<Fight>, fact: Remembered): void {
  switch (fact.type) {
    case 'SlotSpent':
    case 'TurnStarted':
    case 'TurnSkipped':
    case 'TurnPassed':
    case 'RoundStarted':
    case 'LapStarted':
    case 'OrderSet':
    case 'InitiativeRolled':
    case 'ActedBeforeInitiative':
      applyToOrder(fight, fact);
      break;
    case 'CombatantJoined':
      fight.combatants = [...fight.combatants, newCombatant(fact)];
      break;
    case 'CombatantFell':
    case 'CombatantFled':
    case 'CombatantYielded':
      revise(fight, fact.combatant).status = DEPARTURES[fact.type];
      fight.awaiting = fight.awaiting.filter(({ from }) => from !== fact.combatant);
      break;
    case 'Noted': {
      const subject = fact.combatant === undefined ? fight : revise(fight, fact.combatant);
      subject.notes = noted(subject.notes, fact.note, fact.value);
      break;
    }
    case 'ResponseAwaited': {
      const { action, by, from, responses, required, details } = fact;
      fight.awaiting = [...fight.awaiting, { action, by, from, responses, required, details }];
      break;
    }
    case 'ResponseSettled': {
      const settled = fight.awaiting.findIndex(({ action, from }) => action === fact.action && from === fact.from);
      fight.awaiting = fight.awaiting.filter((_, index) => index !== settled);
      break;
    }
    case 'KindChanged':
      fight.kind = fact.kind;
      break;
    case 'FightEnded':
      fight.result = { winner: fact.winner, how: fact.how };
      fight.turn = null;
      fight.awaiting = [];
      fight.undeterminedFrom = null;
      break;
    case 'FightResumed':
      fight.result = null;
      fight.turn = fact.turn;
      fight.awaiting = fact.awaiting;
      break;
    case 'FightUndetermined':
      fight.undeterminedFrom = fact.action;
      break;
    default:
      applyToCombatant(revise(fight, fact.combatant), fact);
  }
}

function applyToOrder(fight: Copy<Fight>, fact: TurnFact): void {
  switch (fact.type) {
    case 'SlotSpent': {
      if (fact.slot === MAIN && fight.combatants.some(({ passed, lostTurn }) => passed || lostTurn)) {
        for (const one of reviseAll(fight)) one.passed = one.lostTurn = false;
      }
      const actor = revise(fight, fact.combatant);
      actor.spent = actor.spent === NO_SLOTS && fact.slot === MAIN ? MAIN_SLOT : added(actor.spent, fact.slot, 1);
      actor.acted ||= fact.slot === MAIN;
      actor.early ||= fact.slot === MAIN && fact.early === true;
      break;
    }
    case 'TurnStarted':
      if (fact.inPlaceOf !== undefined) countTurn(revise(fight, fact.inPlaceOf), -1);
      countTurn(revise(fight, fact.combatant), 1);
      fight.turn = fact.combatant;
      break;
    case 'TurnSkipped':
      countTurn(revise(fight, fact.combatant), 1);
      break;
    case 'TurnPassed':
      revise(fight, fact.combatant)[fact.lost ? 'lostTurn' : 'passed'] = true;
      break;
    case 'RoundStarted':
      for (const one of reviseAll(fight)) {
        refreshTurn(one);
        one.passed = false;
        if (fact.initiativeDue) [one.initiative, one.place] = [[], -1];
      }
      if (fact.initiativeDue) fight.order = [];
      fight.round = fact.round;
      fight.turn = null;
      break;
    case 'LapStarted':
      reviseAll(fight).forEach(refreshTurn);
      break;
    case 'OrderSet':
      for (const one of reviseAll(fight)) one.place = fact.order.indexOf(one.id);
      fight.order = fact.order;
      break;
    case 'InitiativeRolled': {
      const roller = revise(fight, fact.combatant);
      roller.initiative = fact.replacing ? [fact.total] : [...roller.initiative, fact.total];
      break;
    }
    case 'ActedBeforeInitiative':
      revise(fight, fact.combatant).acted = true;
  }
}

function applyToCombatant(one: Copy<Combatant>, fact: CombatantFact): void {
  switch (fact.type) {
    case 'DamageTaken':
      one.hp = fact.hp;
      one.damageTaken += fact.amount;
      break;
    case 'HealthRestored':
      one.hp = fact.hp;
      break;
    case 'WoundTaken':
      one.wounds = added(one.wounds, fact.severity, 1);
      break;
    case 'WoundsEscalated':
      one.wounds = added(added(one.wounds, fact.from, -fact.count), fact.to, 1);
      break;
    case 'WoundsHealed':
      one.wounds = added(one.wounds, fact.severity, -fact.count);
      break;
    case 'ResourceSpent':
    case 'ResourceGained':
      one.resources = { ...one.resources, [fact.resource]: fact.left };
      break;
    case 'Tallied':
      one.tallies = added(one.tallies, fact.tally, fact.by);
      break;
    case 'StatusStarted':
      one.statuses = [...one.statuses.filter(({ name }) => name !== fact.status.name), fact.status];
      break;
    case 'StatusEnded':
      one.statuses = one.statuses.filter(({ name }) => name !== fact.status);
      break;
    case 'CombatantMoved':
      // A move that names no destination leaves the position unknown, and so it stays until one does.
      one.at = fact.to ?? null;
      break;
    case 'CombatantRose':
      one.status = 'active';
      break;
    default:
      throw new Error(`"${(fact as Fact).type}" is not a fact of a fight.`);
  }
}

function newCombatant(joined: CombatantJoined): Combatant {
  const { combatant: id, name, side, npc, character, owner, faction, sheet, at = null } = joined;
  const { hp, maxHp, resources, capacity, wounds, tallies, statuses, flags } = joined.vitals;
  // prettier-ignore
  return copyOfCombatant({
    id, name, side, npc, character, owner, faction, sheet, status: 'active', at,
    hp, maxHp, damageTaken: 0, resources, capacity, wounds, tallies, statuses, flags, notes: {},
    initiative: [], place: -1, turns: 0, passed: false, lostTurn: false,
    spent: NO_SLOTS, acted: false, early: false, gone: false,
  });
}

/** Puts a copy of a combatant in their place, for the caller to change. */
function revise(fight: Copy<Fight>, id: string): Copy<Combatant> {
  const combatants = fight.combatants.slice();
  const index = combatants.findIndex((one) => one.id === id);
  const before = combatants[index];
  if (!before) throw new Error(`A fact names "${id}", who is not in the fight.`);
  fight.combatants = combatants;
  return (combatants[index] = copyOfCombatant(before));
}

function reviseAll(fight: Copy<Fight>): Copy<Combatant>[] {
  return (fight.combatants = fight.combatants.map(copyOfCombatant));
}

function countTurn(one: Copy<Combatant>, by: 1 | -1): void {
  one.turns += by;
  one.gone = by === 1;
}

function refreshTurn(one: Copy<Combatant>): void {
  one.spent = NO_SLOTS;
  one.acted = one.early = one.gone = false;
}

function added(counts: Counts, name: string, amount: number): Counts {
  return { ...counts, [name]: countOf(counts, name) + amount };
}

function noted(notes: Data, note: string, value: unknown): Data {
  if (value !== null) return { ...notes, [note]: value };
  return Object.fromEntries(Object.entries(notes).filter(([name]) => name !== note));
}
