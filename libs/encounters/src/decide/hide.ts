import type { Viewer } from '#access';
import { proseOf, quoted } from '#engine';
import { Refusal } from '#refusal';
import type { Encounter } from '../encounter';
import type { EncounterDraft, Payload } from '../events/catalogue';

export function decideHiding(encounter: Encounter, viewer: Viewer, data: Payload<'PostHidden'>): EncounterDraft[] {
  viewer.requireJudge('hide a post');
  const action = encounter.history.steps[data.action - 1]?.action;
  if (!action) throw new Refusal('invalid', `There is no action ${data.action}.`, { field: 'action' });
  if (Object.keys(proseOf(action)).length === 0 && !action.source) {
    throw new Refusal('invalid', `Action ${data.action} has no text to hide.`, { field: 'action' });
  }
  return encounter.hiddenPosts.has(data.action) ? [] : [{ type: 'PostHidden', data, detach: [['reason']] }];
}

/** For a line that is no action's, such as out-of-character chatter. With no `file`, it is that line of every file. */
export function decideHidingLine(encounter: Encounter, viewer: Viewer, data: Payload<'LineHidden'>): EncounterDraft[] {
  viewer.requireJudge('hide a line');
  if (!encounter.lines.some(({ file, line }) => line === data.line && (data.file ?? file) === file)) {
    throw new Refusal('invalid', 'This fight quotes no such line.', { field: 'line' });
  }
  const hidden = encounter.hiddenLines.some(({ file, line }) => line === data.line && file === data.file);
  return hidden ? [] : [{ type: 'LineHidden', data, detach: [['reason']] }];
}

export function decideHidingTitle(
  encounter: Encounter,
  viewer: Viewer,
  data: Payload<'TitleHidden'>,
): EncounterDraft[] {
  viewer.requireJudge('hide its title');
  return encounter.opened.title === undefined ? [] : [{ type: 'TitleHidden', data, detach: [['reason']] }];
}

export function decideHidingReason(
  encounter: Encounter,
  viewer: Viewer,
  data: Payload<'ReasonHidden'>,
): EncounterDraft[] {
  viewer.requireJudge("hide a ruling's reason");
  if (!encounter.rulings.some(({ ruling }) => ruling.id === data.ruling)) {
    throw new Refusal('invalid', `This fight has no ruling ${quoted(data.ruling)}.`, { field: 'ruling' });
  }
  return encounter.hiddenReasons.has(data.ruling) ? [] : [{ type: 'ReasonHidden', data, detach: [['reason']] }];
}
