import type { Counts } from '../data';
import type { Combatant, Fight } from '../fight/fight';
import { notesOf } from '../rules/notes';
import type { Stage } from '../rules/table';
import type { Finding } from './step';

/** A turn that is played while another combatant holds the turn. It stays open until its owner's next one starts. */
export interface Aside {
  /** How many of its owner's turns had begun. */
  readonly turn: number;
  readonly spent: Counts;
  /**
   * - `early`: their turn of this round, before its place.
   * - `stray`: out of place in any other way: next round's, an extra one or a lost one.
   * - `unfinished`: it had no main action yet when the next combatant went.
   * - `trailing`: it had its main action, and only a stray turn has closed it.
   * - `newcomer`: that of someone who joined between two rounds.
   */
  readonly kind: 'early' | 'stray' | 'unfinished' | 'trailing' | 'newcomer';
  /** Who went next, and so was early if an unfinished turn turns out to have a main action. */
  readonly cutIn?: { readonly by: string; readonly action: number };
}

/** What the engine remembers of how a table keeps its order. A number of a turn counts that combatant's own. */
interface Notes {
  // Of a combatant.
  /** A turn in which they have done something that takes no slot. */
  'core:begun': number;
  /** A turn that they may use or let go by. */
  'core:spare': number;
  'core:aside': Aside;
  /** Under a ruling or by the rules: a turn that was early, with all that it holds. */
  'core:void': { readonly turn: number; readonly because: Finding };
  /** They were passed over, and have been silent since. */
  'core:absent': true;
  /** Those whom they last went ahead of. `unproven` is the action that did, if it may yet be part of an earlier slip. */
  'core:ahead': { readonly of: readonly string[]; readonly unproven?: number };
  /** How many attacks have landed on them for want of a defence that may still be posted. */
  'core:undefended': number;

  // Of the fight.
  /** Those who have posted since the order last moved on. */
  'core:posted': readonly string[];
  /** Those whose turns have ended as passes without their saying so, since the last main action. */
  'core:passed': readonly string[];
  /** Latecomers who have rolled initiative since anyone acted in a turn. */
  'core:rolled-late': readonly string[];
  /** The last turn that was played, when it was out of its place, and those whom it kept waiting. */
  'core:stray': { readonly by: string; readonly over: readonly string[] };
  /** Play has gone on without initiative: who went first, and in which round. */
  'core:unrolled': { readonly first: string; readonly round: number };
  /** Those whose place in the order is yet to be shown by play. */
  'core:unplaced': readonly string[];
  /** Where play stopped, and whose leaving stopped it. */
  'core:ending': Pick<Fight, 'turn' | 'awaiting'> & { readonly by: readonly string[] };
  /** The last action that was closing up. */
  'core:closing': number;
}

export const { recall, remember } = notesOf<Notes>();

/** Whether they have done anything in their present turn. */
export function hasBegun(one: Combatant): boolean {
  return one.acted || Object.keys(one.spent).length > 0 || (one.gone && recall(one, 'core:begun') === one.turns);
}

export function asideOf(one: Combatant): Aside | undefined {
  const aside = recall(one, 'core:aside');
  return aside?.turn === one.turns ? aside : undefined;
}

export function hasSpareTurnComing(one: Combatant): boolean {
  return recall(one, 'core:spare') === one.turns + 1;
}

export function hasPosted(fight: Fight, { id }: Combatant): boolean {
  return recall(fight, 'core:posted')?.includes(id) ?? false;
}

/** Whether the order could move on past them, were it a record: they have begun their turn, posted, or need not go. */
export function mayBePassed(fight: Fight, one: Combatant): boolean {
  const isSpare = one.gone ? recall(one, 'core:spare') === one.turns : hasSpareTurnComing(one);
  return hasBegun(one) || hasPosted(fight, one) || isSpare || recall(one, 'core:absent') === true;
}

/** A newly rolled order owes nothing to how the last was kept. */
export function forgetTheOldOrder(stage: Stage): void {
  for (const note of ['core:unrolled', 'core:unplaced', 'core:stray', 'core:passed', 'core:rolled-late'] as const)
    remember(stage, null, note, null);
  for (const one of stage.fight.combatants) {
    for (const note of ['core:aside', 'core:ahead', 'core:spare', 'core:void', 'core:absent'] as const)
      remember(stage, one, note, null);
  }
}
