import type { Database } from 'better-sqlite3';
import type { QuotedLine, RecordedEvent } from '#encounters';
import type { Source } from '#engine';
import { ACTION_BITS, wordsWriter } from './search-index';

/** Where each quoted line is in the index of words, and which actions were read from it. No file is ''. */
export const LOG_LINES_SCHEMA = `
  CREATE TABLE fight_lines (
    key INTEGER NOT NULL, line INTEGER NOT NULL, file TEXT NOT NULL, place INTEGER NOT NULL,
    PRIMARY KEY (key, line, place)
  ) WITHOUT ROWID;
  CREATE TABLE fight_citations (
    key INTEGER NOT NULL, action INTEGER NOT NULL, place INTEGER NOT NULL, PRIMARY KEY (key, action, place)
  ) WITHOUT ROWID;
`;

const MOST_LINES = 2 ** ACTION_BITS;

/**
 * An action keeps only the story that it was read from, so the rest of a chat log, such as a GM's posts and short
 * remarks, is found by its lines. They leave the index just as `ViewerFilter.showsLine` stops showing them.
 */
export function logLinesWriter(database: Database) {
  const words = wordsWriter(database, 'fight_line_words');
  const addLine = database.prepare('INSERT INTO fight_lines VALUES (?, ?, ?, ?)');
  const addCitation = database.prepare('INSERT OR IGNORE INTO fight_citations VALUES (?, ?, ?)');
  const linesAt = database
    .prepare<[number, number, string | null], number>(
      'SELECT place FROM fight_lines WHERE key = ? AND line = ? AND file = coalesce(?, file)',
    )
    .pluck();
  const linesOf = database
    .prepare<[number, number], number>('SELECT place FROM fight_citations WHERE key = ? AND action = ?')
    .pluck();

  function cite(key: number, action: number, source: Source): void {
    for (const { file = null, lines } of [source, ...(source.elsewhere ?? [])]) {
      for (const place of lines.flatMap((line) => linesAt.all(key, line, file))) addCitation.run(key, action, place);
    }
  }

  function hide(key: number, places: readonly number[]): void {
    for (const place of places) words.setWords(key, place, null);
  }

  return {
    /** For the events of one commit. A fight's lines are all quoted in its first. */
    indexer(key: number) {
      let place = 0;
      return ({ type, data }: RecordedEvent): void => {
        if (type === 'LineQuoted' && place < MOST_LINES) {
          // A backup may have left a hidden line's text out.
          const { text = '' }: Partial<QuotedLine> = data;
          addLine.run(key, data.line, data.file ?? '', place);
          // An emote reads on from its speaker's name.
          words.setWords(
            key,
            place++,
            text.replace(/^\/me(?= )/, () => data.speaker ?? ''),
          );
        } else if (type === 'ActionDeclared' && data.declaration.source)
          cite(key, data.action, data.declaration.source);
        else if (type === 'LineHidden') hide(key, linesAt.all(key, data.line, data.file ?? null));
        else if (type === 'PostHidden') hide(key, linesOf.all(key, data.action));
      };
    },
    flush: () => words.flush(),
  };
}
