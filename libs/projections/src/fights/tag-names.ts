import type { Database } from 'better-sqlite3';
import { tags } from './derived';

/** Each tag as it was last typed, the most recently used last. A row stays when its tag is on no fight any more. */
export const TAG_NAMES_SCHEMA = 'CREATE TABLE tag_names (tag TEXT NOT NULL UNIQUE, name TEXT NOT NULL);';

const MOST_LISTED = 200;

export function tagNamesWriter(database: Database): (names: readonly string[]) => void {
  const save = database.prepare('REPLACE INTO tag_names VALUES (?, ?)');
  return (names) => names.forEach((name) => save.run(tags.given(name), name));
}

export function tagNamesReader(database: Database) {
  const isInUse = 'EXISTS (SELECT 1 FROM fight_tags WHERE fight_tags.tag = tag_names.tag)';
  const hasBoard = `EXISTS (
    SELECT 1 FROM result_tags CROSS JOIN results USING (sequence)
    WHERE result_tags.tag = tag_names.tag AND result_tags.ruleset = :ruleset AND replaced_by IS NULL
  )`;
  const names = (where: string) =>
    database
      .prepare<[object], string>(`SELECT name FROM tag_names WHERE ${where} ORDER BY rowid DESC LIMIT ${MOST_LISTED}`)
      .pluck();
  const [inUse, withBoards, withBoard] = [names(isInUse), names(hasBoard), names(`tag = :tag AND ${hasBoard}`)];
  return {
    inUse: () => inUse.all({}),
    /** Those on a fight of this game that counts. */
    withBoards: (ruleset: string) => withBoards.all({ ruleset }),
    withBoard: (ruleset: string, typed: string) => withBoard.get({ ruleset, tag: tags.given(typed) }),
  };
}
