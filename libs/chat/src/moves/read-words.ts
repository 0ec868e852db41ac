import { closest, distance } from 'fastest-levenshtein';
import { BETWEEN_FIGHTS, type Data, type Fight, inQuotes, sameName, spelledAs, suggestion } from '#engine';
import { type Line, misread, written } from '../language/line';
import { anyOf } from '../names';
import { type Field, fieldNamed, fighterFor, isNumber, namesAFighter, valueFor } from './shapes';

const LONGEST_NAME = 6;
const DASHES = 'Put two dashes before a post.';
const NUMBER = /^[+-]?\d+(\.\d+)?%?$/;
const POINT = /^-?\d+(\.\d+)?,-?\d+(\.\d+)?$/;

export interface Reading {
  readonly fight: Fight;
  readonly fields: readonly Field[];
  /** Ways of making the move. Their values are the names that a player may use: a skill's, an item's. */
  readonly offers: readonly Data[];
  readonly usualWords: (field: Field) => readonly string[];
}

function choicesFor(field: Field, offers: readonly Data[]): string[] {
  const values = [...(field.shape.enum ?? []), ...offers.flatMap((offer) => offer[field.name])];
  return namesAFighter(field) ? [] : [...new Set(values.filter((value) => typeof value === 'string'))];
}

function meaningOf(phrase: string, open: readonly Field[], { fight, offers }: Reading): [Field, unknown] | undefined {
  const numeric = open.filter(isNumber);
  const isUsual = (field: Field) => field.required || offers.some((offer) => field.name in offer);
  const ways: ((field: Field) => unknown)[] = [
    (field) => (namesAFighter(field) ? fighterFor(field, fight, phrase.replace(/,$/, '')) : undefined),
    // A list of one's own words, such as guesses, is taken whole from whatever is left over.
    (field) =>
      field.required && field.isList && !field.shape.enum
        ? undefined
        : spelledAs(choicesFor(field, offers), phrase, BETWEEN_FIGHTS),
    (field) => (field.shape.type === 'boolean' && sameName(field.name, phrase)) || undefined,
    (field) => (field.shape.format === 'point' && POINT.test(phrase) ? phrase.split(',') : undefined),
    (field) => (NUMBER.test(phrase) && field === numeric.find(isUsual) ? phrase : undefined),
  ];
  for (const way of ways) {
    for (const field of open) {
      const value = way(field);
      if (value !== undefined) return [field, value];
    }
  }
  return undefined;
}

/** The fields that a line gives. A word that fits none is refused, never guessed at: a move cannot be taken back. */
export function readWords({ words, fields: typedFields }: Line, reading: Reading): Map<string, unknown> {
  const { fight, fields, offers } = reading;
  const given = new Map<string, unknown>();
  const valueOf = (field: Field, text: string) =>
    (!field.isList && spelledAs(choicesFor(field, offers), text, BETWEEN_FIGHTS)) || valueFor(field, fight, text);
  for (const [typed, text] of typedFields) {
    const field = fieldNamed(fields, typed);
    given.set(field?.name ?? typed, field ? valueOf(field, text) : text);
  }

  const open = () => fields.filter(({ name, isList }) => isList || !given.has(name));
  /** Gives how many words it took. */
  const take = (rest: readonly string[]): number => {
    for (let count = Math.min(LONGEST_NAME, rest.length); count > 0; count -= 1) {
      const [field, value] = meaningOf(rest.slice(0, count).join(' '), open(), reading) ?? [];
      if (!field) continue;
      given.set(field.name, field.isList ? [given.get(field.name) ?? [], value].flat() : value);
      return count;
    }
    const [name = '', value] = rest;
    const field = fieldNamed(open(), name);
    if (!field || value === undefined) return 0;
    given.set(field.name, valueOf(field, value));
    return 2;
  };

  const unknown: string[] = [];
  for (let rest = words; rest.length > 0;) {
    const taken = take(rest);
    if (taken === 0) unknown.push(...rest.slice(0, 1));
    rest = rest.slice(Math.max(taken, 1));
  }
  const [first] = unknown;
  if (first === undefined) return given;

  const numeric = open().filter(isNumber);
  if (NUMBER.test(first)) {
    const ways = anyOf(numeric.map(({ name }) => `${name}=${first}`));
    throw misread(ways ? `Say what ${first} is for: ${ways}.` : `This move has no place for ${first}. ${DASHES}`);
  }
  const missing = fields.filter(({ name, required }) => required && !given.has(name));
  const free = missing.find(({ shape }) => shape.type === 'string' && !shape.enum);
  if (free && !missing.some(namesAFighter)) {
    requireNoSlip(free, unknown.join(' '), reading.usualWords(free));
    return given.set(free.name, valueFor(free, fight, unknown.join(' ')));
  }
  const known = fields.flatMap((field) =>
    namesAFighter(field) ? fight.combatants.map(({ id }) => id) : choicesFor(field, offers),
  );
  const isPost = known.length === 0 || words.includes('-');
  const hints = [!isPost && suggestion([...new Set(known)], first), (isPost || unknown.length > 1) && DASHES];
  throw misread(`I do not know what ${inQuotes(first)} means here. ${hints.filter(Boolean).join(' ')}`);
}

/** Any word will do, but one that is nearly a usual one is more likely a slip than meant. */
function requireNoSlip({ name }: Field, typed: string, usual: readonly string[]): void {
  if (usual.length === 0 || spelledAs(usual, typed) !== undefined) return;
  const word = typed.toLowerCase();
  const nearest = closest(word, usual);
  if (distance(word, nearest) > (word.length > 4 ? 2 : 1)) return;
  throw misread(`Did you mean ${inQuotes(nearest)}? To keep your own word, write ${name}=${written(typed)}`);
}
