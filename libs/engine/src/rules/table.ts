import type { Data } from '../data';
import type { Fact } from '../fight/facts';
import type { Awaited, Combatant, Fight, Game, Status } from '../fight/fight';
import type { Modifier, Value } from './action';

/** Words that are only put together when somebody will read them. */
export type Words = () => string;

/** A combatant, or their id. */
export type Who = string | { readonly id: string };

export interface RollOptions {
  /** Who rolls, when it is not the actor. */
  readonly by?: Who;
  /** For a purpose among `variedRolls`. */
  readonly sides?: number;
  /** Faces with equal keys lead to the same outcome. It lets odds be worked out for several dice in a row. */
  readonly alike?: (face: number) => Value;
  /** Works the die out from a claimed total when it is not reported. */
  readonly impliedBy?: { readonly value: string; readonly less: number };
  /** What a record that has neither the die nor a claim goes on with. By default the action has no effect. */
  readonly ifMissing?: number;
}

export interface PoolOptions extends Pick<RollOptions, 'by' | 'sides'> {
  /** The rule that a pool of the wrong size breaks. */
  readonly rule: string;
  /** Another pool of the same purpose follows this one. */
  readonly more?: boolean;
  /** Pools with equal keys lead to the same outcome, whatever the order of their faces. */
  readonly alike: (faces: readonly number[]) => Value;
  /** Where only the total was reported, as a claim of `value`: faces that come to it. They are not recorded. */
  readonly impliedBy?: { readonly value: string; faces(total: number): readonly number[] };
  /** What a record that has neither the dice nor a claim goes on with. By default the action has no effect. */
  readonly ifMissing?: readonly number[];
}

export interface ValueOptions {
  /** The rule to cite, when it is not the one that the action declares for this value. */
  readonly rule?: string;
  /** The lowest and highest totals that a die can give. A claim outside them is an impossible roll. */
  readonly possible?: readonly [number, number];
  /** It only says what the last dice showed. Where a record lacks them it is unknown, unless it was claimed. */
  readonly readOffDice?: boolean;
  /** The reason to give against a wrong claim, for a value that is too plain to be explained otherwise. */
  readonly ifDisputed?: Words;
}

export interface StatusOptions extends Pick<Status, 'level' | 'details'> {
  /** How many more turns must begin before it ends. 0 is the turn under way. */
  readonly turns?: number;
  /** Whose turns count: by default, the bearer's. */
  readonly countedBy?: Who;
  /** Whether it ends as that last turn starts or (by default) as it ends. */
  readonly at?: 'start' | 'end';
  /** Instead of turns: how many more rounds must begin before it ends. */
  readonly rounds?: number;
  readonly source?: Who;
}

export interface Blow {
  readonly by?: Who;
  readonly cause?: string;
  /** The hit points left, when the table claimed them. */
  readonly leaving?: number;
}

/** What a rule may see and change outside an action: as a turn starts, or as the fight ends. */
export interface Stage<G extends Game = Game> {
  /** The fight as it is now, with everything that has been recorded so far. */
  readonly fight: Fight<G>;
  readonly options: G['options'];
  /** A combatant as they are now. Those read earlier do not change. */
  who(who: Who): Combatant<G>;
  /** A house rule on an unclear point. It is named in the next value or breach, so ask only when it matters. */
  reading<Name extends keyof G['options'] & string>(name: Name): G['options'][Name];

  record(fact: Fact): void;
  /** Hit points stop at 0, and the engine sees to the fall. */
  hurt(who: Who, amount: number, blow?: Blow): void;
  /** Up to full health. */
  heal(who: Who, amount: number, cause?: string): void;
  /** Down to 0. */
  spend(who: Who, resource: string, amount: number): void;
  /** Up to its capacity, when it has one. */
  gain(who: Who, resource: string, amount: number): void;
  tally(who: Who, tally: string, by?: number): void;
  /** Remembers something about a combatant or, for null, about the fight. A null value forgets it. */
  note(who: Who | null, note: string, value: unknown): void;
  /** Replaces any status of the same name. */
  startStatus(who: Who, name: string, options?: StatusOptions): void;
  /** Does nothing if they do not have it. */
  endStatus(who: Who, name: string): void;
  announce(text: string): void;

  /** A suspicion. It is no finding, and nor are the next two. */
  warn(rule: string, message: string): void;
  /** A GM's call. */
  discretion(rule: string, message: string): void;
  /** Something that the record does not say enough to check. */
  unchecked(rule: string, message: string): void;
}

/**
 * What a rule asks for while it resolves an action: dice, values and conditions. The table decides what each means,
 * so one rule serves play, the audit and every what-if. Conditions come before dice and secrets: a refusal that
 * followed one would give it away.
 */
export interface Table<G extends Game = Game> extends Stage<G> {
  /** The action's number. */
  readonly number: number;
  readonly actor: Combatant<G>;
  /** The attack that this action answers. */
  readonly answering: Awaited;
  /** The record lacks a die that was asked for, so the faces that came back only stand in for it. */
  readonly lacksDice: boolean;

  require(rule: string, condition: boolean, message: Words): void;
  /** Like `require`, for something without which the action cannot happen at all, even as played. */
  need<T>(rule: string, thing: T | undefined, message: Words): T;
  roll(purpose: string, options?: RollOptions): number;
  rollPool(purpose: string, count: number, options: PoolOptions): readonly number[];
  /** Returns what the fight goes on from, which may be a claim. Use that, never `computed`, from here on. */
  value<T extends Value>(name: string, computed: T, why: Words, options?: ValueOptions): T;
  /** A combatant's sheet with its secret parts, which are absent for someone who is only asking for odds. */
  secrets(who: Who): Partial<G['sheet']>;

  /** The GM's modifiers to one of the action's values. */
  modifiers(value: string): readonly Modifier[];
  /** The distance that the action states, or else the one between two positions. */
  distanceTo(who: Who): number | undefined;
  awaitResponse(from: Who, awaited: { responses: readonly string[]; required: boolean; details: Data }): void;
  /** Enters the actor's total for the order. */
  setInitiative(total: number): void;
  /** Whoever comes first gets the turn, unless its holder has begun to use it. */
  reorder(order: readonly string[]): void;
  /** Ends the actor's turn once the action is done. */
  endTurn(): void;
}
