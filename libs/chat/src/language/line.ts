import { folded, LIMITS } from '#engine';
import { Refusal } from '#refusal';

/** What follows a command's name: `bo aim with=melee -- Ash lunges.` */
export interface Line {
  /** A "quotation" is one word. */
  readonly words: readonly string[];
  readonly fields: ReadonlyMap<string, string>;
  /** What follows two dashes, just as it was typed. */
  readonly prose?: string | undefined;
}

const MOST_CHARACTERS = LIMITS.postCharacters;
const MOST_WORDS = 40;

// A phone turns straight quotes into curly ones, and two dashes into a long one.
const TOKEN =
  /\s*(?:(?<dashes>--|[—–])(?:\s+|$)|(?:(?<field>[^\s="“]+)=)?(?:(?<quoted>"(?:[^"\\]|\\.)*"|“[^”]*”)|(?<bare>\S+)))/guy;

export const misread = (message: string) => new Refusal('invalid', message);

export function splitVerb(text: string): [verb: string, rest: string] {
  if (text.length > MOST_CHARACTERS)
    throw new Refusal('too-large', `A command has up to ${MOST_CHARACTERS} characters.`);
  const [verb = ''] = text.trim().split(/\s/, 1);
  return [verb.toLowerCase(), text.trim().slice(verb.length)];
}

/** With `beforeProse`, whatever is not one of those fields starts the prose, so that a post needs no dashes. */
export function readLine(text: string, beforeProse?: readonly string[]): Line {
  const words: string[] = [];
  const fields = new Map<string, string>();
  for (const { 0: token, index, groups: { dashes, field, quoted, bare = '' } = {} } of text.matchAll(TOKEN)) {
    if (dashes) return { words, fields, prose: text.slice(index + token.length).trim() || undefined };
    if (beforeProse && !beforeProse.includes(folded(field ?? ''))) {
      return { words, fields, prose: text.slice(index).trim() };
    }
    const value = quoted === undefined ? bare : quoted.slice(1, -1).replace(/\\(["\\])/g, '$1');
    if (field === undefined) words.push(value);
    else fields.set(field, value);
    if (words.length + fields.size > MOST_WORDS) {
      throw misread('That is too many words for a command. Put two dashes before your post.');
    }
  }
  return { words, fields };
}

/** Takes some fields out of a line, however their names were typed. */
export function withFields<Name extends string>(line: Line, ...names: Name[]): [Partial<Record<Name, string>>, Line] {
  const [taken, fields] = [{} as Partial<Record<Name, string>>, new Map(line.fields)];
  for (const [typed, value] of line.fields) {
    const name = names.find((each) => each === folded(typed));
    if (name === undefined) continue;
    taken[name] = value;
    fields.delete(typed);
  }
  return [taken, { ...line, fields }];
}

/** A value as `readLine` reads it back. */
export const written = (value: string): string => (/^[^\s"“=]+$/.test(value) ? value : JSON.stringify(value));

/** Names with commas between them. */
export const listIn = (words: readonly string[]): string[] =>
  words
    .join(' ')
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
