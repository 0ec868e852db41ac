import { readNotation } from '../notation';
import type { Shown } from '../wording';
import { piece, type Cursor } from './cursor';
import { takeDice, takeDiceAfter } from './dice-named';
import { seesUnit, takeResult, type Result } from './result';

/**
 * The word that a phrase hangs on. "Rolled" may be followed by a bare number. "Roll" and "dice" need a sign or a word
 * before theirs. "Threw" and "got" are prose unless dice are named. With `dice`, the phrase begins with notation or skills.
 */
export type Cue = 'rolled' | 'roll' | 'threw' | 'dice';

export const SKILLS = String.raw`\p{L}{3,14} ?\+ ?\p{L}{3,16}(?:-\p{L}{2,12})?`;

const SIGN = piece(String.raw` {0,2}(?:=>|-{1,2}>|>>|[:=→⇒⟶➔➜»|—–…🎲]|\.{2,4}|[->~](?= ))`);
const GETS = piece(
  String.raw`[,.!]? {0,2}(?:(?:and|&|which) )?(?:(?:it|i|s?he|they|the(?: dic?e)?) )?(?:g[eo]ts?|getting|scor(?:es|ed|ing)|(?:com(?:es?|ing)|came) (?:up|out|to)(?: as| with)?|land(?:s|ed|ing)? on|show(?:s|ed|ing)?|says?|giv(?:es|ing)|gave(?: me)?|result(?:s|ed|ing)?(?: in| is| was| of)?|with a result of|(?:for a )?total(?: of)?|outcome|roll(?:s|ed)?(?=:| \d| an? \d)|for(?= an? \d)|is|was|of(?= \d))(?![\p{L}'’])`,
);
const ARTICLE = piece(
  String.raw` {1,2}(?:an?(?: (?:nat(?:ural)?|flat|measly|whopping|lovely|solid|big fat))?|nat(?:ural)?)(?= ?[\d[(])`,
);
/** The number to beat is no result. */
const THRESHOLD = piece(
  String.raw`[,.]? {0,2}(?:vs\.?|versus|against|need(?:s|ed|ing)?|under|over|target|chance|to beat|(?:at )?(?:dc|tn|diff(?:iculty)?)|[<>]=?)(?: (?:an?|of|dc|tn))? ?[:=]? ?\d{1,4}(?:%|\+| or \p{L}{3,6})?`,
);
const POOL_SIZE = piece(String.raw` {1,2}\(?(?<count>\d\d?) dice\)?`);
const THE_DICE = piece(String.raw` (?:(?:an?|the|my|his|her|their) )?(?:dic?e|bones)\b`);
const ASIDE = piece(
  String.raw` {0,2}(?:\((?<round>[^()]{1,60})\)|\[(?<square>[^[\]]{1,60})\]|["'“](?<quoted>[^"”']{1,60})["'”])`,
);
const WORD = piece(String.raw` {0,2}(?:\.? ?reason: |# ?)?(?<word>[\p{L}@][\p{L}\d'’_/-]{0,24}|[+&](?= ?\p{L}))`);
const OTHER_VERB = /^(?:roll(?:s|ed|ing)?|throws|threw|then|but|if|hp|health|wounds?)$/i;
const BRACKET = piece(String.raw` {0,2}[\[({<]`);

const NO_RESULT = piece(
  String.raw`[.,:]\d|\/\d{1,4} ?(?:hp|health)|(?!d\d)[a-z]{1,3}\b|\+(?![\d ])| (?:or|needed|chance|to beat|dice)\b|[- ](?:sided|faced)|\?`,
);
const PERCENT = piece('%');
const ENDING = piece(
  String.raw`%? {0,2}(?:$|[^\p{L}\d\s%-]|- |(?:for|to|on|vs|versus|against|and|so|which|but|under|over|need|needing|again|this|there|here|that|hits?|miss(?:es|ed)?|success|fail(?:s|ed|ure)?|crit(?:ical)?|botch|init(?:iative)?|lol|lmao|rip|ugh|oof|too|btw|total)\b)`,
);
/** Letter case matters here: "Roll: 41 Kit succeeds" has ended, and "rolls 10 barrels" has not. */
const CAPITAL = / {1,2}\p{Lu}/uy;
const PURPOSE = piece(
  String.raw` (?:for|to|on) (?:(?:the|my|his|her|their|an?) )?(?<label>${SKILLS}|(?!and\b)\p{L}[\p{L}'’_-]{1,24}(?: (?!and\b|then\b|so\b|but\b|vs\b|which\b|against\b|need|roll)\p{L}[\p{L}'’-]{1,24}){0,3})`,
);
const COMMENT = piece(
  String.raw`[.!]? {0,2}(?:\((?<round>\p{L}[^()\d]{1,40})\)|\[(?<square>\p{L}[^[\]\d]{1,40})\]|(?:#|reason:) ?(?<hash>\p{L}[\p{L}\d +'’-]{0,40}))`,
);
/** What follows a roll in brackets is its outcome or its target as often as its label. */
const OUTCOME = /^(?:a )?(?:hit|miss|success|fail|crit|botch|pass)\w{0,5}[!.]{0,3}$|\d/i;
const IS_SKILLS = new RegExp(SKILLS, 'u');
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
  else {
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
  const result = takeResult(cursor, gap.expression);
  if (!result || cursor.sees(NO_RESULT)) return undefined;
  const expression = gap.expression ?? takeDiceAfter(cursor);
  const isPool = (result.faces?.length ?? 0) > 1;
  const isDirect = gap.words.length === 0;
  const isChance = cursor.sees(PERCENT) !== undefined && !(cue === 'rolled' && isDirect);
  const isCounted = seesUnit(cursor);
  const isLoose = cue !== 'threw' && gap.hasArticle;
  const hasEnded = !isCounted && (isLoose || (cursor.sees(ENDING) ?? cursor.sees(CAPITAL)) !== undefined);
  const isWhole = hasEnded || isPool || (expression !== undefined && !isCounted);

  let isRoll: boolean;
  if (gap.expression !== undefined) {
    // "Deals 2d6 (7) fire damage" quotes an average.
    const isAddedUp = result.isWorked && result.total !== undefined;
    isRoll = gap.isLinked || isPool || isAddedUp || (hasEnded && (isDirect || isBracketed));
  } else if (isDirect) isRoll = isWhole && (gap.isLinked || cue !== 'roll' || isPool);
  else if (isPool) isRoll = isBracketed || gap.isLinked || IS_SKILLS.test(gap.words.join(' '));
  else isRoll = isWhole && gap.isLinked && isPurpose(gap.words);
  if (!isRoll || isChance || (cue === 'dice' && expression === undefined && !isPool)) return undefined;

  const label = takeLabel(cursor, gap);
  const isSkills = isPool && IS_SKILLS.test(label ?? '');
  return {
    ...settled(result, expression),
    ...(isSkills && expression === undefined && { sides: 10 }),
    label,
    isVague: cue === 'threw' && expression === undefined && !gap.namesDice && !isSkills,
  };
}

/** With no dice named, "rolls to dodge: 45" is a roll and "rolls to his feet: 3" is not. */
function isPurpose(words: string[]): boolean {
  const text = words.join(' ');
  if (/\b(?:need(?:s|ed)?|target|chance|beat|under|bonus|modifier|required|left|order)$/i.test(text)) return false;
  if (/^for /i.test(text)) return true;
  const isMotion =
    /^(?:to )?(?:the|an?|his|her|their|its|my|over|away|aside|back|off|on|onto|in|into|out|up|down|under|with|across|clear|past|through|forward)\b/i;
  return !isMotion.test(text) && (words.length <= 3 || /^to /i.test(text));
}

function takeLabel(cursor: Cursor, { words, asides }: Gap): string | undefined {
  const before = words
    .join(' ')
    .replace(/^(?:for|to|on) (?:the )?/i, '')
    .replace(/ (?:and|with|on|using)$/i, '');
  const purpose = cursor.take(PURPOSE)?.groups?.label;
  const { round, square, hash } = cursor.take(COMMENT)?.groups ?? {};
  const comments = [...asides, round, square, hash].filter(
    (text) => text && /\p{L}/u.test(text) && !OUTCOME.test(text),
  );
  return [before, purpose, ...comments].filter(Boolean).join(' ').trim() || undefined;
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
