import type { Combatant, Data, Values } from '#engine';
import { plainWords } from '../../scene/names';
import type { Roll } from '../../transcript';
import type { ClaimWording } from '../claims';

/** A roll, and what surrounds it. */
export interface Turn {
  actor: Combatant;
  target: Combatant | undefined;
  roll: Roll;
  /** The roll's label and the actor's posts around it. */
  words: string;
  /** Whether an attack waits for this actor's answer. */
  isAwaited: boolean;
  /** The fighters whom a text names. */
  namedIn(text: string): string[];
}

/** Some of an action's fields, which a post may or may not settle. */
export interface Choice {
  /** Completes "The log does not say ...". */
  about: string;
  /** Every way to fill the fields, the most usual first. */
  options: Data[];
  /** Those that the words point to. */
  cued: Data[];
}

/** How one game's players write. The rules themselves stay in the ruleset. */
export interface GameReader {
  claims: readonly ClaimWording[];
  /** The type of action that the words call for, where that is not the one that the order of play expects. */
  typeOf?(turn: Turn): string | undefined;
  choices?(type: string, turn: Turn): Choice[];
  /** What the action's dice are for, in the order in which they are rolled. By default, as the ruleset lists them. */
  purposes?(type: string, fields: Data): string[] | undefined;
  /** Drops what only looks like a claim, given the others and the die. */
  sift?(claims: Values, face: number | undefined): Values;
}

/** A choice of one field, whose values each have their telling words. */
export function choiceByWords(field: string, about: string, cues: Record<string, RegExp>, words: string): Choice {
  const options = Object.keys(cues).map((value) => ({ [field]: value }));
  // The value's own name in brackets outranks any prose: "(ranged)".
  const tagged = Object.keys(cues).map((value) => new RegExp(`[[(][^[\\]()]{0,80}\\b${value}\\b`, 'i'));
  const by = (patterns: RegExp[]) => options.filter((_, index) => patterns[index]?.test(words));
  return { about, options, cued: by(tagged).length > 0 ? by(tagged) : by(Object.values(cues)) };
}

/** Whether the roll's label, or something in brackets, begins with this name: "[Sweep]", "(advantage: high ground)". */
export function isTagged({ roll, words }: Turn, name: string): boolean {
  const tags = [roll.label ?? '', ...(words.match(/(?<=[[(])[^[\]()]{1,40}/g) ?? [])];
  return tags.some((tag) => `${plainWords(tag)} `.startsWith(`${plainWords(name)} `));
}
