import { type Fight, type Ruleset, wordingOf } from '#engine';

/** What to say before a value. "A hit" needs nothing, unless it is one target's among several. */
export function leadOf(ruleset: Ruleset, fight: Fight, name: string): string {
  const subject = wordingOf(ruleset, fight, name).subject.replace(/^the outcome\b ?/, '');
  return subject && `${subject}: `;
}
