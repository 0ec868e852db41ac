import { lookOf, sameData } from '#engine';
import { type Aggregate, fold, type Happened, type HiddenParts, partsOf } from '#evidence';
import { Refusal } from '#refusal';
import { compileTemplate, type RememberedMatch } from '#transcripts';
import { requireAsSeen, type Seen } from './stale';

export const IMPORT_SETTINGS_STREAM = 'imports';

type ImportSettingsEvent =
  | Happened<'RollTemplatesSet', { templates: string[] }>
  | Happened<'SpeakerMatched', RememberedMatch>
  | Happened<'SpeakerForgotten', { speaker: string }>;

/** What the community has taught the importer: its own roll wordings, and who its speakers are. */
export interface ImportSettingsState {
  templates: string[];
  /** By the look of the speaker's name. */
  readonly speakers: Map<string, RememberedMatch>;
}

export const importSettingsAggregate: Aggregate<ImportSettingsState, ImportSettingsEvent> = {
  initial: () => ({ templates: [], speakers: new Map() }),
  evolve(state, event) {
    if (event.type === 'RollTemplatesSet') state.templates = event.data.templates;
    // A backup may have left out a speaker who was forgotten later.
    else if (!Object.hasOwn(event.data, 'speaker')) return state;
    else if (event.type === 'SpeakerMatched') state.speakers.set(lookOf(event.data.speaker), event.data);
    else state.speakers.delete(lookOf(event.data.speaker));
    return state;
  },
};

export function setTemplates(before: ImportSettingsState, templates: string[], seen: Seen): ImportSettingsEvent[] {
  requireAsSeen({ templates: before.templates }, seen);
  for (const template of templates) compileTemplate(template);
  return sameData(before.templates, templates) ? [] : [{ type: 'RollTemplatesSet', data: { templates } }];
}

/** Today's bystander may fight tomorrow, so that role only undoes an earlier match. */
export function rememberSpeaker(state: ImportSettingsState, match: RememberedMatch): ImportSettingsEvent[] {
  const known = state.speakers.get(lookOf(match.speaker));
  if (match.role === 'bystander') return known ? forgetSpeaker(state, match.speaker) : [];
  return sameData(known, match) ? [] : [{ type: 'SpeakerMatched', data: match, detach: [['speaker']] }];
}

export function forgetSpeaker({ speakers }: ImportSettingsState, speaker: string): ImportSettingsEvent[] {
  if (!speakers.has(lookOf(speaker))) throw new Refusal('not-found', 'No match is remembered for that speaker.');
  return [{ type: 'SpeakerForgotten', data: { speaker }, detach: [['speaker']] }];
}

/** The remembered speakers who have one of these looks, or play one of these characters. */
export const speakersFor = (
  { speakers }: ImportSettingsState,
  { names, characters }: Readonly<Record<'names' | 'characters', ReadonlySet<string>>>,
): string[] =>
  [...speakers].flatMap(([look, { speaker, character = '' }]) =>
    names.has(look) || characters.has(character) ? speaker : [],
  );

export const hiddenPartsOfImportSettings: HiddenParts<ImportSettingsEvent> = (events) => {
  const { speakers } = fold(importSettingsAggregate, events);
  return (event) => ('speaker' in event.data && !speakers.has(lookOf(event.data.speaker)) ? partsOf(event) : []);
};
