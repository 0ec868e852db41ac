import { COMMA, stems, type Token } from './tokens';

const DENYING = stems('not refuse instead rather nearly almost nowhere');
const SUPPOSING = stems('if unless would could might should whether hope wish next maybe ready before until');
const FIRST_PERSON = stems('i me my mine myself we');
const SECOND_PERSON = stems('you your yours');
const THIRD_PERSON = stems('he she him her his they them');
const OWNING = ['her', 'his', 'him', 'your', 'my', 'me', 'them'];
const NEAR = 4;

/** The tokens of a clause that come before one of them, the nearest first. */
export function leadingUpTo(tokens: readonly Token[], at: number): Token[] {
  const before = tokens.slice(0, at);
  return before.slice(before.findLastIndex(({ stem }) => stem === COMMA) + 1).toReversed();
}

export function followingOn(tokens: readonly Token[], at: number): Token[] {
  const end = tokens.findIndex(({ stem }, index) => index >= at && stem === COMMA);
  return tokens.slice(at, end === -1 ? undefined : end);
}

export function isDenied(tokens: readonly Token[], at: number): boolean {
  const near = leadingUpTo(tokens, at).slice(0, NEAR);
  const joint = near.findIndex(({ word }) => ['and', 'but', 'so'].includes(word));
  return near.slice(0, joint === -1 ? undefined : joint).some(({ stem }) => DENYING.has(stem));
}

/** "Like a bomb" tells of no bomb, and nor does wishing for one. */
export function isFigurative(tokens: readonly Token[], at: number): boolean {
  const near = leadingUpTo(tokens, at).slice(0, NEAR);
  return near.some(
    ({ stem }, index) => stem === 'wish' || (stem === 'like' && index <= 2 && near[index - 1]?.stem === 'a'),
  );
}

/** It is spoken of as something that may happen, not as something that did. */
export function isSupposed(tokens: readonly Token[], at: number): boolean {
  const lead = leadingUpTo(tokens, at);
  // "One more and he is out" supposes with no "if".
  const isThreat = lead
    .slice(lead.findIndex(({ word }) => word === 'and') + 1 || lead.length)
    .some(({ word }) => word === 'more');
  return isThreat || lead.some(({ stem }) => SUPPOSING.has(stem));
}

/** A fighter, or a pronoun that stands for one. */
export type Person = { readonly fighter: string } | 'first' | 'second' | 'third';

export function personOf({ fighter, stem }: Token): Person | undefined {
  if (fighter !== undefined) return { fighter };
  if (FIRST_PERSON.has(stem)) return 'first';
  return SECOND_PERSON.has(stem) ? 'second' : THIRD_PERSON.has(stem) ? 'third' : undefined;
}

export const firstPersonIn = (tokens: readonly Token[]): Person | undefined => tokens.map(personOf).find(Boolean);

/** Who does what a clause tells at this point. "Her" and "Ash's" only say whose something is. */
export function subjectBefore(tokens: readonly Token[], at: number): Person | undefined {
  return firstPersonIn(
    leadingUpTo(tokens, at)
      .filter(({ isPossessive, word }) => !isPossessive && !OWNING.includes(word))
      .toReversed(),
  );
}

export const fighterOf = (person: Person | undefined): string | undefined =>
  typeof person === 'object' ? person.fighter : undefined;
