import type { Database } from 'better-sqlite3';

/** Every faction that a character has had. Its first has no `since`: fights are entered from before it was registered. */
export const ALLEGIANCES_SCHEMA = `
  CREATE TABLE allegiances (id TEXT NOT NULL, since INTEGER, faction TEXT);
  CREATE INDEX allegiances_by_character ON allegiances (id);
`;

export function allegiancesWriter(database: Database) {
  const add = database.prepare('INSERT INTO allegiances VALUES (?, ?, ?)');
  return (id: string, faction: string | null, since: number | null): void => void add.run(id, since, faction);
}

/** A character's faction just before a moment. */
export function allegiancesReader(database: Database): (id: string, time: number) => string | null {
  const latest = database
    .prepare<[string, number], string | null>(
      'SELECT faction FROM allegiances WHERE id = ? AND (since IS NULL OR since < ?) ORDER BY rowid DESC LIMIT 1',
    )
    .pluck();
  return (id, time) => latest.get(id, time) ?? null;
}
