import type { Place } from '../scene/scene';
import type { Context } from '../script/context';
import type { Lexicon } from '../script/lexicon';
import type { Line, Throw } from '../script/script';
import type { Grant } from './grants';
import type { Played, Rehearsal } from './rehearsal';

/** One thing that a beat may stand for. */
export interface Candidate {
  /** Names it among the beat's candidates, in every draft. */
  readonly value: string;
  readonly label: () => string;
  /** What the text says against it. Breaches are counted apart, since a correction takes one back. */
  readonly cost: number;
  /** The fight's last action, if this is so. */
  readonly last: Played | undefined;
  /** It leaves unexplained something that looks like part of the fight. */
  readonly isLooseEnd?: boolean;
  /** A figure proved right, in this meaning. */
  readonly confirms?: string;
}

/** What every beat is read against. */
export interface Stage {
  readonly script: readonly Line[];
  readonly lexicon: Lexicon;
  readonly rehearsal: Rehearsal;
  readonly grants: readonly Grant[];
  readonly unreadRolls: readonly Place[];
  /** The fighters whose own rolls the log shows. */
  readonly rollers: ReadonlySet<string | undefined>;
  /** The fighters who have a player in the log. */
  readonly voices: ReadonlySet<string | undefined>;
  /** False where every unsigned roll leads with one name, which is then a part and no person: "Challenger". */
  readonly namesTell: boolean;
  contextOf(roll: Throw, actor: string): Context;
  readonly nameOf: (fighter: string | undefined) => string;
}

export const NOTHING = 'nothing';
