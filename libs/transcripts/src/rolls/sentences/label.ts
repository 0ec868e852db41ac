import { piece, type Cursor } from './cursor';

/** Two skills, which is how a game of pools names its dice: "Body + Melee". */
export const SKILLS = String.raw`\p{L}{3,14} ?\+ ?\p{L}{3,16}(?:-\p{L}{2,12})?`;
const HAS_SKILLS = new RegExp(SKILLS, 'u');

const PURPOSE = piece(
  String.raw` (?:for|to|on) (?:(?:the|my|his|her|their|an?) )?(?<label>${SKILLS}|(?!and\b)\p{L}[\p{L}'’_-]{1,24}(?: (?!and\b|then\b|so\b|but\b|vs\b|which\b|against\b|need|roll)\p{L}[\p{L}'’-]{1,24}){0,3})`,
);
const COMMENT = piece(
  String.raw`[.!]? {0,2}(?:\((?<round>\p{L}[^()\d]{1,40})\)|\[(?<square>\p{L}[^[\]\d]{1,40})\]|(?:#|reason:) ?(?<hash>\p{L}[\p{L}\d +'’-]{0,40})|(?:\||--) (?<last>\p{L}[\p{L} +'’-]{1,24})$)`,
);
/** What stands by a roll in brackets is its outcome or its target as often as its label. */
const OUTCOME = /^(?:a )?(?:hit|miss|success|fail|crit|botch|pass)\w{0,5}[!.]{0,3}$|\d\d|%|\d (?:dice|succ)|^\P{L}*$/iu;

export const namesSkills = (text: string): boolean => HAS_SKILLS.test(text);

/** Joins the words and asides that came before a result with those that follow it. */
export function takeLabel(cursor: Cursor, words: readonly string[], asides: readonly string[]): string | undefined {
  const before = words
    .join(' ')
    .replace(/^(?:for|to|on) (?:the )?/i, '')
    .replace(/ (?:and|with|on|using)$/i, '');
  const purpose = cursor.take(PURPOSE)?.groups?.label?.replace(/^(?:roll|dic?e)$/i, '');
  const { round, square, hash, last } = cursor.take(COMMENT)?.groups ?? {};
  const comments = [...asides, round, square, hash, last].filter((text) => text && !OUTCOME.test(text));
  return [before, purpose, ...comments].filter(Boolean).join(' ').trim() || undefined;
}

/** With no dice named, "rolls to dodge: 45" is a roll and "rolls to his feet: 3" is not. */
export function isPurpose(words: readonly string[]): boolean {
  const text = words.join(' ');
  if (/\b(?:need(?:s|ed)?|target|chance|beat|under|bonus|modifier|required|left|order)$/i.test(text)) return false;
  if (/^for /i.test(text)) return true;
  const isMotion =
    /^(?:to )?(?:the|an?|his|her|their|its|my|over|away|aside|back|off|on|onto|in|into|out|up|down|under|with|across|clear|past|through|forward)\b/i;
  return !isMotion.test(text) && (words.length <= 3 || /^to /i.test(text));
}
