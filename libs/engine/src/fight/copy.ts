import type { Combatant, Fight } from './fight';

/** A fresh copy, which its maker may change before anyone else sees it. */
export type Copy<T> = { -readonly [Field in keyof T]: T[Field] };

// Every fact copies a fight and a combatant. Naming each field keeps all copies in one shape, which V8 makes
// several times faster than a spread does.

export function copyOfFight(fight: Fight): Copy<Fight> {
  return {
    versions: fight.versions,
    kind: fight.kind,
    options: fight.options,
    round: fight.round,
    order: fight.order,
    turn: fight.turn,
    combatants: fight.combatants,
    awaiting: fight.awaiting,
    notes: fight.notes,
    result: fight.result,
    undeterminedFrom: fight.undeterminedFrom,
  };
}

export function copyOfCombatant(one: Combatant): Copy<Combatant> {
  return {
    id: one.id,
    name: one.name,
    side: one.side,
    npc: one.npc,
    character: one.character,
    owner: one.owner,
    faction: one.faction,
    sheet: one.sheet,
    status: one.status,
    at: one.at,
    hp: one.hp,
    maxHp: one.maxHp,
    damageTaken: one.damageTaken,
    resources: one.resources,
    capacity: one.capacity,
    wounds: one.wounds,
    tallies: one.tallies,
    statuses: one.statuses,
    flags: one.flags,
    notes: one.notes,
    initiative: one.initiative,
    place: one.place,
    turns: one.turns,
    passed: one.passed,
    lostTurn: one.lostTurn,
    spent: one.spent,
    acted: one.acted,
    early: one.early,
    gone: one.gone,
  };
}
