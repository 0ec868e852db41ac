import type { Database } from 'better-sqlite3';
import { searchable, type Stepwise } from '#engine';
import { endsARun } from '#event-store';

/** How every index of words is made, so that a phrase means the same in each. */
export const WORD_INDEX = `fts5(words, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2')`;

/**
 * Every fight has a key that grows with its date. Tags and words are both kept in the order of those keys, so a
 * search walks them side by side from the newest and stops once it has a page: see `search.ts`.
 * A post's row is its fight's key with the action's number in the low bits. Action 0 is the title and the combatants' names.
 * The lines of an imported fight's chat log are numbered in the same way, in a table of their own.
 */
export const SEARCH_SCHEMA = `
  CREATE TABLE fight_tags (tag TEXT NOT NULL, key INTEGER NOT NULL, PRIMARY KEY (tag, key)) WITHOUT ROWID;
  CREATE VIRTUAL TABLE fight_words USING ${WORD_INDEX};
  CREATE VIRTUAL TABLE fight_line_words USING ${WORD_INDEX};
`;

export const WORD_TABLES = ['fight_words', 'fight_line_words'] as const;

export const ACTION_BITS = 15;
export const KEYS_A_SECOND = 2 ** 16;
const LAST_SECOND = 2 ** 32 - 2;

/** The first key of the second in which a moment falls. Dates before 1970 or after 2105 sort as those years. */
export function firstKeyAt(time: number): number {
  return Math.min(Math.max(Math.floor(time / 1000), 0), LAST_SECOND) * KEYS_A_SECOND;
}

export function searchWriter(database: Database) {
  const addTag = database.prepare('INSERT OR IGNORE INTO fight_tags VALUES (?, ?)');
  const dropTag = database.prepare('DELETE FROM fight_tags WHERE tag = ? AND key = ?');

  return {
    retag(key: number, before: readonly string[], after: readonly string[]): void {
      for (const tag of before) if (!after.includes(tag)) dropTag.run(tag, key);
      for (const tag of after) if (!before.includes(tag)) addTag.run(tag, key);
    },
    ...wordsWriter(database, 'fight_words'),
  };
}

export function wordsWriter(database: Database, table: (typeof WORD_TABLES)[number]) {
  const addWords = database.prepare(`REPLACE INTO ${table} (rowid, words) VALUES (? << ${ACTION_BITS} | ?, ?)`);
  const dropWords = database.prepare(`DELETE FROM ${table} WHERE rowid = (? << ${ACTION_BITS} | ?)`);
  const posts: { key: number; action: number; words: string | null }[] = [];

  return {
    /** Null takes a post out of the index. */
    setWords(key: number, action: number, words: string | null): void {
      posts.push({ key, action, words });
    },

    *flush(): Stepwise<void> {
      // FTS5 writes a new segment whenever a row comes out of order. Of a post's versions, the last counts.
      const inOrder = posts.splice(0).sort((a, b) => a.key - b.key || a.action - b.action);
      for (const [index, { key, action, words }] of inOrder.entries()) {
        if (endsARun(index)) yield;
        const next = inOrder[index + 1];
        if (next?.key === key && next.action === action) continue;
        if (words === null) dropWords.run(key, action);
        else addWords.run(key, action, searchable(words));
      }
    },
  };
}

export type SearchWriter = ReturnType<typeof searchWriter>;
