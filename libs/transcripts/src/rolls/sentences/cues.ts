import { DICE } from '../notation';
import { SKILLS } from './label';
import type { Cue } from './phrase';

const SMALL = '(?:10|[1-9X])';
const POOL = String.raw`[\[({] ?(?:${SMALL}(?:, ?| )){2,29}${SMALL} ?[\])}]`;
const POOL_ON_SKILLS = String.raw`\[?(?:${SMALL}(?:, ?| )){1,29}${SMALL}\]?(?= (?:on|for) ${SKILLS})`;
const NUMBER_ON_DICE = String.raw`\d{1,3}(?= (?:(?:on|with) (?:\p{L}{1,5} )?|[(\[])(?:${DICE}|1-\d\d|dic?e\b))`;
const CUES = new RegExp(
  [
    String.raw`(?<![\p{L}\d])(?:(?<rolled>(?:re-?)?roll(?:ed|s|ing(?= an? \d))|(?<=\bI )roll)|(?<roll>(?:re-?)?roll(?:ing)?|dice|(?<=\bthe |^)die)|(?<threw>thr[eo]ws?|thrown|toss(?:es|ed)|casts|g[eo]ts?|scor(?:es|ed)|result(?= ?[:=])))(?![\p{L}\d])`,
    String.raw`(?<emoji>🎲|:game_die:)(?! {0,2}[\p{L}@<])`,
    String.raw`(?<![\p{L}\d.])(?<dice>[(\[]?(?:\d{1,5} ?\+ ?)?${DICE}|\(1-\d{2,3}\)(?=:)|percentile|${SKILLS})`,
    String.raw`(?<![\p{L}\d.,/+-])(?<result>${POOL}|${POOL_ON_SKILLS}|${NUMBER_ON_DICE})`,
  ].join('|'),
  'giu',
);
const SPEAKS_OF_PLAY =
  /\b(?:need(?:s|ed|ing)?|roll\w{0,3}|dice|chance|target|vs|under|init(?:iative)?|attack|dodge|hit|miss|success|fail)\b|%/i;
const REACH = 60;

/** A word or a sign at which a roll may be written. */
export interface CueAt {
  cue: Cue;
  word: string;
  index: number;
  /** Where its phrase begins: after a verb, but at the start of notation or of a result. */
  phrase: number;
  /** What stands before it is its subject, as in "Kit rolled", rather than a label, as in "attack roll". */
  isVerb: boolean;
}

export function nextCue(row: string, from: number, isForum: boolean): CueAt | undefined {
  CUES.lastIndex = from;
  for (let match = CUES.exec(row); match; match = CUES.exec(row)) {
    const { index, 0: word } = match;
    const { rolled, roll, threw, dice, result } = match.groups ?? {};
    const end = index + word.length;
    const before = row.slice(Math.max(0, index - REACH), index);
    // A tag such as "[Dice]" leaves the roll to what follows. "Moves to (3, 4, 5)" and "deals 7 (2d6)" are prose.
    if (roll && row[end] === ']') continue;
    if (result && /\p{Ll} $/u.test(before) && /^\(|^\d+ \(/.test(row.slice(index, index + 6))) continue;

    // By itself "Roll 20" is a web site or an order.
    const isTyped =
      /^roll$/i.test(word) &&
      ((isForum && word === 'Roll') || SPEAKS_OF_PLAY.test(`${before} ${row.slice(end, end + REACH)}`));
    const cue = dice ? 'dice' : threw ? 'threw' : roll && !isTyped ? 'roll' : 'rolled';
    const isNoun = /^(?:rolls:|result)/i.test(row.slice(index, end + 1));
    const isVerb = !isNoun && ((threw ?? rolled) !== undefined || /^rolling$/i.test(word));
    return { cue, word: word.toLowerCase(), index, phrase: (dice ?? result) ? index : end, isVerb };
  }
  return undefined;
}

/** Tells, for places in a row that only move on, whether they are inside what a character says aloud. */
export function speechIn(row: string): (index: number) => boolean {
  const lastMark = Math.max(row.lastIndexOf('"'), row.lastIndexOf('”'));
  let [counted, isSpeech] = [0, false];
  return (index) => {
    // An inch mark opens nothing, and a lost quote cannot hide what follows a bracket.
    for (const { 0: mark } of row.slice(counted, index).matchAll(/\d?"|[“”]|\(\(|\/\/|\[/g))
      isSpeech = mark === '“' || (mark === '"' && !isSpeech);
    counted = index;
    return isSpeech && index < lastMark;
  };
}
