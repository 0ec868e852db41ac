import type { ClaimWords, Value } from '#engine';
import { isFiller } from '../english/filler';
import { isDenied, isSupposed, leadingUpTo } from '../english/grammar';
import { isWithin, lengthOf, type Match } from '../english/phrasebook';
import type { Token } from '../english/tokens';
import { PLAINNESS } from '../search/costs';
import type { ClaimSign, Lexicon, TotalKind } from './lexicon';

export interface Weighed {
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

/** How many other words a plain verdict has around it. */
const TERSE_CLAUSE = 4;
const DIE = 100;
/** Up to this, a number is as likely damage or a count as a roll said again. */
export const LARGEST_SMALL_NUMBER = 10;
const COMPARING = new Set(['vs', 'under', 'over', 'below', 'above', 'beat', 'on', 'of', 'meet', 'to']);

/** A word or a number, and the words around it as far as a comma: the nearest first on both sides. */
export interface Clause {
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

export function meaningsOf(lexicon: Lexicon, labels: readonly Labelled[] | undefined, clause: Clause): Meaning[] {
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

export const isLabel = (match: Match<ClaimSign>): match is Labelled => match.entry.kind !== 'idiom';

/** The phrases that say what a number is. Undefined where it is of something else: "need 5 minutes". */
export function labelsAt(at: number, matches: readonly Match<ClaimSign>[]): Labelled[] | undefined {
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
export function verdictsAt(at: number, matches: readonly Match<ClaimSign>[], tokens: readonly Token[]): Labelled[] {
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
