import type { Data } from '#engine';
import { createContext, use } from 'react';

/** A change as staff ask for it. */
export type DraftChange =
  | { readonly type: 'void' | 'correct' | 'retract'; readonly action: number }
  | ({ readonly type: 'amend'; readonly action: number } & Data)
  | { readonly type: 'amend-sheet'; readonly combatant: string; readonly sheet: Data }
  | { readonly type: 'declare'; readonly winner: string | null }
  | { readonly type: 'reverse'; readonly ruling: string }
  | { readonly type: 'annul' | 'resume' };

/** The ruling that is being put together. */
export interface Draft {
  readonly changes: readonly DraftChange[];
  /** It takes the place of any change with the same subject. */
  readonly add: (change: DraftChange) => void;
  readonly drop: (change: DraftChange) => void;
}

export const DraftContext = createContext<Draft | undefined>(undefined);

/** Undefined for someone who may not rule on this fight. */
export const useDraft = () => use(DraftContext);

export function subjectOf(change: DraftChange): string {
  if ('action' in change) return `action ${change.action}`;
  if (change.type === 'amend-sheet') return `sheet ${change.combatant}`;
  return change.type === 'reverse' ? `ruling ${change.ruling}` : 'result';
}
