// These are the storage format. A field may be added, but none may change its name or its meaning.
import type { Data } from '../data';
import type { Awaited, Fight, Identity, Kind, Point, Result, Status, Vitals } from './fight';

export type DiceSource = 'server' | 'reported';

type Happened<Type extends string, Fields = unknown> = Readonly<{ type: Type } & Fields>;
type HappenedTo<Type extends string, Fields = unknown> = Happened<Type, { combatant: string } & Fields>;

export type DiceRolled = HappenedTo<
  'DiceRolled',
  { purpose: string; sides: number; faces: readonly number[]; source: DiceSource }
>;

export type CombatantJoined = HappenedTo<
  'CombatantJoined',
  Omit<Identity, 'id'> & { at?: Point; sheet: Data; vitals: Vitals }
>;

export type TurnFact =
  | HappenedTo<'InitiativeRolled', { total: number; replacing?: true }>
  | HappenedTo<'ActedBeforeInitiative'>
  | Happened<'OrderSet', { order: readonly string[] }>
  | Happened<'RoundStarted', { round: number; initiativeDue?: true }>
  /** The order comes round again within one round. */
  | Happened<'LapStarted'>
  | HappenedTo<'TurnStarted', { inPlaceOf?: string }>
  | HappenedTo<'TurnSkipped'>
  /** By choice or, when `lost`, because a rule took it from them. */
  | HappenedTo<'TurnPassed', { lost?: true }>
  | HappenedTo<'SlotSpent', { slot: string; early?: true }>;

export type CombatantFact =
  | HappenedTo<'DamageTaken', { amount: number; hp: number; by?: string; cause?: string }>
  | HappenedTo<'HealthRestored', { amount: number; hp: number; cause?: string }>
  | HappenedTo<'WoundTaken', { severity: string; by?: string; attack?: number }>
  | HappenedTo<'WoundsEscalated', { from: string; count: number; to: string }>
  | HappenedTo<'WoundsHealed', { severity: string; count: number }>
  | HappenedTo<'ResourceSpent', { resource: string; amount: number; left: number }>
  | HappenedTo<'ResourceGained', { resource: string; amount: number; left: number }>
  | HappenedTo<'Tallied', { tally: string; by: number }>
  | HappenedTo<'StatusStarted', { status: Status }>
  | HappenedTo<'StatusEnded', { status: string }>
  | HappenedTo<'CombatantMoved', { to?: Point; distance?: number; cause?: string }>
  | HappenedTo<'CombatantRose'>;

export type Departure = HappenedTo<'CombatantFell'> | HappenedTo<'CombatantFled'> | HappenedTo<'CombatantYielded'>;

export type FightEnded = Happened<'FightEnded', Result>;

export type Fact =
  | DiceRolled
  | CombatantJoined
  | TurnFact
  | CombatantFact
  | Departure
  | FightEnded
  /** A GM has overruled the fall that ended the fight, and it is as it was then. */
  | Happened<'FightResumed', Pick<Fight, 'turn' | 'awaiting'>>
  /** Something that a rule must remember. A null value forgets it. */
  | Happened<'Noted', { combatant?: string; note: string; value: unknown }>
  /** A consequence that changes no number, in the rule's words. */
  | Happened<'Announced', { text: string }>
  | Happened<'ResponseAwaited', Awaited>
  | Happened<'ResponseSettled', { action: number; from: string; lapsed?: true }>
  | Happened<'KindChanged', { kind: Kind }>
  | Happened<'FightUndetermined', { action: number }>;

/** The slot that holds a turn's main action, in every game. */
export const MAIN = 'main';
