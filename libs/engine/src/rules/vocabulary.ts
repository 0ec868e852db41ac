import type { Value, Values } from './action';

/**
 * Words as a table says them, in any tense or number: `take cover` is also "took cover" and "taking cover".
 *
 * | `a|b` either | `a?` optional | `=a` this very form | `..` up to three words | `^` and `.` a clause's ends |
 * | `#` the number meant | `#%`, `#+` one with a percent sign, or a plus or minus | `_` another number |
 * | `~` another of 20 or less | `@` a fighter's name | `$` the word meant |
 */
export type Phrase = string;

export interface Phrasing {
  /** These mean nothing else. */
  readonly says?: readonly Phrase[];
  /** These suggest it, and may be mere colour. */
  readonly hints?: readonly Phrase[];
}

export interface FieldWords {
  /** The wording of each value. */
  readonly choices?: Readonly<Record<string, Phrasing>>;
  /** The wording of `true`. */
  readonly flag?: Phrasing;
  /** Phrases whose `#` or `$` is the value, or an entry where the field is a list. */
  readonly stated?: readonly Phrase[];
  /** Parts of a sheet that hold its values: a name, a list of names or of named things, or numbers by name. */
  readonly onSheet?: readonly string[];
  /** Other words for values on a sheet, which count for those who have them. */
  readonly alsoCalled?: Readonly<Record<string, Phrasing>>;
  /** It is the target's: on their sheet, or stated by them. */
  readonly ofTarget?: true;
  /** Which of a list's things count, by what their own fields must be. */
  readonly only?: Readonly<Record<string, readonly string[]>>;
  /** Tables often leave it unsaid, so any value may be meant. */
  readonly tacit?: true;
  /** To name its value is to name the action. */
  readonly telling?: true;
  /** The action's values depend on it, so none is held against anyone while it is unsaid. */
  readonly vital?: true;
  /** Where the action needs a value and none is said. */
  readonly otherwise?: Value;
}

/** One of an action's rolls, for a game whose dice are summed, kept, or rolled by both sides. */
export interface DiceWords {
  readonly purpose: string;
  readonly sides: readonly number[];
  /** It may also be any die that a fighter's sheet names. */
  readonly onSheet?: true;
  /** The target rolls it or, in an answer, the attacker. */
  readonly byOther?: boolean;
  /** Not every die need count. */
  readonly keeps?: boolean;
  /** The value that stands for the dice, where a bot gives only their total. */
  readonly value?: string;
  /** The value that a bot's total is, where something was added. Unless it is sure, more may be added after. */
  readonly total?: { readonly value: string; readonly isSure: boolean };
}

export interface ActionWords extends Phrasing {
  /** A roll may be this with no word said. */
  readonly usual?: true;
  /** Where its words fit another action too, it is the less likely. */
  readonly rare?: true;
  /** These count in what a character says aloud, too. */
  readonly spoken?: readonly Phrase[];
  /** What its roll is labelled, as other actions' rolls may be. */
  readonly rolledAs?: readonly Phrase[];
  /** It has dice, and yet some uses of it need none. */
  readonly mayGoUnrolled?: true;
  /** The rulebook does not say that it takes a turn, and some tables play it as free. */
  readonly mayBeFree?: true;
  /** Types of action that are only part of it, where one post tells of both. */
  readonly includes?: readonly string[];
  /** It can have several targets: always, or where one of these phrases says so. */
  readonly spreads?: true | readonly Phrase[];
  readonly fields?: Readonly<Record<string, FieldWords>>;
  /** In the order in which they are rolled. Without these, each purpose is one roll of the actor's. */
  readonly dice?: readonly DiceWords[];
}

export interface ClaimWords extends Phrasing {
  readonly value: string;
  /** What these words claim. Without it, that is the phrase's number. */
  readonly is?: Value;
  /** Values of which these words are true as well: a critical hit is a hit. */
  readonly covers?: readonly Value[];
  /** What a table that says this has also taken to be so: damage means a hit. */
  readonly implies?: Values;
  /** It is known before the roll. A `threshold` is what the roll is set against. */
  readonly known?: 'beforehand' | 'threshold';
  /** Tables also say these words of what the dice came to, or of all the health that was lost or regained. */
  readonly loose?: true;
  /** A number alone may be this. */
  readonly bare?: true;
}

/** The words in which a game's tables talk of it. The importer knows a game by these alone. */
export interface Vocabulary {
  readonly actions?: Readonly<Record<string, ActionWords>>;
  readonly claims?: readonly ClaimWords[];
  /** Values that its tables never state, although other games' tables do under the same name. */
  readonly neverClaimed?: readonly string[];
  /** Phrases in which a number or a word claims and declares nothing: `tier _`, `saving the slot`. */
  readonly idioms?: readonly Phrase[];
  /** Parts of a sheet by which posts call someone: "the dwarf". */
  readonly epithets?: readonly string[];
  /** More phrases whose `#` is someone's health: `# stamina`. */
  readonly health?: readonly Phrase[];
  /** Health may change as turns start or end, as by poison. */
  readonly ticks?: true;
  /** Where it does: the value by which an action states its actor's own health, if the game has one. */
  readonly ownHealth?: string;
  /** Health is told as the damage taken, counting up. */
  readonly countsDamageUp?: true;
  /** Rules whose breach a log cannot show by itself, because tables leave unsaid what would excuse it. */
  readonly unseen?: readonly string[];
}
