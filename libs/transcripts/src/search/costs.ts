// What each part of a reading costs. Only differences matter: a point is roughly a factor of two in likelihood.

/** Enough for a legal reading to beat another that the text allows as well, and less than any plain statement. */
export const BREACH = 4;

/** A reading that costs less than this more than the draft is plausible too. */
export const PLAUSIBLE = 3.5;

/** What it costs to hold that a number or a verdict meant nothing. */
export const PLAINNESS = {
  /** "need 42", "miss" */
  stated: 10,
  /** "2 more" */
  hinted: 5,
  /** "4/7" */
  total: 8,
  /** "3 left" */
  hintedTotal: 3.5,
  /** "((2))" */
  alone: 2,
  stray: 0.3,
  /** The most, where no action has such a value. */
  unplaced: 4,
  /** The most, where the table has given that value already. */
  repeated: 0.4,
  /** A form that this table has used rightly again and again. */
  habitual: 9,
};

/** What it costs to hold that words declared no action, and to hold that they did. */
export const DECLARING = { talk: 8.5, spoken: 6.5, plain: 6, prose: 4.5, talkHint: 3, proseHint: 1, action: 2 };

/** How strongly words show which action a roll is, or the value of one of its fields. */
export const EVIDENCE = { label: 7, talk: 6, prose: 4.5, talkHint: 2, proseHint: 1.5, least: 1 };

export const ROLL = {
  /** The usual action, when the roller owes another. */
  insteadOfWhatIsDue: 1.5,
  /** Any other action, with no post, when the roller owes their initiative. */
  beforeInitiative: 2.5,
  unusual: 2.5,
  unusualButPlainlySaid: 0.5,
  /** For each point of evidence that another action has more of. */
  againstTheWords: 1.3,
  mostAgainstTheWords: 8.5,
  /** The actor names another action outright. No breach is worth as much. */
  againstItsName: 9,
  /** They use its one word, which may be story. A breach that it leads to is a doubt. */
  againstItsVerb: 5.5,
  unusualAndUnsaid: 7,
  againstItsLabel: 6,
  wrongDie: 5,
  summed: 3.5,
  /** It is rolled for someone who neither posted nor was named. */
  forWhoever: 2.5,
  /** The target rolled before the attacker did. */
  outOfOrder: 2,
  /** One more die for the action before it. */
  surplus: 3,
};

/** What it costs to hold that a roll is no part of the fight. */
export const STRAY = {
  plain: 4,
  repeat: 3.6,
  posted: 2,
  due: 2,
  /** It was looked for, and makes a legal action. */
  sound: 4.5,
  excused: 1,
  excusedBefore: 2.5,
  foreign: 0.5,
  afterTheEnd: 1.5,
};

export const FIELD = {
  tacit: 1,
  flagged: 2,
  againstPlainWords: 4,
  againstWordsAndHabit: 2.5,
  unusual: 3.5,
  changed: 0.5,
};

export const TARGET = { unnamed: 2, sameAsBefore: 1, reacting: 1.2, fallen: 2, several: 4 };

/** What it costs to hold that someone let their turn go by. */
export const PASS = { said: 0.5, posted: 3, unreadRoll: 3, waived: 6, silent: 9 };

/** What it costs to hold that a figure is about one action or fighter rather than the obvious one. */
export const REMOTE = { batch: 0.5, slight: 1.5, eachRoll: 2, stale: 2.5, overtaken: 8, anothers: 6 };

export const CLAIM = {
  /** It takes the place of an earlier one in the same message. */
  thinkingAloud: 0.4,
  /** It takes the place of an earlier one, with no word that it is a correction. */
  unmarkedChange: 3,
  /** Nobody said it, but a running total shows it. */
  inferred: 1,
  /** A bot's total is not the rules' sum, and the rest may have been added after. It makes a doubt of a breach. */
  partialSum: 5,
  grantedByGm: 0.5,
  grantedByPlayer: 3,
};

export const ROSTER = { lateUnsaid: 3, lateThoughNamed: 4, openingThoughJoining: 6, reordered: 2.5 };

export const ENDING = { unsaid: 3.2, beaten: 1, unfinished: 1.2, unfinishedThoughClosed: 3 };

/** A reading in which staff's answer is not among the candidates. */
export const DEFIANCE = 50;
