import type { DiceRolled, Fact } from '../fight/facts';
import type { Action, Answer, Entrant, Rolls, Value, Values } from '../rules/action';

/** A value with its arithmetic. */
export interface Working {
  readonly name: string;
  /** What the fight went on from. */
  readonly value: Value;
  readonly rule: string;
  readonly why: string;
  /** What the rules give, when the fight went on from something else. */
  readonly expected?: Value;
  /** Staff set it. */
  readonly amended?: true;
  /** With `expected`, in the game's words: "the roll needed claimed as 35". */
  readonly told?: string;
}

/** A breach of the rules. One for an illegal action has no `value`. */
export interface Finding {
  readonly action: number;
  readonly rule: string;
  readonly value?: string;
  readonly claimed?: Value;
  readonly expected?: Value;
  readonly message: string;
}

/** A breach that holds only if a log is read in one way. It counts against nobody. */
export interface Doubt extends Finding {
  /** The ids of the action's assumptions that settle it. */
  readonly restsOn: readonly string[];
  readonly holdsIf: Answer;
  /** Staff denied it before the fight was recorded. */
  readonly dismissed?: true;
}

export interface Remark {
  readonly kind: 'warning' | 'discretion' | 'unchecked';
  readonly rule: string;
  readonly message: string;
}

/**
 * - `played`: it counts.
 * - `void`: it has no effect, but used up its place in the order.
 * - `retracted`: it is as if it had never been sent.
 * - `undetermined`: it needs a die that nobody rolled.
 * - `moot`: the fight, or its actor's part in it, was over by then.
 */
export type Standing = 'played' | 'void' | 'retracted' | 'undetermined' | 'moot';

/** One action, and all that came of it. Only `action.combatant.sheet` can hold a secret. */
/** Its headline, but that a join says who. The stored one is the same for every joiner. */
export const namedHeadline = ({ action, headline }: Pick<Step, 'action' | 'headline'>): string =>
  action.combatant ? `${action.combatant.name} joins` : headline;

export interface Step {
  readonly number: number;
  readonly action: Action;
  readonly standing: Standing;
  /** "Ash attacks Bo" */
  readonly headline: string;
  readonly workings: readonly Working[];
  readonly findings: readonly Finding[];
  readonly doubts?: readonly Doubt[];
  readonly remarks: readonly Remark[];
  readonly facts: readonly Fact[];
  /** Why it is void or undetermined, when the rules and not a ruling made it so. */
  readonly because?: Finding;
  /** The combatants whose secrets it was judged with. */
  readonly secretsUsed?: readonly string[];
}

export function valuesOf({ workings }: Step): Values {
  return Object.fromEntries(workings.map(({ name, value }) => [name, value]));
}

/** Whom a step brought into the fight. A `join` that was void, or of someone who had been in it, brought nobody. */
export function newcomerOf({ action, facts }: Step): Entrant | undefined {
  return action.combatant && facts.some(({ type }) => type === 'CombatantJoined') ? action.combatant : undefined;
}

/** What happened before the action itself, as the turn came round to its actor. */
export function preludeOf({ facts }: Step): readonly Fact[] {
  const spentAt = facts.findIndex(({ type }) => type === 'SlotSpent');
  return facts.slice(0, Math.max(0, spentAt));
}

export function diceOf({ facts }: Pick<Step, 'facts'>): DiceRolled[] {
  return facts.filter((fact) => fact.type === 'DiceRolled');
}

/** The faces that the server rolled for a step, by purpose. */
export function serverRollsOf({ facts }: Step): Rolls | undefined {
  let rolls: Record<string, readonly number[]> | undefined;
  for (const fact of facts) {
    if (fact.type !== 'DiceRolled' || fact.source !== 'server') continue;
    rolls ??= {};
    rolls[fact.purpose] = [...(rolls[fact.purpose] ?? []), ...fact.faces];
  }
  return rolls;
}
