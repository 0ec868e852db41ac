import type { Database } from 'better-sqlite3';
import type { CharacterEvent } from '#characters';
import { folded } from '#engine';
import type { Commit } from '#event-store';
import { idOfStream, type Projection } from '../runner';

export interface CharacterRow {
  readonly id: string;
  readonly name: string;
  readonly ruleset: string;
  readonly owner: string | null;
  readonly faction: string | null;
  readonly pending: 0 | 1;
}

export interface CharacterFilter {
  readonly name?: string;
  readonly ruleset?: string;
  readonly owner?: string;
  readonly faction?: string;
  readonly pending?: boolean;
  /** The id of the last character of the page before. */
  readonly after?: string;
  readonly limit: number;
}

export type CharacterRegister = ReturnType<typeof reader>;

const COLUMNS = 'id, name, ruleset, owner, faction, pending';

/** The register, for lists and names. Sheets stay in each character's stream. */
export const characters: Projection<CharacterRegister> = {
  name: 'characters',
  version: 1,
  streams: ['character'],
  schema: `
    CREATE TABLE characters (
      id TEXT PRIMARY KEY, name TEXT NOT NULL, folded_name TEXT NOT NULL, ruleset TEXT NOT NULL,
      owner TEXT, faction TEXT, folded_faction TEXT, pending INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX characters_by_name ON characters (folded_name, id);
    CREATE INDEX characters_by_faction ON characters (folded_faction);
  `,
  writer,
  reader,
};

function writer(database: Database) {
  const register = database.prepare('INSERT INTO characters VALUES (?, ?, ?, ?, ?, ?, ?, 0)');
  const rename = database.prepare('UPDATE characters SET name = ?, folded_name = ? WHERE id = ?');
  const setOwner = database.prepare('UPDATE characters SET owner = ? WHERE id = ?');
  const setFaction = database.prepare('UPDATE characters SET faction = ?, folded_faction = ? WHERE id = ?');
  const setPending = database.prepare('UPDATE characters SET pending = ? WHERE id = ?');
  const spellings = (name: string | null) => [name, name && folded(name)];

  return {
    apply(commit: Commit) {
      const id = idOfStream(commit.stream);
      for (const { type, data } of (commit as Commit<CharacterEvent>).events) {
        if (type === 'CharacterRegistered') {
          register.run(id, ...spellings(data.name), data.ruleset, data.owner, ...spellings(data.faction));
        } else if (type === 'CharacterRenamed') rename.run(...spellings(data.name), id);
        else if (type === 'OwnerChanged') setOwner.run(data.owner, id);
        else if (type === 'FactionChanged') setFaction.run(...spellings(data.faction), id);
        else if (type !== 'CharacterHealed') setPending.run(Number(type === 'SheetProposed'), id);
      }
    },
  };
}

function reader(database: Database) {
  const byId = database.prepare<[string], CharacterRow>(`SELECT ${COLUMNS} FROM characters WHERE id = ?`);
  const byName = database.prepare<[string, string], CharacterRow>(
    `SELECT ${COLUMNS} FROM characters WHERE folded_name = ? AND ruleset = ?`,
  );
  const faction = database.prepare<[string], string>('SELECT faction FROM characters WHERE folded_faction = ?').pluck();
  const page = database.prepare<[object], CharacterRow>(`
    SELECT ${COLUMNS} FROM characters
    WHERE (folded_name, id) > (coalesce((SELECT folded_name FROM characters WHERE id = :after), ''), :after)
      AND instr(folded_name, :name) > 0
      AND (:ruleset IS NULL OR ruleset = :ruleset) AND (:owner IS NULL OR owner = :owner)
      AND (:faction IS NULL OR folded_faction = :faction) AND (:pending IS NULL OR pending = :pending)
    ORDER BY folded_name, id LIMIT :limit
  `);

  return {
    find: (id: string) => byId.get(id),
    nameOf: (id: string) => byId.get(id)?.name ?? id,
    named: (ruleset: string, name: string) => byName.all(folded(name), ruleset),
    /** As the faction's members spell it already, so that "raiders" does not found a second one. */
    spellingOf: (name: string) => faction.get(folded(name)),
    list: ({ name = '', ruleset, owner, faction, pending, after = '', limit }: CharacterFilter) =>
      page.all({
        name: folded(name),
        ruleset: ruleset ?? null,
        owner: owner ?? null,
        faction: faction === undefined ? null : folded(faction),
        pending: pending === undefined ? null : Number(pending),
        after,
        limit,
      }),
  };
}
