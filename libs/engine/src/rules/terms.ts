import { entryOf } from '../data';
import type { Fight } from '../fight/fight';
import { findCombatant } from '../fight/queries';
import { engineHas } from '../versions';
import { baseName, type Value } from './action';
import type { Ruleset } from './ruleset';

/** How a sentence speaks of one value. */
export interface ValueWording {
  /** "the roll needed", "the damage for Bo" */
  readonly subject: string;
  readonly tell: (value: Value) => string;
}

/** `name` is a value's, as a claim would give it. */
export function wordingOf({ terms }: Ruleset, fight: Fight, name: string): ValueWording {
  if (!engineHas(fight, 'game-words')) return { subject: name, tell: String };
  const base = baseName(name);
  const suffix = name.slice(base.length + 1);
  const whose = suffix === '' ? '' : ` for ${findCombatant(fight, suffix)?.name ?? `blow ${suffix}`}`;
  const term = entryOf(terms, base) ?? spaced(base);
  const [subject, [yes, no]] = typeof term === 'string' ? [term, ['yes', 'no']] : ['the outcome', term];
  return {
    subject: subject + whose,
    tell: (value) => (typeof value === 'boolean' ? (value ? yes : no) : String(value)),
  };
}

/** The purpose of a die, as in "the hit roll". */
export function tellPurpose(fight: Fight, purpose: string): string {
  return engineHas(fight, 'game-words') ? spaced(purpose) : purpose;
}

function spaced(name: string): string {
  return name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
