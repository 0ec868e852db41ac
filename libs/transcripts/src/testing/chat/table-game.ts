import type { Combatant, Data, Fight, Step, Value, Values } from '#engine';
import type { Random } from '../../../../rulesets/src/testing/random-player';

/** A played action, as those at the table know it. */
export interface Moment {
  readonly step: Step;
  /** With the fields of its own game. */
  readonly action: Data;
  /** As the table had them, slips included. */
  readonly values: Values;
  readonly actor: Combatant;
  /** Whom it is aimed at, or whose attack it answers. */
  readonly other: Combatant;
  /** The other's first name, or a pronoun where only one person can be meant. */
  readonly them: string;
}

/** One value of an action, and ways to say it. */
export interface Claim {
  readonly value: string;
  /** A threshold can be said before the roll, and a result only after it. */
  readonly isKnownBefore?: boolean;
  /** Who says it, if not the actor. */
  readonly by?: Combatant;
  readonly wordings: readonly string[];
}

/** How tables play one game, and how they talk of it. */
export interface TableGame {
  readonly ruleset: string;
  /** `stamina` multiplies health, for a fight that must last. */
  sheet(random: Random, stamina: number): Data;
  /** What a fighter might do against a foe. The first that the rules allow is played. */
  intents(random: Random, actor: Combatant, foe: Combatant): Data[];
  /** What the GM does about the action just played. */
  ruling?(random: Random, step: Step, fight: Fight): Data | undefined;
  /** Ways to post the action, each to follow its actor's name. */
  posts(moment: Moment): readonly string[];
  claims(moment: Moment): Claim[];
  /** What a careless player might give in place of each value. */
  slips(values: Values, type: string): Readonly<Record<string, readonly Value[] | undefined>>;
  /** What the dice bot adds to the die. */
  bonus?(moment: Moment): number;
  /** What the dice bot calls a pool. */
  poolName?(moment: Moment): string;
}

export const firstName = ({ name }: Pick<Combatant, 'name'>) => name.split(' ')[0]!;
