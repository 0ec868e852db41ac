import { readNotation } from '../notation';
import type { Shown } from '../wording';
import { piece, type Cursor } from './cursor';
import { takeDice, takeDiceAfter } from './dice-named';
import { isPurpose, namesSkills, takeLabel } from './label';
import { seesUnit, takeResult, type Result } from './result';

/**
 * The word that a phrase hangs on. "Rolled" may be followed by a bare number. "Roll" and "dice" need a sign or a word
 * before theirs. "Threw" and "got" are prose unless dice are named. With `dice`, the phrase begins with notation or skills.
 */
export type Cue = 'rolled' | 'roll' | 'threw' | 'dice';

const SIGN = piece(String.raw` {0,2}(?:=>|-{1,2}>|>>|[:=→⇒⟶➔➜»|—–…🎲]|\.{2,4}|[->~](?= ))`);
const GETS = piece(
  String.raw`[,.!]? {0,2}(?:(?:and|&|which) )?(?:(?:it|i|s?he|they|the(?: dic?e)?) )?(?:g[eo]ts?|getting|scor(?:es|ed|ing)|(?:com(?:es?|ing)|came) (?:up|out|to)(?: as| with)?|land(?:s|ed|ing)? on|show(?:s|ed|ing)?|says?|giv(?:es|ing)|gave(?: me)?|result(?:s|ed|ing)?(?: in| is| was| of)?|with a result of|(?:for a )?total(?: of)?|outcome|roll(?:s|ed)?(?=:| \d| an? \d)|for(?= an? \d| \d{1,3}[.!]?$)|it['’]s|is|was|of(?= \d))(?![\p{L}'’])`,
);
const ARTICLE = piece(
  String.raw` {1,2}(?:an?(?: (?:nat(?:ural)?|flat|measly|whopping|lovely|solid|big fat))?|nat(?:ural)?)(?= ?[\d[(])`,
);
/** The number to beat is no result. */
const THRESHOLD = piece(
  String.raw`[,.]? {0,2}(?:vs\.?|versus|against|need(?:s|ed|ing)?|under|over|target|chance|to beat|(?:at )?(?:dc|tn|diff(?:iculty)?)|[<>]=?)(?: (?:an?|of|dc|tn))? ?[:=]? ?\d{1,4}(?:%|\+| or \p{L}{3,6})?`,
);
const POOL_SIZE = piece(String.raw`,? {1,2}\(?\d\d? dice\)?`);
/** Numbers that are part of what the roll is for: "+1", "2nd attack", "attack 2:", "2 successes". */
const NUMBERING = piece(String.raw` (?:[-+]\d\d?(?= ?[\[(:])|\d(?:st|nd|rd|th)\b|#?\d(?=: )|\d\d? success(?:es)?\b)`);
const THE_DICE = piece(String.raw` (?:(?:an?|the|my|his|her|their) )?(?:dic?e|bones)\b`);
const ASIDE = piece(
  String.raw` {0,2}(?:\((?<round>[^()]{1,60})\)|\[(?<square>[^[\]]{1,60})\]|["'“](?<quoted>[^"”']{1,60})["'”])`,
);
const WORD = piece(String.raw` {0,2}(?:\.? ?reason: |# ?)?(?<word>vs\.|[\p{L}@][\p{L}\d'’_/-]{0,24}|[+&](?= ?\p{L}))`);
const OTHER_VERB = /^(?:roll(?:s|ed|ing)?|throws|threw|then|but|if|hp|health|wounds?)$/i;
const SQUARE = piece(String.raw` {0,2}\[ ?(?:10|[1-9X])\b`);
const BRACKET = piece(String.raw` {0,2}[\[({<]`);

const NO_RESULT = piece(
  String.raw`[.,:]\d|(?<=\b\d): \d{1,3}(?! ?d|\d)|-\d|(?: to| through| of)(?! 100) \d| to 100|\/\d{1,4} ?(?:hp|health)|(?!d\d)[a-z]{1,3}\b|\+(?![\d ])|%? (?:or|needed|chance|to beat|dice)\b|[- ](?:sided|faced)|\?`,
);
const PLURAL = piece(String.raw` (?:\p{L}{2,20}s|more|is)\b`);
const PERCENT = piece('%');
const ENDING = piece(
  String.raw`%? {0,2}(?:$|[^\p{L}\d\s%-]|- |(?:for|to|on|vs|versus|against|and|so|which|but|under|over|need|needing|again|this|there|here|that|hits?|miss(?:es|ed)?|success|fail(?:s|ed|ure)?|crit(?:ical)?|botch|init(?:iative)?|lol|lmao|rip|ugh|oof|too|btw|total)\b)`,
);
/** Letter case matters here: "Roll: 41 Kit succeeds" has ended, and "rolls 10 barrels" has not. */
const CAPITAL = / {1,2}\p{Lu}/uy;
const LATE_TOTAL = piece(String.raw`,? (?:\(|= |(?:for a )?total(?: of|:)? )(\d{1,5})\)?`);
const MAX_STEPS = 20;

interface Gap {
  expression: string | undefined;
  words: string[];
  asides: string[];
  /** A sign or a word such as "gets" has just promised a result. */
  isLinked: boolean;
  hasArticle: boolean;
  namesDice: boolean;
}

/** Reads from a cue to the end of its result: `[dice] [label] link result [dice] [label]`. */
export function takePhrase(cursor: Cursor, cue: Cue): Shown | undefined {
  const gap: Gap = {
    expression: undefined,
    words: [],
    asides: [],
    isLinked: false,
    hasArticle: false,
    namesDice: false,
  };
  for (let step = 0; step < MAX_STEPS; step++) {
    const dice = gap.expression === undefined ? takeDice(cursor) : undefined;
    if (dice !== undefined) Object.assign(gap, { expression: dice, isLinked: false });
    const start = cursor.at;
    const shown = takeOutcome(cursor, cue, gap);
    if (shown) return shown;
    cursor.at = start;
    if (!takeFiller(cursor, gap)) return undefined;
  }
  return undefined;
}

function takeFiller(cursor: Cursor, gap: Gap): boolean {
  if (cursor.take(THRESHOLD)) gap.isLinked = false;
  else if (cursor.take(ARTICLE)) gap.hasArticle = true;
  else if (cursor.take(SIGN) ?? cursor.take(GETS)) gap.isLinked = true;
  else if (cursor.take(POOL_SIZE) ?? cursor.take(THE_DICE)) gap.namesDice = true;
  else if (!cursor.take(NUMBERING)) {
    const aside = cursor.take(ASIDE)?.groups;
    const word = aside ? undefined : cursor.take(WORD)?.groups?.word;
    if (aside) gap.asides.push(aside.round ?? aside.square ?? aside.quoted ?? '');
    else if (word === undefined || OTHER_VERB.test(word)) return false;
    else {
      gap.words.push(word);
      gap.isLinked = false;
    }
  }
  return true;
}

function takeOutcome(cursor: Cursor, cue: Cue, gap: Gap): Shown | undefined {
  const isBracketed = cursor.sees(BRACKET) !== undefined;
  const hasSkills = namesSkills([...gap.words, ...gap.asides].join(' '));
  const isSquare = cursor.sees(SQUARE) !== undefined;
  const result = takeResult(cursor, gap.expression, hasSkills && gap.isLinked);
  if (!result || cursor.sees(NO_RESULT)) return undefined;
  const expression = gap.expression ?? takeDiceAfter(cursor);
  if (expression !== gap.expression) takeLateTotal(cursor, result, expression ?? '');
  // Skills and two numbers in round brackets are more often their ranks.
  const fewest = hasSkills && isSquare ? 1 : cue === 'dice' && expression === undefined && !gap.isLinked ? 3 : 2;
  const isPool = (result.faces?.length ?? 0) >= fewest;
  const isDirect = gap.words.length === 0;
  const isChance = cursor.sees(PERCENT) !== undefined && !(cue === 'rolled' && isDirect);
  const isCounted = seesUnit(cursor);
  // Few things but dice are rolled by the dozen.
  const isLarge = cue === 'rolled' && isDirect && (result.total ?? 0) > 12 && !cursor.sees(PLURAL);
  const isLoose = (cue !== 'threw' && gap.hasArticle) || isLarge;
  const hasEnded = !isCounted && (isLoose || (cursor.sees(ENDING) ?? cursor.sees(CAPITAL)) !== undefined);
  const isWhole = hasEnded || isPool || (expression !== undefined && !isCounted);

  let isRoll: boolean;
  if (gap.expression !== undefined) {
    // "Deals 2d6 (7) fire damage" quotes an average.
    const isAddedUp = result.isWorked && result.total !== undefined;
    isRoll = gap.isLinked || isPool || isAddedUp || (hasEnded && (isDirect || isBracketed));
  } else if (isDirect) isRoll = isWhole && (gap.isLinked || cue !== 'roll' || isPool);
  else if (isPool) isRoll = isBracketed || gap.isLinked || hasSkills;
  else isRoll = isWhole && gap.isLinked && isPurpose(gap.words);
  if (!isRoll || isChance || (cue === 'dice' && expression === undefined && !isPool)) return undefined;

  const label = takeLabel(cursor, gap.words, gap.asides);
  const isSkills = isPool && namesSkills(label ?? '');
  return {
    ...settled(result, expression),
    ...(isSkills && expression === undefined && { sides: 10 }),
    label,
    isVague: cue === 'threw' && expression === undefined && !gap.namesDice && !isSkills,
  };
}

/** In "45 on 1d100+5 (50)" the first number turns out to be the die. */
function takeLateTotal(cursor: Cursor, result: Result, expression: string): void {
  const total = Number(cursor.sees(LATE_TOTAL)?.[1]);
  const { modifier } = readNotation(expression);
  if (!modifier || result.faces || total !== (result.total ?? 0) + modifier) return;
  cursor.take(LATE_TOTAL);
  Object.assign(result, { faces: [total - modifier], total });
}

/** Makes the dice that were named agree with what the line shows, so that an honest line adds up. */
function settled({ added, ...result }: Result, named: string | undefined): Shown {
  if (named === undefined) return result;
  const { count, modifier } = readNotation(named);
  const shown = result.faces?.length ?? 1;
  const counted = count === 1 && shown > 1 && /^1?d\d+$/i.test(named) ? named.replace(/^1?/, String(shown)) : named;
  return {
    ...result,
    expression: added !== 0 && modifier === 0 ? `${counted}${added > 0 ? '+' : ''}${added}` : counted,
  };
}
