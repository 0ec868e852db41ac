import { isFiller, isHedge, isSmallTalk } from '../english/filler';
import { firstPersonIn, followingOn, isSupposed, leadingUpTo, type Person } from '../english/grammar';
import type { Match } from '../english/phrasebook';
import { isTableTalk } from '../english/registers';
import { COMMA, withoutWorking, type Token } from '../english/tokens';
import { PLAINNESS } from '../search/costs';
import type { ClaimSign, Lexicon } from './lexicon';
import {
  isLabel,
  labelsAt,
  LARGEST_SMALL_NUMBER,
  meaningsOf,
  verdictsAt,
  type ClaimMeaning,
  type Clause,
  type TotalMeaning,
  type Weighed,
} from './meanings';
import type { Sentence } from './sentences';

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

const ORDINALS = [
  ['first', '1st'],
  ['second', '2nd'],
  ['third', '3rd'],
];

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
  // "23 - 7 = 16" is no roll of 16 said again, unless 23 was rolled.
  const isLeftOver = ([from = 0, less = 0]: readonly number[] = []) => less < 0 && !rolled.includes(from);
  const isRolled = ({ number = 0, mark, isSigned, terms }: Token) =>
    rolled.includes(number) && !mark && !isSigned && !isLeftOver(terms);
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
