/**
 * - `prose`: the story, in which most words are colour.
 * - `speech`: what a character says aloud.
 * - `aside`: out of character, and marked so.
 * - `plain`: unmarked, but terse or numbered as table talk is.
 */
export type Register = 'prose' | 'speech' | 'aside' | 'plain';

export interface Utterance {
  readonly text: string;
  readonly register: Register;
}

const MARKED =
  /(?<aside>^[^[(]{0,80}\]|\(\(.*?(?:\)\)+|$)|\[.*?(?:\]+|$)|\{.*?(?:\}+|$)|\(.*?(?:\)|$)|(?<!:)\/\/.*$|\bOOC\b.*$|^-# .*$|\|\|.*?\|\||`.*?`)|(?<speech>["“].*?(?:["”]|$))|(?<prose>(?<![*\w])[*_](?![*\d\s_])[^*]{2,}?[*_](?![*\w]))/giu;
const SENTENCE_END = /(?<!\b(?:vs|v|mr|mrs|dr|st|approx)\.)(?<=[.!?…])\s+/iu;
const THIRD_PERSON = /^(?:he|she|they|his|her|their|the|an?|with|then|and|but|as|from|in|for|it)\b/i;
const TERSE_WORDS = 4;
const TERSE_ROW = 80;
const TERSE_MESSAGE = 140;

export interface Row {
  readonly text: string;
  readonly isEmote: boolean;
  /** The length of its whole message. */
  readonly messageLength: number;
}

/** A row of a post, sentence by sentence. `opensWithAName` tells of a sentence whether a fighter is its first word. */
export function utterancesOf(row: Row, opensWithAName: (sentence: string) => boolean): Utterance[] {
  const utterances: Utterance[] = [];
  const add = (part: string, register?: Register) => {
    for (const text of part.split(SENTENCE_END).filter((each) => /[\p{L}\d]/u.test(each))) {
      utterances.push({ text: text.trim(), register: register ?? unmarked(text.trim(), row, opensWithAName) });
    }
  };
  let done = 0;
  for (const { 0: part, index, groups = {} } of row.text.matchAll(MARKED)) {
    add(row.text.slice(done, index));
    if (groups.aside) add(part.replace(/^\W{0,3}OOC\b/i, ''), 'aside');
    else if (groups.speech) add(part, 'speech');
    else
      for (const inner of utterancesOf({ ...row, text: part.slice(1, -1), isEmote: true }, opensWithAName))
        utterances.push(inner);
    done = index + part.length;
  }
  add(row.text.slice(done));
  return utterances;
}

function unmarked(
  text: string,
  { text: row, isEmote, messageLength }: Row,
  opensWithAName: (text: string) => boolean,
): Register {
  const words = text.split(/\s+/).length;
  if (/\d/.test(text)) return isEmote && words > 2 * TERSE_WORDS ? 'prose' : 'plain';
  if (isEmote) return 'prose';
  if (/^s?he\b/i.test(text) || (words > 2 && opensWithAName(text))) return 'prose';
  // A bracket may cut the numbers off from the start of a line of sums.
  const isOfSums =
    row.length <= TERSE_ROW && /\d[^)\]]*$/.test(row) && !/[.!?…]$/.test(text) && !THIRD_PERSON.test(text);
  if (words <= TERSE_WORDS || isOfSums) return 'plain';
  return messageLength > TERSE_MESSAGE || THIRD_PERSON.test(text) ? 'prose' : 'plain';
}

export const isTableTalk = (register: Register): boolean => register === 'aside' || register === 'plain';
