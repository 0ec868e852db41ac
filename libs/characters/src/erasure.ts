import { fold, type HiddenParts } from '#evidence';
import { type Character, characterAggregate } from './character';
import type { CharacterEvent } from './events';

/** What a member wrote to staff along with a sheet. */
export const notesBy = (character: Character | null, member: string) =>
  (character?.sheets ?? []).flatMap(({ version, note, proposed }) =>
    note !== null && proposed.author === member ? { version, note } : [],
  );

export const eraseNotes = (character: Character | null, member: string): CharacterEvent[] =>
  notesBy(character, member).map(({ version }) => ({ type: 'NoteHidden', data: { version } }));

export const hiddenPartsOfCharacter: HiddenParts<CharacterEvent> = (events) => {
  const sheets = fold(characterAggregate, events)?.sheets ?? [];
  const isBare = (number: number) => sheets.some(({ version, note }) => version === number && note === null);
  return ({ type, data }) => (type === 'SheetProposed' && isBare(data.version) ? [{ path: ['note'] }] : []);
};
