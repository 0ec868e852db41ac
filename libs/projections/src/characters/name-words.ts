import type { Database } from 'better-sqlite3';
import { searchable } from '#engine';
import { WORD_INDEX } from '../fights/search-index';

/** Each character's present name, as the search of fights reads words. */
export const NAME_WORDS_SCHEMA = `
  CREATE TABLE character_numbers (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE);
  CREATE VIRTUAL TABLE character_words USING ${WORD_INDEX};
`;

export function nameWordsWriter(database: Database) {
  const number = database.prepare('INSERT OR IGNORE INTO character_numbers (id) VALUES (?)');
  const index = database.prepare(
    'REPLACE INTO character_words (rowid, words) VALUES ((SELECT number FROM character_numbers WHERE id = ?), ?)',
  );
  return (id: string, name: string): void => {
    number.run(id);
    index.run(id, searchable(name));
  };
}

/** The ids of the characters whose names have a phrase, as `phrasesIn` gives it. */
export function nameWordsReader(database: Database): (phrase: string) => string[] {
  const matching = database
    .prepare<[string], string>(
      'SELECT id FROM character_words JOIN character_numbers ON number = character_words.rowid WHERE character_words MATCH ?',
    )
    .pluck();
  return (phrase) => matching.all(phrase);
}
