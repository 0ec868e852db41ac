import { unaccented } from '#engine';

/** A name as people vary it: `Odo_Brack|away`, `odo.brack` and `OdoBrack` are all `odo brack`. */
export function plainName(name: string): string {
  return (
    plainWords(name.replace(/(?<=.)(?:\||\s?[[(]).{0,100}$| Resident$/, '').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')) ||
    name
  );
}

export function plainWords(text: string): string {
  return unaccented(text)
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

/** Where a word or phrase first stands in a text, whole and in any letter case; -1 if it does not. */
export function positionOf(phrase: string, text: string): number {
  const words = plainWords(phrase);
  return words === '' ? -1 : ` ${plainWords(text)} `.indexOf(` ${words} `);
}

export const mentions = (text: string, phrase: string): boolean => positionOf(phrase, text) !== -1;
