import { notesOf, type Point } from '#engine';
import type { WeaponName } from './weapons';

export type Item = WeaponName | 'shield';

export interface Fallen {
  readonly weapon: WeaponName;
  readonly at: Point | null;
}

/** What the rules remember about a combatant. */
interface Notes {
  /** What is in their hands, once that has changed. */
  held: readonly Item[];
  thrown: readonly Fallen[];
  /** Weapons that others threw and they picked up, and those of their own that others did. */
  gained: readonly WeaponName[];
  lost: readonly WeaponName[];
  /** The blocks that they have moved this turn, and those whose reach they left. */
  moved: number;
  left: readonly string[];
  /** The turn of their last dash, and how many turns in a row that made. */
  dashed: { readonly turn: number; readonly run: number };
  /** A hit of this turn that a second weapon may follow. */
  landed: true | 'punch';
  sneaked: true;
  /** Of the fight itself: something other than a sneak has been rolled against someone. */
  begun: true;
}

export const { recall, remember } = notesOf<Notes>();
