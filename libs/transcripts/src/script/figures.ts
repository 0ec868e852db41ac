import type { ClaimWords, Value } from '#engine';
import { firstPersonIn, followingOn, isDenied, isSupposed, leadingUpTo, type Person } from '../english/grammar';
import { isWithin, lengthOf, type Match } from '../english/phrasebook';
import { isTableTalk } from '../english/registers';
import { withoutWorking, type Token } from '../english/tokens';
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
  readonly token: Token;
  /** The likeliest first. */
  readonly claims: readonly ClaimMeaning[];
  readonly totals: readonly TotalMeaning[];
  /** Whom its clause names before it, and after it. */
  readonly subject: Person | undefined;
  readonly object: Person | undefined;
  /** It is what would come of a hit. */
  readonly isConditional: boolean;
  /** How it is put, for telling a table's habits. */
  readonly form: string;
}

const TERSE_CLAUSE = 7;
const DIE = 100;
const LARGEST_BARE_WORD = 10;
const COMPARING = new Set(['vs', 'under', 'over', 'below', 'above', 'beat', 'on', 'of']);

/** `rolled` are the numbers of the rolls around the sentence, which it may repeat. */
export function figuresIn(
  sentence: Sentence,
  lexicon: Lexicon,
  rolled: readonly number[],
  isRollsOwnRow: boolean,
): Figure[] {
  if (sentence.register === 'speech' || sentence.isQuestion) return [];
  const tokens = withoutWorking(sentence.tokens);
  const matches = lexicon.claimSigns.find(tokens, rolled);
  const isTalk = isTableTalk(sentence.register);

  return tokens.flatMap((token, at): Figure[] => {
    const [before, after] = [leadingUpTo(tokens, at), followingOn(tokens, at + 1)];
    const clause = { isTalk, length: before.length + 1 + after.length };
    const own = token.number === undefined ? verdictsAt(at, matches, tokens) : labelsAt(at, matches);
    if (
      !own ||
      (isRollsOwnRow &&
        rolled.includes(token.number ?? NaN) &&
        (token.outOf ?? DIE) === DIE &&
        token.mark !== '%' &&
        (token.number ?? 0) > LARGEST_BARE_WORD)
    )
      return [];
    const meanings = own.flatMap((match) => meaningOf(match, token, clause));
    if (token.number !== undefined && isTalk) {
      const isSetAgainst = (other?: Token, joint?: Token) =>
        rolled.includes(other?.number ?? NaN) && COMPARING.has(joint?.stem ?? '');
      const isEcho =
        rolled.includes(token.number) &&
        (isRollsOwnRow || token.outOf !== undefined || COMPARING.has(after[0]?.stem ?? ''));
      const threshold =
        isEcho && (token.outOf ?? 0) > LARGEST_BARE_WORD && token.outOf !== DIE
          ? token.outOf
          : isSetAgainst(before[1], before[0]) || isSetAgainst(after[1], after[0])
            ? token.number
            : undefined;
      if (threshold !== undefined) meanings.push(...thresholdsOf(lexicon, threshold));
      if (
        !isEcho &&
        !isRollsOwnRow &&
        !(rolled.includes(token.number) && own.length === 0 && token.number > LARGEST_BARE_WORD)
      )
        meanings.push(...bareMeanings(lexicon, token, clause.length));
    }
    if (meanings.length === 0) return [];

    const sorted = meanings.toSorted((a, b) => b.weight - a.weight);
    const distinct = <T>(list: T[], keyOf: (each: T) => unknown) =>
      list.filter((each, index) => list.findIndex((other) => keyOf(other) === keyOf(each)) === index);
    return [
      {
        key: `${sentence.key}.${at + 1}`,
        token,
        weight: sorted[0]?.weight ?? 0,
        claims: distinct(
          sorted.filter((each) => 'words' in each),
          ({ words }) => words,
        ),
        totals: distinct(
          sorted.filter((each) => 'total' in each),
          ({ total }) => total,
        ),
        subject: firstPersonIn(before),
        object: firstPersonIn(after.slice(0, 4)),
        isConditional: isSupposed(tokens, at) || after.some(({ word }) => word === 'if'),
        form:
          own.map(({ phrase }) => phrase).join() ||
          (clause.length === 1 ? `alone${token.mark ?? ''}` : `${before[0]?.stem} # ${after[0]?.stem}`),
      },
    ];
  });
}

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
    .filter(({ from }) => !isDenied(tokens, from) && !isSupposed(tokens, from))
    .filter(({ to }) => !['a', 'the'].includes(tokens[to]?.stem ?? ''))
    .filter(({ from }) => !leadingUpTo(tokens, from).some(({ word }) => word === 'will' || word === 'can'));
}

function meaningOf(
  match: Labelled,
  token: Token,
  clause: { isTalk: boolean; length: number },
): (ClaimMeaning | TotalMeaning)[] {
  const { entry } = match;
  const isVerdict = token.number === undefined;
  const isPlain =
    entry.level === 'says' &&
    (isVerdict
      ? clause.isTalk && (clause.length <= TERSE_CLAUSE || lengthOf(match) > 1)
      : clause.isTalk || !token.isSpelled);
  // A story is full of hits, misses and numbers that mean nothing to the dice.
  const isColour =
    !clause.isTalk && (isVerdict ? lengthOf(match) < 2 || match.phrase.startsWith('not') : entry.level !== 'says');
  if (entry.kind === 'total') {
    const said = entry.is ?? token.number;
    if (
      said === undefined ||
      (isColour && entry.is === undefined) ||
      (token.isSigned && said > 0) ||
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
  const isTerm = token.isSigned && match.phrase === '#%';
  if (said === undefined || isColour || isTerm || (words.implies && token.mark === '%')) return [];
  return [
    {
      words,
      said: words.implies && typeof said === 'number' ? Math.abs(said) : said,
      weight: isPlain ? PLAINNESS.stated : PLAINNESS.hinted,
    },
  ];
}

function thresholdsOf({ claims }: Lexicon, said: number): ClaimMeaning[] {
  return claims
    .filter(({ known }) => known === 'threshold')
    .map((words) => ({ words, said, weight: PLAINNESS.stated }));
}

/** What a number may be by its shape alone. */
function bareMeanings(lexicon: Lexicon, token: Token, clauseLength: number): (ClaimMeaning | TotalMeaning)[] {
  const { number: said = 0, isSigned, isSpelled, outOf, mark, after } = token;
  const isAlone = clauseLength === 1 || after === '=';
  if (isSigned || (isSpelled && clauseLength > 3)) return [];
  const totals = (weight: number) => lexicon.totals.map((total) => ({ total, said, weight }));
  if (outOf !== undefined || after === '>') return totals(PLAINNESS.total);
  if (mark === '+') return thresholdsOf(lexicon, said);
  const weight = isAlone ? PLAINNESS.alone : PLAINNESS.stray;
  const claims = lexicon.claims.filter(({ bare }) => bare).map((words) => ({ words, said, weight }));
  return mark === '%' ? [] : [...claims, ...totals(weight)];
}
