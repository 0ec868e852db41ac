import { notesOf, type Stage } from '#engine';
import type { Fighter, Imarel } from './game';

/** Something that a wound or a partial hit can point to. */
export interface Blow {
  readonly action: number;
  /** Absent for a failed dodge or check. */
  readonly by?: string;
  /** An area attack that missed, and that no GM has made a partial hit. */
  readonly missed?: true;
}

/** What the rules remember about a combatant. */
interface Notes {
  /** The latest blows against them, oldest first. */
  blows: readonly Blow[];
  /** What their last post gave, while that differs from the sheet. */
  taggedArmor: number;
  taggedAttacks: { readonly round: number; readonly attacks: number };
  /** A positive rating has been warned of. */
  'warned:armorRating': true;
  'warned:mysticDefense': true;
}

export const { recall, remember } = notesOf<Notes>();

/** A wound follows its blow closely. Keeping every blow would make each hit of a long fight dearer than the last. */
export const BLOWS_KEPT = 8;

export function rememberBlow(stage: Stage<Imarel>, target: Fighter, blow: Blow): void {
  const earlier = recall(stage.who(target), 'blows') ?? [];
  remember(stage, target, 'blows', [...earlier.slice(1 - BLOWS_KEPT), blow]);
}
