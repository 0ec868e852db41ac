import type { Data } from '../data';
import type { Rolls, Value, Values } from '../rules/action';
import type { Ruleset } from '../rules/ruleset';
import type { Finding } from './step';

export type Mode = 'enforce' | 'record';

export interface Draw {
  readonly purpose: string;
  readonly sides: number;
  readonly count: number;
  /** Who rolls, when the rule names someone. */
  readonly by?: string;
  /** Draws with equal keys lead to the same outcome. */
  readonly alike?: (faces: readonly number[]) => Value;
}

/** The server's dice: gives `count` faces. */
export type Dice = (draw: Draw) => readonly number[];

/** What judging needs besides the fight itself. */
export interface JudgeContext {
  readonly ruleset: Ruleset;
  /** Whole sheets by combatant. They are kept out of the fight so that no state and no fact can leak a secret. */
  readonly sheets: ReadonlyMap<string, Data>;
}

/** An action is judged for the first time. */
export interface Playing {
  readonly mode: Mode;
  /** Absent when dice are reported. */
  readonly dice?: Dice;
  /** Whether the sender may see a combatant's secrets. By default they may. */
  readonly knows?: (combatant: string) => boolean;
}

/** An action is judged again, by the rules or under a ruling. It never gets a new die. */
export interface Rejudging {
  readonly mode: 'rejudge';
  readonly serverRolls?: Rolls;
  /** What was found against it as played. */
  readonly found: readonly Finding[];
  /** The part of `found` that nobody has put right, and that therefore stands. */
  readonly standing: readonly Finding[];
  /** Values that staff have set. */
  readonly amended?: Values;
  readonly voided?: boolean;
  /** The attack that it answered as played. */
  readonly answered?: number;
  /** What it was as played, if it came after the end and was no breach. */
  readonly aftermath?: 'closing' | 'resuming';
  /** Later play showed it to be early, and that has been put right. */
  readonly provedEarly?: Finding;
}

export type Judging = (Playing | Rejudging) & {
  /** Leaves out the words, for runs of which only the numbers are read. */
  readonly quiet?: boolean;
};
