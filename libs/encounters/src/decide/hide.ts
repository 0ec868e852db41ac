import type { Viewer } from '#access';
import { quoted, type Ruleset } from '#engine';
import { Refusal } from '#refusal';
import type { Encounter } from '../encounter';
import type { EncounterDraft, Payload } from '../events/catalogue';
import { hasPost, hasTextOnShow, ownWordsOf } from '../hiding/posts';

/** An action's post, and the words of its own in any other field, such as a guess. */
export function decideHiding(
  encounter: Encounter,
  viewer: Viewer,
  { action: number, reason }: Payload<'PostHidden'>,
  ruleset?: Ruleset,
): EncounterDraft[] {
  viewer.requireJudge('hide a post');
  const { history } = encounter;
  const action = history.steps[number - 1]?.action;
  if (!action) throw new Refusal('invalid', `There is no action ${number}.`, { field: 'action' });
  const own = ownWordsOf(history, number, ruleset);
  if (!hasPost(action) && own.length === 0) {
    throw new Refusal('invalid', `Action ${number} has no text to hide.`, { field: 'action' });
  }
  if (encounter.hiddenPosts.has(number) && !hasTextOnShow(encounter, number, ruleset)) return [];
  const words = own.length > 0 ? own.map(({ path }) => path) : undefined;
  return [{ type: 'PostHidden', data: { action: number, reason, words }, detach: [['reason']] }];
}

export function decideHidingSeed(encounter: Encounter, viewer: Viewer, data: Payload<'SeedHidden'>): EncounterDraft[] {
  viewer.requireJudge("hide a seed's words");
  const seeds = encounter.dice.seedsOf(data.side);
  if (seeds.length === 0) {
    throw new Refusal('invalid', `The side ${quoted(data.side)} has added no seed.`, { field: 'side' });
  }
  const hidden = seeds.every((seed) => encounter.hiddenSeeds.has(seed));
  return hidden ? [] : [{ type: 'SeedHidden', data, detach: [['reason']] }];
}

/** For a line that is no action's, such as out-of-character chatter. With no `file`, it is that line of every file. */
export function decideHidingLine(encounter: Encounter, viewer: Viewer, data: Payload<'LineHidden'>): EncounterDraft[] {
  viewer.requireJudge('hide a line');
  const kept = [...encounter.lines, ...encounter.copies.flatMap(({ lines }) => lines)];
  if (!kept.some(({ file, line }) => line === data.line && (data.file ?? file) === file)) {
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
