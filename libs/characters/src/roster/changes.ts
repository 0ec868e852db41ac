import { type Data, differencesBetween, sameData } from '#engine';
import { type Character, sheetAt, wholeSheet } from '../character';
import type { Registration } from '../decide';
import type { RosterChange } from '../view.types';

export function registrationOf(character: Character): Registration {
  const { name, ruleset, owner, faction } = character;
  const approved = sheetAt(character);
  const sheet: Data = approved ? wholeSheet(approved) : {};
  return { name, ruleset, owner, faction, sheet };
}

/** What a row would change, field by field. */
export function changesTo(
  character: Character,
  wanted: Registration,
  nameOf: (member: string) => string,
): RosterChange[] {
  const [{ sheet, ...profile }, { sheet: wantedSheet, ...wantedProfile }] = [registrationOf(character), wanted];
  const earlier = character.sheets
    .filter(({ status }) => status === 'approved')
    .flatMap((version) => differencesBetween(sheet, wholeSheet(version)));
  return [
    ...differencesBetween(profile, wantedProfile).map(({ path, before, after }) => {
      const shown = (value: unknown) => (path[0] === 'owner' && typeof value === 'string' ? nameOf(value) : value);
      return { field: path.join('.'), before: shown(before), after: shown(after), reverts: false };
    }),
    ...differencesBetween(sheet, wantedSheet).map((difference) => {
      const { path, before = null, after = null } = difference;
      return { field: path.join('.'), before, after, reverts: earlier.some((other) => sameData(other, difference)) };
    }),
  ];
}
