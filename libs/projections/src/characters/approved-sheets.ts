import type { Database } from 'better-sqlite3';
import type { CharacterEvent } from '#characters';
import type { Data } from '#engine';
import type { Commit } from '#event-store';
import { idOfStream, type Projection } from '../runner';

/** Each character's approved sheet, without its secret parts, for finding those that a table bears on. */
export const approvedSheets: Projection<ReturnType<typeof reader>> = {
  name: 'approved-sheets',
  version: 1,
  streams: ['character'],
  schema: `
    CREATE TABLE approved_sheets (id TEXT PRIMARY KEY, ruleset TEXT NOT NULL, approved TEXT, latest TEXT);
    CREATE INDEX approved_sheets_by_ruleset ON approved_sheets (ruleset);
  `,
  writer,
  reader,
};

function writer(database: Database) {
  const register = database.prepare('INSERT INTO approved_sheets VALUES (?, ?, NULL, NULL)');
  const propose = database.prepare('UPDATE approved_sheets SET latest = ? WHERE id = ?');
  // Only the latest sheet can be waiting.
  const approve = database.prepare('UPDATE approved_sheets SET approved = latest, latest = NULL WHERE id = ?');
  return {
    apply(commit: Commit) {
      const id = idOfStream(commit.stream);
      for (const { type, data } of (commit as Commit<CharacterEvent>).events) {
        if (type === 'CharacterRegistered') register.run(id, data.ruleset);
        else if (type === 'SheetProposed') propose.run(JSON.stringify(data.open), id);
        else if (type === 'SheetApproved') approve.run(id);
      }
    },
  };
}

function reader(database: Database) {
  const ofGame = database.prepare<[string], { id: string; name: string; approved: string }>(`
    SELECT id, name, approved_sheets.approved FROM approved_sheets JOIN characters USING (id)
    WHERE approved_sheets.ruleset = ? AND approved_sheets.approved IS NOT NULL ORDER BY place, id
  `);
  return {
    of: (ruleset: string) =>
      ofGame.all(ruleset).map(({ id, name, approved }) => ({ id, name, sheet: JSON.parse(approved) as Data })),
  };
}
