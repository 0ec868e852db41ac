import type { Change, State } from '#engine';
import { nameIn, sideIn } from '../fight/outcome';
import { labelOf } from '../lib/words';
import type { DraftChange } from './draft';

export function changeInWords(change: Change | DraftChange, state: State): string {
  switch (change.type) {
    case 'amend-sheet':
      return `Amend ${nameIn(state, change.combatant)}'s sheet`;
    case 'declare':
      return change.winner === null ? 'Declare a draw' : `Declare a win for ${sideIn(state, change.winner)}`;
    case 'answer':
      return 'Settle a doubt';
    case 'annul':
      return 'Annul the fight';
    case 'resume':
      return 'Resume play';
    case 'reverse':
      return `Reverse ruling ${change.ruling}`;
    default:
      return `${labelOf(change.type)} action ${change.action}`;
  }
}
