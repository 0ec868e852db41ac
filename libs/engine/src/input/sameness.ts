/*
 * The one rule for names that people choose. Names that look the same are the same. Names that differ only in
 * accents, spaces and small marks are near: a search finds one by the other, and an import asks.
 */

const ASCII = /^[ -~\n]*$/;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const APOSTROPHES = /[`´ʹʻʼʽ‘’‚‛′ꞌ]/g;

function substituting(pairs: string): (text: string) => string {
  const table = new Map(pairs.split(' ').map((pair) => [pair.charAt(0), pair.slice(1)]));
  const letters = new RegExp(`[${[...table.keys()].join('')}]`, 'g');
  return (text) => text.replace(letters, (letter) => table.get(letter) ?? letter);
}

/** Cyrillic, then Greek, letters that pass for Latin ones, at least as capitals. */
const inLatinShapes = substituting(
  'аa вb еe кk мm нh оo рp сc тt уy хx іi јj ѕs αa βb εe ζz ηh ιi κk μm νn οo ρp τt υy χx ςσ',
);

/** Letters that Unicode does not take apart into a plain one and a mark. */
const withoutStrokes = substituting('øo łl đd ðd ħh ıi ŧt æae œoe ßss þth');

/** In lower case and taken apart, with one kind of apostrophe, quotation mark and dash, and nothing unseen. */
function levelled(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase().replaceAll('`', "'");
  return text
    .replace(INVISIBLE, '')
    .replace(APOSTROPHES, "'")
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[“”„‟]/g, '"')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\u2800/g, ' ');
}

/** Only the accents of alphabets: in other scripts a mark is a vowel, or makes another letter. */
const withoutAccents = (text: string): string => withoutStrokes(text.replace(/[\u0300-\u036f]/g, '')).normalize('NFC');

/** Equal for names that look the same, in any letter case. */
export function lookOf(name: string): string {
  return inLatinShapes(levelled(name)).replace(/\s+/g, ' ').trim();
}

export const looksSame = (a: string, b: string): boolean => a === b || lookOf(a) === lookOf(b);

/** As it is typed on a plain keyboard: Søren is `soren`. Each script keeps its own letters, and so their order. */
export function unaccented(text: string): string {
  return ASCII.test(text) ? levelled(text) : withoutAccents(levelled(text));
}

/** The form in which text is indexed and sought. */
export function searchable(text: string): string {
  return ASCII.test(text) ? levelled(text) : inLatinShapes(unaccented(text));
}

/** Equal for names that are the same or near: Jo Anne and Joanne, O'Dorn and Odorn, Łucja and Lucja. */
export function outlineOf(name: string): string {
  return searchable(name).replace(/[\s_'-]|\.(?!\d)/g, '') || lookOf(name);
}

export const isNear = (a: string, b: string): boolean => outlineOf(a) === outlineOf(b);

export const isVisible = (name: string): boolean => /[^\s\p{M}\p{Cc}\p{Cf}]/u.test(levelled(name));

export const NOT_VISIBLE = 'A name needs at least one character that can be seen.';
