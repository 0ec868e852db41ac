import { entryOf, type Data } from '../data';
import type { Stage, Who } from './table';

/**
 * Gives a game typed access to what its rules remember about a combatant or the fight.
 * Notes are stored, so no name in `Notes` may ever change its meaning.
 */
export function notesOf<Notes>() {
  return {
    // The cast is safe because only `remember` writes these notes.
    recall: <Name extends keyof Notes & string>(about: { readonly notes: Data }, name: Name) =>
      entryOf(about.notes, name) as Notes[Name] | undefined,

    /** `who` is null for the fight itself. A null value forgets the note. */
    remember: <Name extends keyof Notes & string>(
      stage: Pick<Stage, 'note'>,
      who: Who | null,
      name: Name,
      value: Notes[Name] | null,
    ) => stage.note(who, name, value),
  };
}
