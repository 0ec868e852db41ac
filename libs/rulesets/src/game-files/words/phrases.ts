import type { Phrase } from '#engine';
import { spoken } from '../mistakes';

/** A name or a phrase from a game file, as the importer's patterns spell it. */
export const phraseOf = (typed: string): Phrase =>
  spoken(typed).toLowerCase().replace(/'s\b/g, '').trim().replace(/\s+/g, ' ');

/** "7 damage", "damage: 7". A phrase that has its own `#` stands as it is. */
export function numberCalled(typed: string): Phrase[] {
  const word = phraseOf(typed);
  return word.includes('#') ? [word] : [`# ${word}`, `${word} be|of? #`];
}

/** "4 mana left", "mana down to 4": a number that is plainly something else, and so no claim. */
export function numberOfSomethingElse(typed: string): Phrase[] {
  const word = phraseOf(typed);
  return [`_ ${word} left|remain?`, `${word} be|of|left? down|up|back|now? to|at? _`, `_ of my|his|her|their ${word}`];
}

export function healthCalled(typed: string): Phrase[] {
  const word = phraseOf(typed);
  return word.includes('#') ? [word] : [`# ${word}`, `${word} left|remain? be|now? at? #`];
}
