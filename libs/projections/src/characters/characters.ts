import type { Database } from 'better-sqlite3';
import type { CharacterEvent } from '#characters';
import { outlineOf } from '#engine';
import type { Commit } from '#event-store';
import { idOfStream, type Projection } from '../runner';
import { filteredStatements } from '../runner/statements';
import { ALLEGIANCES_SCHEMA, allegiancesReader, allegiancesWriter } from './allegiances';
import { placeOf, readCursor } from './cursor';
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
  /** Whether any sheet of theirs has been approved. */
  readonly approved?: boolean;
  /** See `cursor.ts`. */
  readonly after?: string;
  readonly limit: number;
}

export type CharacterRegister = ReturnType<typeof reader>;

const COLUMNS = 'id, name, ruleset, owner, faction, pending, rejected';

/** The register, for lists and names. Sheets stay in each character's stream. */
export const characters: Projection<CharacterRegister> = {
  name: 'characters',
  version: 5,
  streams: ['character'],
  schema: `
    CREATE TABLE characters (
      id TEXT PRIMARY KEY, name TEXT NOT NULL, outline TEXT NOT NULL, place TEXT NOT NULL, ruleset TEXT NOT NULL,
      owner TEXT, faction TEXT, faction_outline TEXT, pending INTEGER NOT NULL, rejected INTEGER,
      approved INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX characters_by_place ON characters (place, id);
    CREATE INDEX characters_by_name ON characters (outline);
    CREATE INDEX characters_by_owner ON characters (owner, place);
    CREATE INDEX characters_pending ON characters (pending, place) WHERE pending = 1;
    CREATE INDEX characters_by_faction ON characters (faction_outline, place);
    ${NAME_WORDS_SCHEMA}
    ${ALLEGIANCES_SCHEMA}
  `,
  writer,
  reader,
};

function writer(database: Database) {
  const register = database.prepare('INSERT INTO characters VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, NULL, 0)');
  const rename = database.prepare('UPDATE characters SET name = ?, outline = ?, place = ? WHERE id = ?');
  const setOwner = database.prepare('UPDATE characters SET owner = ? WHERE id = ?');
  const setFaction = database.prepare('UPDATE characters SET faction = ?, faction_outline = ? WHERE id = ?');
  const setPending = database.prepare('UPDATE characters SET pending = ?, rejected = ? WHERE id = ?');
  const approve = database.prepare('UPDATE characters SET approved = 1 WHERE id = ?');
  const [indexName, noteAllegiance] = [nameWordsWriter(database), allegiancesWriter(database)];
  const spellings = (name: string | null) => [name, name && outlineOf(name)];

  return {
    apply(commit: Commit) {
      const id = idOfStream(commit.stream);
      for (const { type, data } of (commit as Commit<CharacterEvent>).events) {
        if (type === 'CharacterRegistered') {
          register.run(
            id,
            ...spellings(data.name),
            placeOf(data.name),
            data.ruleset,
            data.owner,
            ...spellings(data.faction),
          );
        } else if (type === 'CharacterRenamed') rename.run(...spellings(data.name), placeOf(data.name), id);
        else if (type === 'OwnerChanged') setOwner.run(data.owner, id);
        else if (type === 'FactionChanged') setFaction.run(...spellings(data.faction), id);
        else if (type.startsWith('Sheet')) {
          setPending.run(Number(type === 'SheetProposed'), type === 'SheetRejected' ? data.version : null, id);
        }
        if (type === 'SheetApproved') approve.run(id);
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
    `SELECT ${COLUMNS} FROM characters WHERE outline = ? AND ruleset = ? ORDER BY id`,
  );
  const inAnyGame = database.prepare<[string], CharacterRow>(
    `SELECT ${COLUMNS} FROM characters WHERE outline = ? ORDER BY id`,
  );
  const factions = database
    .prepare<[string], string>('SELECT DISTINCT faction FROM characters WHERE faction_outline = ? ORDER BY faction')
    .pluck();
  const statementFor = filteredStatements<CharacterRow>(database);

  return {
    find: (id: string) => byId.get(id),
    nameOf: (id: string) => byId.get(id)?.name ?? id,
    calledBy: nameWordsReader(database),
    factionBefore: allegiancesReader(database),
    /** Near takes in the same. */
    namesNear: (ruleset: string, name: string) => byName.all(outlineOf(name), ruleset),
    namesNearInAnyGame: (name: string) => inAnyGame.all(outlineOf(name)),
    factionsNear: (name: string) => factions.all(outlineOf(name)),
    list: ({ name = '', ruleset, owner, faction, pending, approved, after = '', limit }: CharacterFilter) =>
      statementFor(
        `SELECT ${COLUMNS} FROM characters`,
        [
          "(place, id) > (coalesce(:place, (SELECT place FROM characters WHERE id = :id), ''), :id)",
          name !== '' && '(instr(name, :typed) > 0 OR instr(outline, :outline) > 0)',
          ruleset !== undefined && 'ruleset = :ruleset',
          owner !== undefined && 'owner = :owner',
          faction !== undefined && 'faction_outline = :faction',
          pending !== undefined && `pending = ${Number(pending)}`,
          approved !== undefined && `approved = ${Number(approved)}`,
        ],
        'place, id',
      ).all({
        typed: name,
        // Nothing is left of what cannot be seen, and nothing is a part of every name.
        outline: outlineOf(name) || null,
        ruleset,
        owner,
        faction: faction && outlineOf(faction),
        ...readCursor(after),
        limit,
      }),
  };
}
