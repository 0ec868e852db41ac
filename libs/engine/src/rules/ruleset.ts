import type { z } from 'zod';
import type { Counts, Data } from '../data';
import type { Awaited, Combatant, Fight, Game, Vitals } from '../fight/fight';
import type { TableRule } from '../tables/table';
import type { Action, CarryOver } from './action';
import type { Stage, Table } from './table';
import type { Vocabulary } from './vocabulary';

/** What a table calls a value: "the roll needed" or, for a true or false, each of the two: "a hit", "a miss". */
export type Term = string | readonly [yes: string, no: string];

/**
 * - `turn`: on the actor's own turn.
 * - `any-time`: whoever's turn it is, but not while an answer is awaited.
 * - `response`: the answer to an awaited attack.
 * - `initiative`: while the order is being rolled for.
 * - `interrupt`: even while an answer is awaited.
 */
export type Timing = 'turn' | 'any-time' | 'response' | 'initiative' | 'interrupt';

/**
 * What an action comes to in a record once the fight is over. Any other then breaks `core.result`.
 * - `idle`: the table is closing up, and it changes nothing.
 * - `counts`: it has its effect, and the result stays.
 * - `resumes`: it may put its target, or with none its actor, back in the fight, and so take back an ending that their
 *   fall made.
 */
export type Aftermath = 'idle' | 'counts' | 'resumes';

export interface ValueRule {
  readonly rule: string;
  /** What a claim of it may be. */
  readonly schema: z.ZodType;
  /** A running total, such as hit points left. Under a ruling, a wrong claim of it keeps its difference. */
  readonly running?: true;
}

/** A constant, or something that depends on the action. */
export type Varying<G extends Game, A, T> = T | ((action: A, fight: Fight<G>) => T);

export interface ActionRule<G extends Game = Game, A = Action> {
  /** For the people who choose it from a list. */
  readonly summary: string;
  /** Stands between the actor and the targets: "attacks". */
  readonly verb: Varying<G, A, string>;
  readonly timing: Varying<G, A, Timing>;
  /** The slots of a turn that it takes, `MAIN` among them. */
  readonly slots?: Varying<G, A, readonly string[]>;
  /** `target` and `targets` are known to the engine, which checks that they are still in the fight. */
  readonly fields?: z.ZodRawShape;
  /** The sides of each die, by purpose. */
  readonly rolls?: Counts;
  /** The purposes whose die differs from one use to the next, as a weapon's does. `rolls` has their largest. */
  readonly variedRolls?: readonly string[];
  readonly values?: Readonly<Record<string, ValueRule>>;
  /** The values that take a GM's modifiers. The first takes those that name none. */
  readonly modifies?: readonly string[];
  /** Its target may be the actor, or out of the fight. */
  readonly friendly?: true;
  /** The actor may be among its `targets`, as in their own blast. */
  readonly catchesActor?: true;
  readonly afterTheEnd?: Varying<G, A, Aftermath | undefined>;
  /** The GM's own action: it needs no actor, and one who is out of the fight does no harm. */
  readonly impersonal?: true;
  /** What about this action only a GM may say, if anything. */
  readonly gmOnly?: Varying<G, A, string | undefined>;
  /** Fields worth trying now, the most usual first. By default: none, or each foe as the `target`. */
  offers?(fight: Fight<G>, actor: Combatant<G>): readonly Data[];
  /** What its place in the order costs. A void action pays this too. */
  pay?(table: Table<G>, action: A): void;
  resolve(table: Table<G>, action: A): void;
}

export interface TurnRules<G extends Game = Game> {
  /** Absent where nobody rolls for the order. */
  readonly initiative?: 'once' | 'each-round';
  /** Whether a roll of initiative now ends the round, and opens the next with a roll due from everyone. */
  mayRollAnew?(fight: Fight<G>): boolean;
  /** How many of each slot a turn has. By default: one main action. */
  slots?(combatant: Combatant<G>, fight: Fight<G>): Counts;
  /** Has the last word on the order, given that of initiative or of the list of combatants. */
  arrange?(combatants: readonly Combatant<G>[], fight: Fight<G>): readonly Combatant<G>[];
  /** Whether two turns are simultaneous: either may be posted first, and nobody falls between them. */
  together?(a: Combatant<G>, b: Combatant<G>, fight: Fight<G>): boolean;
  /** Those who cannot are passed over. */
  canAct?(combatant: Combatant<G>, fight: Fight<G>): boolean;
  /** Where this is given, the order goes round and round until it says that the round is over. */
  roundIsOver?(fight: Fight<G>): boolean;
  /** With `roundIsOver`: whether the combatant's turn, were it to end now, counts as a pass in a record. */
  isAPass?(combatant: Combatant<G>): boolean;
  /** Returns `lost` when the combatant loses this turn. */
  onTurnStart?(stage: Stage<G>, combatant: Combatant<G>): 'lost' | undefined;
  onTurnEnd?(stage: Stage<G>, combatant: Combatant<G>): void;
  /** Forgets what their last turn used up, as they begin one that is outside the order and so has no start. */
  onStrayTurn?(stage: Stage<G>, combatant: Combatant<G>): void;
  /** From round 2 on. */
  onRoundStart?(stage: Stage<G>): void;
}

/** What a character takes from one fight into the next. Health and wounds go with them by default. */
export interface Career<G extends Game = Game> {
  /** Lost hit points come back as a fight ends. */
  readonly healsAtOnce?: boolean;
  carriesResource?(name: string): boolean;
  readonly statuses?: readonly string[];
  /** Those of its statuses with which a character cannot enter a fight. */
  readonly barring?: readonly string[];
  /** What each severity of wound is worth, where wounds and hit points are one tally written two ways. */
  readonly woundPoints?: Counts;
  /** What is left of a carry-over after whole days of rest. Absent where nothing heals by itself. */
  recover?(carryOver: CarryOver, days: number, full: Vitals, options: G['options']): CarryOver;
  /** What an item on the sheet does when it is used between fights, if it can be. */
  remedy?(sheet: G['sheet'], item: string): Remedy | undefined;
}

export interface Remedy {
  /** The resource of which it spends one. */
  readonly uses: string;
  readonly hp?: number;
  readonly resources?: Counts;
}

export interface RuleText {
  readonly says: string;
  /** No action and no claim can break it: it only says what follows. */
  readonly unbreakable?: true;
}

/** A game, as a value. The engine calls it and never asks which one it is. */
export interface Ruleset<G extends Game = Game> {
  readonly id: string;
  /** A released rule is fixed by registering a higher version beside the old one. */
  readonly version: number;
  readonly name: string;
  readonly summary: string;
  readonly credit: string;
  /** The game file that a community published it from. Each of its fights carries this. */
  readonly definition?: string;
  /** By id, without the ruleset's own as a prefix. */
  readonly rules: Readonly<Record<string, RuleText>>;
  /** What an audit calls health, if not HP. */
  readonly healthCalled?: string;
  /** What findings call each value. By default its name, with spaces between the words. */
  readonly terms?: Readonly<Record<string, Term>>;
  readonly sheet: z.ZodType<G['sheet']>;
  /** A sheet to start from. */
  readonly exampleSheet: Data;
  /** Parts of a sheet that only its owner and staff may see. */
  readonly secretParts?: readonly string[];
  /** What only a GM can do, in a game that cannot be played without one. It completes "A GM must …". */
  readonly needsGm?: string;
  /** By id: the things that a community may list once, so that a sheet need only name them. */
  readonly tables?: Readonly<Record<string, TableRule>>;
  /** Every one has a default. */
  readonly houseRules: z.ZodType<G['options']>;
  /** Besides those that every game has. One of the same name takes its place. */
  readonly actions: Readonly<Record<string, ActionRule<G>>>;
  /** The purposes for which a low die is the lucky one. For the rest, it is a high one. */
  readonly rollsLow?: readonly string[];
  readonly turns: TurnRules<G>;
  readonly career?: Career<G>;
  /** Without them, a log is read by the names of the actions and their values. */
  readonly words?: Vocabulary;
  /** What is wrong with a sheet under a fight's house rules, which its schema cannot know: a message by field. */
  checkSheet?(sheet: G['sheet'], options: G['options']): Readonly<Record<string, string>>;
  vitals(sheet: G['sheet'], options: G['options']): Partial<Vitals>;
  /** As a combatant enters, at the opening or later. */
  onEnter?(stage: Stage<G>, combatant: Combatant<G>): void;
  /** Lands an attack that a record left unanswered. */
  onUnanswered?(stage: Stage<G>, awaited: Awaited): void;
  /** After each action of a fight that goes on, once the fallen have been counted. */
  onSettled?(stage: Stage<G>): void;
  /** Once the result is known. */
  onEnd?(stage: Stage<G>): void;
  /** Undoes `onEnd`, when a GM overrules the fall that ended the fight. */
  onResume?(stage: Stage<G>): void;
}

/** An action as its own rule sees it: with an actor, and with its fields parsed. */
export type Declared<Fields extends z.ZodRawShape> = Omit<Action, keyof Fields | 'actor'> & {
  readonly actor: string;
} & z.output<z.ZodObject<Fields>>;

/**
 * Gives a game its own `defineAction`, which infers an action's type from its fields.
 * Erasing that type is safe because the engine parses every action with those same fields.
 */
export function actionsOf<G extends Game>() {
  return <Fields extends z.ZodRawShape = Record<never, never>>(
    rule: Omit<ActionRule<G, Declared<Fields>>, 'fields'> & { readonly fields?: Fields },
  ) => rule as unknown as ActionRule<G>;
}

/** Erases a game's types, which is safe because its own schemas parse every sheet and house rule that reaches it. */
export function defineRuleset<G extends Game>(ruleset: Ruleset<G>): Ruleset {
  return ruleset as unknown as Ruleset;
}

export function settingOf<T extends string | readonly string[] | undefined>(
  setting: Varying<Game, Action, T>,
  action: Action,
  fight: Fight,
): T {
  return typeof setting === 'function' ? setting(action, fight) : setting;
}
