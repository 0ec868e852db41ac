import type { ClaimWords, Value } from '#engine';
import { isFiller, isHedge, isSmallTalk } from '../english/filler';
import { firstPersonIn, followingOn, isDenied, isSupposed, leadingUpTo, type Person } from '../english/grammar';
import { isWithin, lengthOf, type Match } from '../english/phrasebook';
import { isTableTalk } from '../english/registers';
import { COMMA, withoutWorking, type Token } from '../english/tokens';
import { PLAINNESS } from '../search/costs';
import type { ClaimSign, Lexicon, TotalKind } from './lexicon';
import type { Sentence } from './sentences';

interface Weighed {
  /** What it costs to hold that nothing was meant. */
  readonly weight: number;
}

export interface ClaimMeaning extends Weighed {
  readonly words: ClaimWords;
  readonly said: Value;
}

export interface TotalMeaning extends Weighed {
  readonly total: TotalKind;
  readonly said: number;
}

/** A number or a verdict that someone gave, with all that it may mean. */
export interface Figure extends Weighed {
  readonly key: string;
  /** The same for all the figures of one clause. */
  readonly clause: string;
  readonly token: Token;
  /** The likeliest first. */
  readonly claims: readonly ClaimMeaning[];
  readonly totals: readonly TotalMeaning[];
  /** Whom its clause names before it, and after it. */
  readonly subject: Person | undefined;
  readonly object: Person | undefined;
  /** It is what would come of a hit. */
  readonly isConditional: boolean;
  /** Its clause has a word that is not understood, or that hedges it, and so may change what it means. */
  readonly isObscure: boolean;
  /** It has words that say what it is. A percent sign is enough only where it stands alone. */
  readonly isLabelled: boolean;
  /** Its sentence has other numbers, which are neither rolls nor the terms of its sum. */
  readonly isListed: boolean;
  /** The number of a roll that its sentence repeats, and that it is therefore about. */
  readonly echo: number | undefined;
  /** Which of several rolls it names: "the first misses". */
  readonly ordinal: number | undefined;
  /** How it is put, for telling a table's habits. */
  readonly form: string;
}

/** How many other words a plain verdict has around it. */
const TERSE_CLAUSE = 4;
const DIE = 100;
/** Up to this, a number is as likely damage or a count as a roll said again. */
export const LARGEST_SMALL_NUMBER = 10;
const ORDINALS = [
  ['first', '1st'],
  ['second', '2nd'],
  ['third', '3rd'],
];
const COMPARING = new Set(['vs', 'under', 'over', 'below', 'above', 'beat', 'on', 'of', 'meet', 'to']);

interface Setting {
  /** The numbers of the rolls around the sentence, which it may repeat. */
  readonly rolled?: readonly number[];
  readonly isRollsOwnRow?: boolean;
  /** Its message is the first after a roll, and is this one's. */
  readonly answers?: 'gm' | 'roller' | undefined;
  /** Its message puts something right, so any number in it may be the right one. */
  readonly isCorrection?: boolean;
}

export function figuresIn(
  sentence: Sentence,
  lexicon: Lexicon,
  { rolled = [], isRollsOwnRow = false, answers, isCorrection = false }: Setting = {},
): Figure[] {
  if (sentence.register === 'speech') return [];
  const tokens = withoutWorking(sentence.tokens);
  const matches = lexicon.claimSigns.find(tokens);
  // A verdict that is all of its sentence is no colour: "*Blocked!*", "A solid hit."
  const [gist, more] = tokens.filter((each) => !isFiller(each) && each.stem !== COMMA);
  const isExclaimed =
    gist?.number === undefined && !more && (answers === 'gm' || (answers === 'roller' && tokens.length === 1));
  const isTalk = isTableTalk(sentence.register) || isExclaimed;
  const isRolled = ({ number = 0, mark, isSigned }: Token) => rolled.includes(number) && !mark && !isSigned;
  // "So that is 55?" is put to the table, and may yet be gone on from.
  const most = sentence.isQuestion ? PLAINNESS.alone : Infinity;

  return tokens.flatMap((token, at): Figure[] => {
    const [before, after] = [leadingUpTo(tokens, at), followingOn(tokens, at + 1)];
    const clause = {
      token,
      before,
      after,
      isTalk,
      isAnswer: answers !== undefined,
      isRollsOwnRow,
      isRolled,
      length: before.length + 1 + after.length,
    };
    const labels = token.number === undefined ? verdictsAt(at, matches, tokens) : labelsAt(at, matches);
    const meanings = meaningsOf(lexicon, labels, clause).sort((a, b) => b.weight - a.weight);
    const mayMend = isCorrection && isTalk && labels !== undefined && token.number !== undefined && !isRolled(token);
    const likeliest = meanings[0] ?? (mayMend ? { weight: PLAINNESS.stray } : undefined);
    if (!likeliest || (sentence.isQuestion && token.number === undefined && after.length > 0)) return [];
    const echo = [...tokens.slice(0, at + 1).toReversed(), ...after].find(
      (each) => isRolled(each) && (each.number ?? 0) > LARGEST_SMALL_NUMBER && (each !== token || token.outOf),
    );
    return [
      {
        key: `${sentence.key}.${at + 1}`,
        clause: `${sentence.key}.${at - before.length}`,
        token,
        weight: Math.min(most, likeliest.weight),
        claims: distinct(
          meanings.filter((each) => 'words' in each),
          ({ words }) => words,
        ),
        totals: distinct(
          meanings.filter((each) => 'total' in each),
          ({ total }) => total,
        ),
        subject: firstPersonIn(before),
        object: firstPersonIn(after.slice(0, 4)),
        isConditional: isSupposed(tokens, at) || after.some(({ word }) => word === 'if'),
        isObscure: isObscure(at, clause, matches, lexicon),
        isLabelled:
          (labels ?? []).some(({ entry, phrase }) => entry.level === 'says' && phrase !== '#%') ||
          (token.mark !== undefined && clause.length === 1),
        isListed: tokens.some((each) => each !== token && each.number !== undefined && !isRolled(each)),
        echo: echo?.number,
        ordinal: before.map(({ word }) => ORDINALS.findIndex((words) => words.includes(word)) + 1).find(Boolean),
        form:
          labels?.map(({ phrase }) => phrase).join() ||
          (clause.length === 1 ? `alone${token.mark ?? ''}` : `${before[0]?.stem} # ${after[0]?.stem}`),
      },
    ];
  });
}

function isObscure(at: number, clause: Clause, matches: readonly Match<ClaimSign>[], lexicon: Lexicon): boolean {
  const { token, before, after, isTalk } = clause;
  if (isSmallTalk(token, after[0])) return true;
  const isKnown = (each: Token) =>
    isFiller(each) || each.number !== undefined || lexicon.signs.has(each) || lexicon.claimSigns.has(each);
  const isInAClaim = (index: number) =>
    matches.some((match) => isLabel(match) && match.from <= index && index < match.to);
  // A story is not meant to be understood word for word.
  const reach = isTalk ? Infinity : token.number === undefined ? 2 : 1;
  return [...before.toReversed(), token, ...after].some((each, index) => {
    const offset = index - before.length;
    return !isInAClaim(at + offset) && (isHedge(each) || (!isKnown(each) && Math.abs(offset) <= reach));
  });
}

const distinct = <T>(list: T[], keyOf: (each: T) => unknown) =>
  list.filter((each, index) => list.findIndex((other) => keyOf(other) === keyOf(each)) === index);

/** A word or a number, and the words around it as far as a comma: the nearest first on both sides. */
interface Clause {
  readonly token: Token;
  readonly before: readonly Token[];
  readonly after: readonly Token[];
  readonly length: number;
  readonly isTalk: boolean;
  /** It is in the first message after a roll, by its roller or a GM. */
  readonly isAnswer: boolean;
  readonly isRollsOwnRow: boolean;
  readonly isRolled: (token: Token) => boolean;
}

function meaningsOf(lexicon: Lexicon, labels: readonly Labelled[] | undefined, clause: Clause): Meaning[] {
  const { token, before, after, isTalk, isRollsOwnRow, isRolled } = clause;
  const labelled = labels?.flatMap((match) => meaningOf(match, clause)) ?? [];
  const { number, outOf } = token;
  if (number === undefined || !isTalk) return labelled;

  // "58 vs 60", "29/80": the roll again, and what it was set against.
  const facing = (side: readonly Token[]) =>
    COMPARING.has(side[0]?.stem ?? '') ? side.slice(1, 3).find((each) => each.number !== undefined) : undefined;
  const other = facing(before) ?? facing(after);
  const isLarge = (each = 0) => each > LARGEST_SMALL_NUMBER;
  if (isRolled(token) && isLarge(outOf) && outOf !== DIE)
    return [...thresholdsOf(lexicon, outOf ?? 0), ...bareMeanings(lexicon, token, clause.length)];
  if (other && isRolled(other) && (!isRolled(token) || facing(before)) && isLarge(number))
    return thresholdsOf(lexicon, number);
  if (
    isRolled(token) &&
    (other !== undefined ||
      outOf === DIE ||
      (isLarge(number)
        ? isRollsOwnRow || labelled.length === 0
        : isRollsOwnRow && !labelled.some((each) => 'total' in each || each.words.implies)))
  )
    return [];
  const isSettled = labelled.some(({ weight }) => weight >= PLAINNESS.total) && outOf === undefined;
  return !labels || isRollsOwnRow || isSettled
    ? labelled
    : [...labelled, ...bareMeanings(lexicon, token, clause.length)];
}

type Meaning = ClaimMeaning | TotalMeaning;

type Labelled = Match<Exclude<ClaimSign, { kind: 'idiom' }>>;

const isLabel = (match: Match<ClaimSign>): match is Labelled => match.entry.kind !== 'idiom';

/** The phrases that say what a number is. Undefined where it is of something else: "need 5 minutes". */
function labelsAt(at: number, matches: readonly Match<ClaimSign>[]): Labelled[] | undefined {
  const labels = matches.filter(isLabel).filter(({ meant }) => meant === at);
  const idioms = matches.filter((match) => !isLabel(match) && match.from <= at && at < match.to);
  const kept = labels.filter(
    (label) =>
      idioms.every((idiom) => isWithin(idiom, label) && lengthOf(idiom) < lengthOf(label)) &&
      !labels.some(
        (other) => other.entry.level === 'says' && isWithin(label, other) && lengthOf(label) < lengthOf(other),
      ),
  );
  return idioms.length > 0 && kept.length === 0 ? undefined : kept;
}

/** The verdicts that end at a word, unless they are part of a longer phrase, or denied, or supposed. */
function verdictsAt(at: number, matches: readonly Match<ClaimSign>[], tokens: readonly Token[]): Labelled[] {
  return matches
    .filter(isLabel)
    .filter(({ meant, to }) => meant === undefined && to === at + 1)
    .filter((verdict) => !matches.some((other) => isWithin(verdict, other) && lengthOf(verdict) < lengthOf(other)))
    .filter(
      (verdict) =>
        !matches.some((other) => !isLabel(other) && other.from <= at && at < other.to && !isWithin(other, verdict)),
    )
    .filter(({ from }) => !isDenied(tokens, from) && !isSupposed(tokens, from))
    .filter(({ to }) => !['a', 'the'].includes(tokens[to]?.stem ?? ''))
    .filter(({ from }) => !leadingUpTo(tokens, from).some(({ word }) => word === 'will' || word === 'can'));
}

function meaningOf(match: Labelled, clause: Clause): Meaning[] {
  const [{ entry }, { token }] = [match, clause];
  const isVerdict = token.number === undefined;
  const isPhrase = lengthOf(match) > 1;
  const isPlainVerdict = clause.isTalk
    ? isPhrase || isTerse(clause)
    : isPhrase && clause.isAnswer && entry.kind === 'claim' && entry.words.implies !== undefined;
  const isPlain = entry.level === 'says' && (isVerdict ? isPlainVerdict : clause.isTalk || !token.isSpelled);
  // A story is full of hits, misses and numbers that mean nothing to the dice.
  const isColour = !clause.isTalk && (isVerdict ? !isPhrase || match.phrase.startsWith('not') : entry.level !== 'says');
  if (entry.kind === 'total') {
    const said = entry.is ?? token.number;
    if (
      said === undefined ||
      (isColour && entry.is === undefined) ||
      (token.isSigned && said > 0) ||
      (token.word === 'one' && !isPlain) ||
      token.mark === '%'
    )
      return [];
    return [
      {
        total: entry.total,
        said,
        weight: isColour ? PLAINNESS.stray : isPlain ? PLAINNESS.total : PLAINNESS.hintedTotal,
      },
    ];
  }
  const { words } = entry;
  const said = words.is ?? token.number;
  const isTerm = (token.isSigned || token.followsDash) && match.phrase === '#%';
  if (said === undefined || isColour || isTerm || (words.implies && token.mark === '%')) return [];
  return [
    {
      words,
      said: words.implies && typeof said === 'number' ? Math.abs(said) : said,
      weight: isPlain ? PLAINNESS.stated : PLAINNESS.hinted,
    },
  ];
}

function isTerse({ before, after }: Clause): boolean {
  const joint = before.findIndex(({ word }) => ['so', 'and', 'but', 'that'].includes(word));
  const around = [...before.slice(0, joint === -1 ? undefined : joint), ...after];
  return around.length <= TERSE_CLAUSE || around.filter((each) => !isFiller(each)).length <= 1;
}

function thresholdsOf({ claims }: Lexicon, said: number): ClaimMeaning[] {
  return claims
    .filter(({ known }) => known === 'threshold')
    .map((words) => ({ words, said, weight: PLAINNESS.stated }));
}

/** What a number may be by its shape alone. */
function bareMeanings(lexicon: Lexicon, token: Token, clauseLength: number): Meaning[] {
  const { number: said = 0, isSigned, isSpelled, outOf, mark, after } = token;
  const isAlone = clauseLength === 1 || after === '=';
  if (isSigned || (isSpelled && clauseLength > 3)) return [];
  const totals = (weight: number) => lexicon.totals.map((total) => ({ total, said, weight }));
  if (outOf !== undefined || after === '>') return totals(PLAINNESS.total);
  if (mark === '+') return thresholdsOf(lexicon, said);
  const isWorkedOut = after === '=' && said > LARGEST_SMALL_NUMBER;
  const weight = isWorkedOut ? PLAINNESS.total : isAlone ? PLAINNESS.alone : PLAINNESS.stray;
  const claims = lexicon.claims
    .filter(({ bare }) => bare)
    .map((words) => ({ words, said, weight: words.implies ? Math.min(weight, PLAINNESS.alone) : weight }));
  return mark === '%' ? [] : [...claims, ...totals(weight)];
}
