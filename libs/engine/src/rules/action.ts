import type { Counts, Data } from '../data';
import { emptyFight, type Fight, type Identity, type Kind, type Point } from '../fight/fight';
import { engineVersionOf } from '../versions';

export type Value = number | boolean | string;
export type Values = Readonly<Record<string, Value>>;

/** Faces by purpose. A list is a pool, or one die for each time that the purpose comes up. */
export type Rolls = Readonly<Record<string, number | readonly number[]>>;

/** A GM's situational bonus or penalty. A positive amount favours the actor. */
export interface Modifier {
  readonly name: string;
  readonly amount: number;
  /** The value that it changes, when that is not the action's usual one. */
  readonly to?: string;
}

export interface LogLines {
  readonly file?: string;
  readonly lines: readonly number[];
}

/** Lines of a chat log. A game may have its post in one log and its roll `elsewhere`. */
export interface Source extends LogLines {
  readonly elsewhere?: readonly LogLines[];
}

export const ANSWERS = ['assumed', 'otherwise'] as const;
export type Answer = (typeof ANSWERS)[number];

/** Something that a draft took a log to mean, where it could mean something else. */
export interface Assumption extends Readonly<Record<Answer, string>> {
  /** One assumption may bear on several actions. */
  readonly id: string;
  readonly question: string;
  /** What staff answered before the fight was recorded. */
  readonly answer?: Answer;
  readonly source?: Source;
  /** This action's breaches that hold only as assumed. */
  readonly breaches?: readonly { readonly rule: string; readonly value?: string }[];
  /** What the table claimed of this action, if it is otherwise. */
  readonly claims?: Values;
}

/**
 * What was declared. Each type of action adds fields of its own.
 * @additionalProperties
 */
export interface Action {
  readonly type: string;
  readonly actor?: string;
  readonly target?: string;
  readonly targets?: readonly string[];
  readonly text?: string;
  readonly rolls?: Rolls;
  readonly claims?: Values;
  readonly modifiers?: readonly Modifier[];
  readonly distance?: number;
  /** Where it was read from. */
  readonly source?: Source;
  readonly assumptions?: readonly Assumption[];
  /** On `join`: who joins. */
  readonly combatant?: Entrant;
}

/** Fields of an action that hold a person's own words. No rule copies them into a fact, so they can be hidden. */
export const PROSE_FIELDS = ['text', 'reason', 'description', 'trigger'] as const;

/** What earlier fights have cost a character. As a shortfall, it stays true when their sheet changes. */
export interface CarryOver {
  readonly damage: number;
  readonly used: Counts;
  readonly wounds: Counts;
  readonly statuses: readonly string[];
}

export interface Entrant extends Identity {
  /** Whole, with its secret parts. */
  readonly sheet: Data;
  readonly at?: Point;
  readonly toll?: CarryOver;
}

/** What a fight pins when it opens. */
export interface Setup {
  readonly ruleset: string;
  readonly version: number;
  /** Of the common rules. None means 1. */
  readonly engineVersion?: number;
  /** The game file, where the game is a community's own. */
  readonly definition?: string;
  readonly kind: Kind;
  /** Every house rule's value, defaults included. */
  readonly options: Data;
  readonly combatants: readonly Entrant[];
}

/** A fight under its pins, before anybody has entered it. */
export function fightUnder(setup: Setup): Fight {
  return emptyFight(setup.kind, setup.options, { engine: engineVersionOf(setup), ruleset: setup.version });
}

export function targetsOf({ target, targets = [] }: Action): readonly string[] {
  return target === undefined ? targets : [target, ...targets];
}

/** `damage:bo` is the value `damage`, for one of several targets. */
export function baseName(valueName: string): string {
  const colon = valueName.indexOf(':');
  return colon === -1 ? valueName : valueName.slice(0, colon);
}

/** A ruling's copy of an action has no prose: it stays with the original alone, so that hiding it there hides it everywhere. */
export function withoutProse(action: Action): Action {
  return Object.fromEntries(Object.entries(action).filter(([name]) => !isProse(name))) as unknown as Action;
}

export function proseOf(action: Action): Readonly<Record<string, string>> {
  const prose: Record<string, string> = {};
  for (const [name, value] of Object.entries(action)) if (isProse(name)) prose[name] = value as string;
  return prose;
}

function isProse(fieldName: string): boolean {
  return PROSE_FIELDS.some((prose) => prose === fieldName);
}
