import type { Counts, Data } from '../data';
import { FIRST_ENGINE_VERSION, type Versions } from '../versions';

/** The types that a ruleset brings with it. */
export interface Game {
  readonly sheet: Data;
  readonly options: Data;
}

export const KINDS = ['pvp', 'pve', 'sparring'] as const;
export type Kind = (typeof KINDS)[number];

export type Presence = 'active' | 'down' | 'fled' | 'yielded';
export type Point = readonly [x: number, y: number];

/** A moment at which a status ends. Turns are one combatant's own, so others can join and leave without moving it. */
export type Expiry =
  { readonly combatant: string; readonly turn: number; readonly at: 'start' | 'end' } | { readonly round: number };

export interface Status {
  readonly name: string;
  /** Absent when it lasts until a rule or the GM ends it. */
  readonly until?: Expiry;
  readonly source?: string;
  /** How strong it is, where that varies. */
  readonly level?: number;
  readonly details?: Data;
}

/** The condition in which a combatant enters a fight. */
export interface Vitals {
  /** Null in a game without hit points. */
  readonly hp: number | null;
  readonly maxHp: number | null;
  readonly resources: Counts;
  /** What each resource holds when it is full. */
  readonly capacity: Counts;
  readonly wounds: Counts;
  readonly tallies: Counts;
  readonly statuses: readonly Status[];
  /** Statuses that the state also shows as a true or false of their own. */
  readonly flags: readonly string[];
}

export interface Identity {
  readonly id: string;
  readonly name: string;
  readonly side: string;
  readonly npc: boolean;
  readonly character?: string;
  /** The member who may act for this combatant. */
  readonly owner?: string;
  readonly faction?: string;
}

/** What a combatant has done since the order last came round. */
export interface TurnUse {
  readonly spent: Counts;
  /** They have made their main action, so the turn can pass by itself. */
  readonly acted: boolean;
  /** They made it before their turn came, which uses that turn up. */
  readonly early: boolean;
  /** Their turn has come. */
  readonly gone: boolean;
}

export interface Combatant<G extends Game = Game> extends Identity, Vitals, TurnUse {
  /** Without its secret parts: a rule asks the table for those. */
  readonly sheet: G['sheet'];
  readonly status: Presence;
  readonly at: Point | null;
  readonly damageTaken: number;
  /** What the rules need to remember about them. */
  readonly notes: Data;
  /** Their initiative, then each roll that broke a tie. */
  readonly initiative: readonly number[];
  /** Their index in the order, or -1 before there is one. */
  readonly place: number;
  /** How many turns of theirs have begun. */
  readonly turns: number;
  /** They let a turn go by, and nobody has made a main action since. */
  readonly passed: boolean;
  /** A rule took their last turn from them, and nobody has made a main action since. */
  readonly lostTurn: boolean;
}

/** An attack that waits for its target's answer. */
export interface Awaited {
  readonly action: number;
  readonly by: string;
  readonly from: string;
  /** The types of action that answer it. */
  readonly responses: readonly string[];
  /** Whether going on without an answer leaves out a die that the rules call for. */
  readonly required: boolean;
  readonly details: Data;
}

export interface Result {
  /** A side. Null for a draw, and for an annulled fight. */
  readonly winner: string | null;
  readonly how: 'fought' | 'called' | 'declared' | 'annulled';
}

/** Everything that is true of a fight at one moment. It is never changed: a fact makes a new one. */
export interface Fight<G extends Game = Game> {
  readonly versions: Versions;
  readonly kind: Kind;
  readonly options: G['options'];
  readonly round: number;
  /** Empty while initiative is being rolled. Those who are out of the fight keep their place. */
  readonly order: readonly string[];
  readonly turn: string | null;
  readonly combatants: readonly Combatant<G>[];
  readonly awaiting: readonly Awaited[];
  readonly notes: Data;
  readonly result: Result | null;
  /** The action from which nothing can be known, for want of a die that nobody rolled. */
  readonly undeterminedFrom: number | null;
}

export function emptyFight(
  kind: Kind,
  options: Data,
  versions: Versions = { engine: FIRST_ENGINE_VERSION, ruleset: 1 },
): Fight {
  return {
    versions,
    kind,
    options,
    round: 1,
    order: [],
    turn: null,
    combatants: [],
    awaiting: [],
    notes: {},
    result: null,
    undeterminedFrom: null,
  };
}
