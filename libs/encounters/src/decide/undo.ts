import type { Viewer } from '#access';
import type { Change, Ruling, Step } from '#engine';
import { Refusal } from '#refusal';
import type { Encounter } from '../encounter';

/** The last action that stands. A post changes nothing, and so is passed over. */
export function lastStanding({ history: { steps, rulings } }: Encounter): Step | undefined {
  const rejudged = new Map(rulings.flatMap((ruling) => ruling.steps).map((step) => [step.number, step]));
  return steps.findLast((step) => {
    const { standing } = rejudged.get(step.number) ?? step;
    return step.action.type !== 'post' && standing !== 'retracted' && standing !== 'moot';
  });
}

/** A GM does not go back past a decision of staff's. This is how many actions the last one was made on. */
function settledByStaff({ rulings }: Encounter, viewer: Viewer): number {
  return viewer.judges ? 0 : (rulings.findLast(({ undo }) => !undo)?.ruling.after ?? 0);
}

/** What an undo by this viewer would take back now. */
export function nextToUndo(encounter: Encounter, viewer: Viewer): Step | undefined {
  const step = viewer.undoes ? lastStanding(encounter) : undefined;
  return step && step.number > settledByStaff(encounter, viewer) ? step : undefined;
}

/** A ruling that only takes actions back, which is the one kind that a GM may make. */
export function requireUndoable(encounter: Encounter, viewer: Viewer, changes: readonly Change[]): void {
  viewer.requireUndo();
  for (const change of changes) {
    if (change.type !== 'retract')
      throw new Refusal('forbidden', 'A GM may only retract actions. Any other ruling is for staff.');
    if (change.action > settledByStaff(encounter, viewer)) continue;
    const message = `Staff have ruled on this fight since action ${change.action}, so only they may take it back.`;
    throw new Refusal('forbidden', message, { rule: 'undo.ruled' });
  }
}

/** Only staff may leave a fight open. */
export function requirePlayableAfter(undo: Ruling, viewer: Viewer): void {
  if (undo.suspendedFrom === undefined || viewer.judges) return;
  const message = 'That would leave later actions without their dice. Undo those first, from the last one back.';
  throw new Refusal('conflict', message, { rule: 'undo.leaves-open' });
}

/** `expected` is the action that the sender takes to be the last, so that they never undo one that they have not seen. */
export function undoingTheLast(encounter: Encounter, viewer: Viewer, expected?: number): Change[] {
  viewer.requireUndo();
  const action = lastStanding(encounter)?.number;
  if (action === undefined) throw new Refusal('conflict', 'There is no action to undo.', { rule: 'undo.nothing' });
  if (expected !== undefined && expected !== action) {
    const message = `The last action that stands is now action ${action}, not ${expected}. Nothing was undone.`;
    throw new Refusal('conflict', message, { rule: 'undo.moved-on' });
  }
  return [{ type: 'retract', action }];
}
