const LONGEST_NAME = 100;

/** Nothing marks where the name ends in an emote, so it is matched against those who have been seen to speak. */
export function leadingName(text: string, known: ReadonlySet<string>): string | undefined {
  for (let end = Math.min(text.length, LONGEST_NAME); end > 0; end--) {
    const isBoundary = end === text.length || ` :'’,`.includes(text.charAt(end));
    if (isBoundary && known.has(text.slice(0, end))) return text.slice(0, end);
  }
  return undefined;
}

/** Text wholly between asterisks or underscores is how players emote where there is no command for it. */
export function sayOrEmote(text: string): { kind: 'say' | 'emote'; text: string } {
  const mark = text.charAt(0);
  const inner = text.slice(1, -1);
  const isWrapped = (mark === '*' || mark === '_') && text.endsWith(mark) && inner !== '' && !inner.includes(mark);
  return isWrapped ? { kind: 'emote', text: inner } : { kind: 'say', text };
}

/** A notice can hold a colon too: `hobb, quitting. (Link lost: 90 seconds)`. */
export function couldBeAName(text: string): boolean {
  const count = (mark: string) => text.split(mark).length;
  const bare = text.replace(/\([^()]{0,64}\)/g, '');
  const isBalanced = count('(') === count(')') && count('[') === count(']') && count('"') % 2 === 1;
  return isBalanced && bare.split(' ').length <= 7 && !/, \p{Ll}|\p{Ll}{4}[.!?] \S/u.test(bare);
}

const PROPER_NAME = String.raw`\p{Lu}[\p{L}\d_'’-]{1,30}(?: (?:(?:of|the|de|van|von) ){0,2}\p{Lu}[\p{L}\d_'’-]{1,30}){0,3}`;
const INTRODUCED = new RegExp(
  String.raw`^(?:\[[^\]]{1,30}\] ){0,3}(${PROPER_NAME})(?:/\w{2,16})? (?:roll(?:ed|s) |(?:says|shouts|whispers|yells|asks|mutters|exclaims)[:,]? ["“])`,
  'u',
);
const OPENING_NAME = new RegExp(String.raw`^(${PROPER_NAME})(?= \p{Ll}{2,20}s\b)`, 'u');
const NO_NAME = /^(?:The|An?|This|That|It|He|She|They|You|Your|Server|Everyone|Someone)\b/;

/** Someone who never plainly speaks is still named where they roll, or are quoted. */
export const introducedName = (text: string): string | undefined => named(INTRODUCED, text);

/** The name in "Kit draws", with nothing but capitals and a verb to go by. */
export const openingName = (text: string): string | undefined => named(OPENING_NAME, text);

function named(pattern: RegExp, text: string): string | undefined {
  const name = pattern.exec(text)?.[1]?.replace(/['’]s$/, '');
  return name === undefined || NO_NAME.test(name) ? undefined : name;
}

/** The values that occur more than once. */
export function repeated(values: readonly string[]): string[] {
  const seen = new Set<string>();
  return [...new Set(values.filter((value) => seen.has(value) || !seen.add(value)))];
}

const TAGS = /^(?:[[(【][^[\]()【】]{1,30}[\])】] ?){1,4}(?=[^\s:])/;

/** Without the channel and rank that a server puts before a name. */
export const withoutTags = (text: string): string => text.replace(TAGS, '');

/** What a dice plugin says is the game's, whoever it names first. */
export const DICE_TAG =
  /^(?:\[[^\]]{1,30}\] ?){0,3}(?:\[[^\]]{0,12}(?:dice|roll)[^\]]{0,12}\](?!:)|(?:dice|rolls?) ?[»>|]|🎲)/iu;
