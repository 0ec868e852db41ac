import { unaccented } from '#engine';
import { stem } from 'porter2';

/** A word, a number, or the comma that parts two clauses. */
export interface Token {
  /** The same for every form of a word. Empty for a number. */
  readonly stem: string;
  /** As written, in lower case. */
  readonly word: string;
  readonly written?: string;
  readonly isCapital?: boolean;
  readonly isPossessive?: boolean;
  /** The fighter whom it names. */
  readonly fighter?: string;
  readonly number?: number;
  readonly isSigned?: boolean;
  /** Its sign stands apart from it, and so may only part two remarks: `AR -25% - 60% to hit`. */
  readonly followsDash?: boolean;
  readonly isSpelled?: boolean;
  /** What follows it: `60%`, `42+`. */
  readonly mark?: '%' | '+';
  /** The 7 of `4/7`. */
  readonly outOf?: number;
  /** It is what a sum comes to (`=`), or what something changed to (`>`). */
  readonly after?: '=' | '>';
  /** The 23 and the 10 of `23 - 10 = 13`, once the working is left out. */
  readonly terms?: readonly number[];
}

export const COMMA = ',';

const NUMBER = String.raw`\d{1,3}(?:,\d{3})+(?!\d)|\d{1,9}(?:\.\d{1,2})?`;
const PIECE = new RegExp(
  [
    String.raw`(?<dice>\d{0,3}d\d{1,4}(?: ?[+-] ?\d{1,9})?\b)`,
    String.raw`(?<code>\b[a-z]\d{1,3}\b|\d{1,3}(?:st|nd|rd|th|x)\b|\d\d?:\d\d\b)`,
    String.raw`(?<after>-{1,2}>|=>|[→⇒]|(?<![<>])=)`,
    String.raw`(?<sign>[+×−]|[-–](?=\d)|[-–](?= \d+(?:%|[^,=]{0,60}=))|(?<=\d )[-–](?= \d))?(?:(?<=[+×−–-]) )?(?<digits>${NUMBER})(?<thousands>k\b)?(?<mark> ?%| percent\b|\+(?! ?\d))?(?:(?<![+−-]\d+%?)(?:/| / (?=\d+(?: hp\b|[^\d ]|$))| (?:out )?of )(?<outOf>${NUMBER})%?)?`,
    String.raw`(?<word>\p{L}[\p{L}\p{M}]{0,40}(?:['’]\p{L}{1,10})?)`,
    String.raw`(?<symbol>[,;|—–·•]|:(?= ?\p{L})|(?<= )[-/](?= )|/|[<>≤≥]=?)`,
  ].join('|'),
  'giu',
);

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const SPELLED = new Map([
  ...UNITS.split(' ').map((word, index) => [word, index] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + index * 10] as const),
]);
const BEFORE_A_PRONOUN_ONE = new Set('that this the last next no which good nice big another other little'.split(' '));

/** Forms that a stemmer cannot bring together, and the spellings of chat. */
const SAME_WORD = new Map(
  Object.entries({
    a: 'an',
    armor: 'armour',
    be: 'is are am was were been',
    break: 'broke broken',
    bring: 'brought',
    come: 'came',
    could: 'coulda',
    damage: 'dmg dam',
    deal: 'dealt',
    defense: 'defence',
    dive: 'dove',
    do: 'does did',
    draw: 'drew drawn',
    drink: 'drank drunk',
    drive: 'drove driven',
    eat: 'ate',
    fall: 'fell fallen',
    flee: 'fled',
    fling: 'flung',
    get: 'got',
    give: 'gave given',
    go: 'goes went',
    have: 'has had',
    hide: 'hid',
    hold: 'held',
    hp: 'hps health hitpoints',
    kneel: 'knelt',
    lay: 'laid',
    lose: 'lost',
    make: 'made',
    meter: 'm metre metres',
    need: 'req',
    not: 'no never without cannot cant dont doesnt didnt isnt wasnt wont nor',
    run: 'ran',
    shoot: 'shot',
    should: 'shoulda',
    spend: 'spent',
    stand: 'stood',
    strike: 'struck',
    sweep: 'swept',
    swing: 'swung',
    take: 'took taken',
    throw: 'threw thrown',
    vs: 'v versus against',
    win: 'won',
    would: 'woulda',
    you: 'u ya',
    your: 'ur yer',
  }).flatMap(([word, forms]) => forms.split(' ').map((form) => [form, word] as const)),
);

const CONTRACTED = /^(?:(i)['’]?m|(that|he|she|there)['’]?s|(it)['’]?s|(you|we|they)['’]re|(you)re)$/;
const FUTURE = /^(?:(i|you|he|she|we|they|that|it)['’]ll|(i)ll)$/;
const DROPPED_G = /(?<=\p{L}{2}[^aeiou])in$/u;
const SYMBOLS: Readonly<Record<string, string>> = { '/': 'per', '<': 'vs', '>': 'vs', '≤': 'vs', '≥': 'vs' };

/** In lower case and with no accents, as chat is apt to spell it. */
export const folded = (word: string): string => unaccented(word).replace(/\p{M}/gu, '');

export const stemOf = (word: string): string => stem(SAME_WORD.get(word) ?? word.replace(DROPPED_G, '$&g'));
export const stems = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/).map(stemOf));

const plain = (word: string): Token => ({ stem: stemOf(word), word });
const numberOf = (digits: string): number => Number(digits.replaceAll(',', ''));

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let after: Token['after'];
  for (const { index, groups = {} } of text.matchAll(PIECE)) {
    const { dice, code, sign, digits, thousands, mark, outOf, word, symbol } = groups;
    if (after && digits === undefined) tokens.push(plain(COMMA));
    if (digits !== undefined) {
      tokens.push({
        stem: '',
        word: digits,
        number: numberOf(digits) * (thousands ? 1000 : 1) * (sign && '-–−'.includes(sign) ? -1 : 1) || 0,
        isSigned: sign !== undefined,
        followsDash: mark === '%' && /^[-–] /.test(text.slice(index, index + 2)),
        mark: mark === undefined ? undefined : mark === '+' ? '+' : '%',
        outOf: outOf === undefined ? undefined : numberOf(outOf),
        after,
      });
    } else if (word !== undefined) addWord(tokens, word);
    else if (symbol !== undefined)
      tokens.push(plain(symbol === '/' && text[index - 1] === ' ' ? COMMA : (SYMBOLS[symbol.charAt(0)] ?? COMMA)));
    else if (dice ?? code) tokens.push(plain(dice ? 'dice' : (code ?? '').toLowerCase()));
    after = groups.after === undefined ? undefined : groups.after === '=' ? '=' : '>';
  }
  return tokens;
}

function addWord(tokens: Token[], written: string): void {
  const word = folded(written);
  const last = tokens.at(-1);
  const number = word === 'one' && BEFORE_A_PRONOUN_ONE.has(last?.word ?? '') ? undefined : SPELLED.get(word);
  const [subject, willDo] = [CONTRACTED, FUTURE].map((form) => form.exec(word)?.slice(1).find(Boolean));

  if (last?.isSpelled && word === 'percent') tokens[tokens.length - 1] = { ...last, mark: '%' };
  else if (number === undefined && (subject ?? willDo))
    tokens.push(plain(subject ?? willDo ?? ''), plain(subject ? 'be' : 'will'));
  else if (/n['’]t$/.test(word)) tokens.push(plain('not'));
  else if (number === undefined) {
    const base = word.replace(/['’](?:s|ve|d)$/, '');
    const isPossessive = /['’]s$/.test(word);
    tokens.push({ ...plain(base.replace(/['’]/, '')), written, isCapital: /^\p{Lu}/u.test(written), isPossessive });
    if (/['’]d$/.test(word)) tokens.push(plain('would'));
  } else if (last?.isSpelled && number < 10 && (last.number ?? 0) >= 20 && (last.number ?? 0) % 10 === 0) {
    tokens[tokens.length - 1] = { ...last, number: (last.number ?? 0) + number };
  } else tokens.push({ stem: '', word, number, isSpelled: true });
}

/** Leaves what each sum comes to in place of its terms, which claim nothing: "chance 50 + 5 = 55" is "chance 55". */
export function withoutWorking(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  for (const token of withSigns(tokens)) {
    let terms: number[] | undefined;
    if (token.after) {
      const clause = kept.findLastIndex(({ stem }) => stem === COMMA) + 1;
      const numbers = kept.flatMap(({ number }, index) => (index >= clause && number !== undefined ? index : []));
      const firstSigned = numbers.findIndex((index) => kept[index]?.isSigned);
      const isLabelled = token.after === '=' && firstSigned === -1;
      const from = token.after === '>' && firstSigned === -1 ? numbers.at(-1) : numbers[Math.max(0, firstSigned - 1)];
      if (!isLabelled && from !== undefined) terms = kept.splice(from).flatMap(({ number }) => number ?? []);
    }
    kept.push(terms ? { ...token, terms } : token);
  }
  const isTerm = (token?: Token, next?: Token) => token?.number !== undefined && !token.isSigned && next?.isSigned;
  return kept
    .filter((token, index) => !isTerm(token, kept[index + 1]) && !isTerm(kept[index - 1], token))
    .map((token) => (token.followsDash ? { ...token, number: Math.abs(token.number ?? 0), isSigned: false } : token));
}

const OPERATING = new Set(['less', 'minus', 'plus']);
const COMING_TO = new Set(['be', 'make', 'give', 'equal', 'leave', 'so', 'for'].map(stemOf));

/** "105 less her 20 is 85" is a sum as well. */
function withSigns(tokens: readonly Token[]): Token[] {
  let term: number | undefined;
  return tokens.map((token, at) => {
    if (token.stem === COMMA) term = undefined;
    if (token.number === undefined) return token;
    const lead = tokens.slice(Math.max(0, at - 2), at);
    const hasStart = tokens.slice(Math.max(0, at - 5), at - 1).some(({ number }) => number !== undefined);
    if (token.isSigned || (hasStart && lead.some(({ word }) => OPERATING.has(word)))) {
      term = at;
      return { ...token, isSigned: true };
    }
    const isResult = term !== undefined && at - term <= 4 && COMING_TO.has(lead.at(-1)?.stem ?? '');
    return isResult ? { ...token, after: '=' } : token;
  });
}
