import type { Database } from 'better-sqlite3';
import { searchable } from '#engine';
import { ACTION_BITS, WORD_TABLES } from './search-index';

export interface Search {
  /** A fight must have one of these tags: they say who may read it. Null lets every fight through. */
  readonly readableAs: readonly string[] | null;
  /** It must have all of these. */
  readonly tags: readonly string[];
  /** As typed: words, and phrases in quotation marks. Each may be in another post. */
  readonly words: string;
  /** By phrase, the tags that stand for it: a fight with one of them counts as having the phrase. */
  readonly standIns?: ReadonlyMap<string, readonly string[]>;
  readonly highestKey: number;
  readonly lowestKey: number;
  readonly limit: number;
}

export interface Found {
  readonly keys: readonly number[];
  /** The key below which to go on, or null at the end. */
  readonly resumeBelow: number | null;
}

/** The highest key of a set that is no higher than this one. */
type Seek = (highest: number) => number;

const NONE = -1;
const POSTS_READ_AHEAD = 32;

/**
 * Filters that are each common but never meet would otherwise walk every fight. The page is cut short instead, and
 * sooner when there are words, which are far slower to seek than tags.
 */
const MOST_MISSES = { byTags: 2000, byWords: 200 };

/** Each is quoted, so that nothing typed is read as FTS5's query language. */
export function phrasesIn(typed: string): string[] {
  const parts =
    searchable(typed)
      .replace(/\p{Cc}/gu, ' ')
      .match(/"[^"]+"|[^\s"]+/g) ?? [];
  return [...new Set(parts)]
    .filter((part) => /[\p{L}\p{N}]/u.test(part))
    .map((part) => `"${part.replaceAll('"', '')}"`);
}

export function searcher(database: Database): (search: Search) => Found {
  const seekAny = database.prepare<[number], number | null>('SELECT max(key) FROM fights WHERE key <= ?').pluck();
  const seekTag = database
    .prepare<[string, number], number | null>('SELECT max(key) FROM fight_tags WHERE tag = ? AND key <= ?')
    .pluck();
  const seekPhrase = WORD_TABLES.map((table) =>
    database
      .prepare<[string, number], number>(
        `SELECT rowid >> ${ACTION_BITS} FROM ${table}
       WHERE ${table} MATCH ? AND rowid < ((? + 1) << ${ACTION_BITS}) ORDER BY rowid DESC LIMIT ${POSTS_READ_AHEAD}`,
      )
      .pluck(),
  );

  return ({ readableAs, tags, words, standIns, ...range }) => {
    const tagged =
      (tag: string): Seek =>
      (highest) =>
        seekTag.get(tag, highest) ?? NONE;
    const saying = (phrase: string) =>
      anyOf([
        ...seekPhrase.map((seek) => readingAhead((highest) => seek.all(phrase, highest))),
        ...(standIns?.get(phrase) ?? []).map(tagged),
      ]);
    const readable: Seek = (highest) =>
      readableAs ? Math.max(...readableAs.map((tag) => tagged(tag)(highest))) : (seekAny.get(highest) ?? NONE);
    const phrases = phrasesIn(words);
    const mostMisses = phrases.length > 0 ? MOST_MISSES.byWords : MOST_MISSES.byTags;
    return leapfrog(readable, [...tags.map(tagged), ...phrases.map(saying)], range, mostMisses);
  };
}

/** The union of some sets. Each is sought again only once the search has passed its last answer. */
function anyOf(sets: readonly Seek[]): Seek {
  const cursors = sets.map((seek) => ({ seek, key: Infinity }));
  return (highest) => {
    for (const cursor of cursors) if (cursor.key > highest) cursor.key = cursor.seek(highest);
    return cursors.reduce((best, { key }) => Math.max(best, key), NONE);
  };
}

/** Opening FTS5's index costs far more than reading on in it. This relies on each seek being no higher than the last. */
function readingAhead(keysFrom: (highest: number) => number[]): Seek {
  let ahead: number[] = [];
  return (highest) => ahead.find((key) => key <= highest) ?? (ahead = keysFrom(highest))[0] ?? NONE;
}

/** Where one set lacks a key, all of them leap to that set's next. A cursor is only ever a key that the asker may read. */
function leapfrog(
  readable: Seek,
  filters: readonly Seek[],
  { highestKey, lowestKey, limit }: Pick<Search, 'highestKey' | 'lowestKey' | 'limit'>,
  mostMisses: number,
): Found {
  const keys: number[] = [];
  let highest = highestKey;
  for (let misses = 0; ;) {
    const candidate = readable(highest);
    if (candidate < lowestKey) return { keys, resumeBelow: null };
    highest = candidate;
    for (const seek of filters) if (highest === candidate) highest = seek(candidate);
    if (highest === candidate) {
      if (keys.length === limit) return { keys, resumeBelow: keys.at(-1) ?? null };
      keys.push(candidate);
      highest -= 1;
    } else if (++misses === mostMisses) return { keys, resumeBelow: candidate };
  }
}
