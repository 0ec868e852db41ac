import type { Phrase } from '#engine';
import { COMMA, folded, stemOf, type Token } from './tokens';

/** One place in a phrase: the stems, forms and signs that may stand there. */
interface Slot {
  readonly anyOf: ReadonlySet<string>;
  readonly isOptional: boolean;
}

/** Where a phrase stands among a sentence's tokens. */
export interface Match<T> {
  readonly entry: T;
  readonly phrase: Phrase;
  readonly from: number;
  /** Just past its last token. */
  readonly to: number;
  /** The token that its `#` or `$` stands for. */
  readonly meant?: number;
}

const SIGNS = new Set(['#', '#%', '#+', '_', '~', '@', '$', '^', '.', '..']);
const MEANT = ['#', '#%', '#+', '$'];
const LONGEST_GAP = 3;
const LARGEST_SMALL_NUMBER = 20;

function slotsOf(phrase: Phrase): Slot[] {
  return phrase.split(' ').flatMap((part): Slot[] => {
    if (part === '..') return Array.from({ length: LONGEST_GAP }, () => ({ anyOf: new Set(['..']), isOptional: true }));
    const choices = folded(part).replace(/\?$/, '').split('|');
    const anyOf = new Set(choices.map((each) => (SIGNS.has(each) || each.startsWith('=') ? each : stemOf(each))));
    return [{ anyOf, isOptional: part.endsWith('?') }];
  });
}

/** Everything in a phrase that a token can stand for. */
function rolesOf(token: Token): string[] {
  const { stem, word, fighter, number, mark, isSigned } = token;
  if (stem === COMMA) return [COMMA];
  if (number === undefined) return [stem, `=${word}`, '..', fighter === undefined ? '$' : '@'];
  const isSmall = mark !== '%' && Math.abs(number) <= LARGEST_SMALL_NUMBER;
  return ['#', mark === '%' ? '#%' : '_', '..', ...(isSigned ? ['#+'] : []), ...(isSmall ? ['~'] : [])];
}

/** Finds many phrases in one pass. */
export class Phrasebook<T> {
  private readonly byOpening = new Map<string, { entry: T; phrase: Phrase; slots: Slot[] }[]>();
  private readonly words = new Set<string>();

  add(phrases: readonly Phrase[] | undefined, entry: T): void {
    for (const phrase of phrases ?? []) {
      const slots = slotsOf(phrase);
      for (const { anyOf } of slots) for (const word of anyOf) this.words.add(word);
      const words = slots.filter(({ anyOf }) => !anyOf.has('^'));
      const openings = words.slice(0, words.findIndex(({ isOptional }) => !isOptional) + 1);
      for (const opening of new Set(openings.flatMap(({ anyOf }) => [...anyOf]))) {
        this.byOpening.set(opening, [...(this.byOpening.get(opening) ?? []), { entry, phrase, slots }]);
      }
    }
  }

  /** Whether any phrase has this word. */
  has({ stem, word }: Token): boolean {
    return this.words.has(stem) || this.words.has(`=${word}`);
  }

  find(tokens: readonly Token[]): Match<T>[] {
    const roles = tokens.map(rolesOf);
    const matches: Match<T>[] = [];
    for (const [from, own] of roles.entries()) {
      for (const role of own) {
        for (const { entry, phrase, slots } of this.byOpening.get(role) ?? []) {
          const end = fit(slots, 0, roles, from);
          if (end) matches.push({ entry, phrase, from, ...end });
        }
      }
    }
    return matches;
  }
}

function fit(
  slots: readonly Slot[],
  index: number,
  roles: string[][],
  at: number,
): Omit<Match<never>, 'entry' | 'phrase' | 'from'> | undefined {
  const slot = slots[index];
  if (!slot) return { to: at };
  const isEdge = (beyond: number) => (roles[beyond]?.[0] ?? COMMA) === COMMA;
  const role = roles[at]?.find((each) => slot.anyOf.has(each));
  const rest = role === undefined ? undefined : fit(slots, index + 1, roles, at + 1);
  if (rest) return MEANT.includes(role ?? '') ? { ...rest, meant: at } : rest;
  const mayPass = slot.isOptional || (slot.anyOf.has('^') && isEdge(at - 1)) || (slot.anyOf.has('.') && isEdge(at));
  return mayPass ? fit(slots, index + 1, roles, at) : undefined;
}

type Span = Pick<Match<never>, 'from' | 'to'>;

export const isWithin = (inner: Span, outer: Span): boolean => outer.from <= inner.from && inner.to <= outer.to;
export const lengthOf = ({ from, to }: Span): number => to - from;
