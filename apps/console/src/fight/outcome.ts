import { entryOf, type Outcome, type State } from '#engine';
import { sideLabel } from '../lib/sides';

export const LEFT_OPEN = 'Left open by a ruling';

export const nameIn = (state: State, id: string) => entryOf(state.combatants, id)?.name ?? id;

export const sideIn = (state: State, side: string) =>
  sideLabel(
    Object.entries(state.combatants).map(([id, one]) => ({ ...one, id })),
    side,
  );

/** `state` supplies the names. */
export function outcomeInWords(state: State, { winner, draw, annulled, undeterminedFrom }: Outcome = state): string {
  if (winner !== null) return `Won by ${sideIn(state, winner)}`;
  if (draw) return 'A draw';
  if (annulled) return 'Annulled';
  return undeterminedFrom === undefined ? 'Unfinished' : `Undetermined from action ${undeterminedFrom}`;
}

/** A combatant keeps one colour everywhere: that of their place in the cast. */
export const colourAt = (place: number) => `var(--series-${Math.max(0, place) % 6})`;
