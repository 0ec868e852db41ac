import type { Database } from 'better-sqlite3';
import type { CharacterEvent } from '#characters';
import { folded } from '#engine';
import type { Commit } from '#event-store';
import { idOfStream, type Projection } from '../runner';
import { ALLEGIANCES_SCHEMA, allegiancesReader, allegiancesWriter } from './allegiances';
import { NAME_WORDS_SCHEMA, nameWordsReader, nameWordsWriter } from './name-words';

export interface CharacterRow {
  readonly id: string;
  readonly name: string;
  readonly ruleset: string;
  readonly owner: string | null;
  readonly faction: string | null;
  readonly pending: 0 | 1;
  /** The version of its latest sheet, if that was rejected. */
  readonly rejected: number | null;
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

const COLUMNS = 'id, name, ruleset, owner, faction, pending, rejected';

/** The register, for lists and names. Sheets stay in each character's stream. */
export const characters: Projection<CharacterRegister> = {
  name: 'characters',
  version: 2,
  streams: ['character'],
  schema: `
    CREATE TABLE characters (
      id TEXT PRIMARY KEY, name TEXT NOT NULL, folded_name TEXT NOT NULL, ruleset TEXT NOT NULL,
      owner TEXT, faction TEXT, folded_faction TEXT, pending INTEGER NOT NULL, rejected INTEGER
    ) WITHOUT ROWID;
    CREATE INDEX characters_by_name ON characters (folded_name, id);
    CREATE INDEX characters_by_owner ON characters (owner);
    CREATE INDEX characters_by_faction ON characters (folded_faction);
    ${NAME_WORDS_SCHEMA}
    ${ALLEGIANCES_SCHEMA}
  `,
  writer,
  reader,
};

function writer(database: Database) {
  const register = database.prepare('INSERT INTO characters VALUES (?, ?, ?, ?, ?, ?, ?, 0, NULL)');
  const rename = database.prepare('UPDATE characters SET name = ?, folded_name = ? WHERE id = ?');
  const setOwner = database.prepare('UPDATE characters SET owner = ? WHERE id = ?');
  const setFaction = database.prepare('UPDATE characters SET faction = ?, folded_faction = ? WHERE id = ?');
  const setPending = database.prepare('UPDATE characters SET pending = ?, rejected = ? WHERE id = ?');
  const [indexName, noteAllegiance] = [nameWordsWriter(database), allegiancesWriter(database)];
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
        else if (type !== 'CharacterHealed') {
          setPending.run(Number(type === 'SheetProposed'), type === 'SheetRejected' ? data.version : null, id);
        }
        if ('name' in data) indexName(id, data.name);
        if ('faction' in data)
          noteAllegiance(id, data.faction, type === 'FactionChanged' ? Date.parse(commit.time) : null);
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
      AND (instr(name, :typed) > 0 OR (:name <> '' AND instr(folded_name, :name) > 0))
      AND (:ruleset IS NULL OR ruleset = :ruleset) AND (:owner IS NULL OR owner = :owner)
      AND (:faction IS NULL OR folded_faction = :faction) AND (:pending IS NULL OR pending = :pending)
    ORDER BY folded_name, id LIMIT :limit
  `);

  return {
    find: (id: string) => byId.get(id),
    nameOf: (id: string) => byId.get(id)?.name ?? id,
    calledBy: nameWordsReader(database),
    factionBefore: allegiancesReader(database),
    named: (ruleset: string, name: string) => byName.all(folded(name), ruleset),
    /** As the faction's members spell it already, so that "raiders" does not found a second one. */
    spellingOf: (name: string) => faction.get(folded(name)),
    list: ({ name = '', ruleset, owner, faction, pending, after = '', limit }: CharacterFilter) =>
      page.all({
        // Folding leaves nothing of `_`, and nothing is a part of every name.
        typed: name,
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
