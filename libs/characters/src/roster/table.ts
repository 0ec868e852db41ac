import { type Data, jsonSchemaOf, type Ruleset, sameName, spelledAs } from '#engine';
import {
  type Column,
  columnsOf,
  type CsvRow,
  type CsvTable,
  readRecords,
  type Shape,
  valueIn,
  withValue,
} from '#files';
import { Refusal } from '#refusal';

const MOST_ROWS = 10_000;

/** The columns that are about the character, with the other headings that they go by. The rest are parts of its sheet. */
const PROFILE_COLUMNS = {
  id: [],
  name: ['character', 'character name'],
  ruleset: ['game', 'system'],
  owner: ['player', 'player name', 'played by'],
  faction: [],
} as const;

type ProfileField = keyof typeof PROFILE_COLUMNS;

export type ProfileCells = Partial<Record<ProfileField, string>>;

export interface ProfileColumn {
  readonly index: number;
  readonly heading: string;
  readonly field: ProfileField;
  /** It goes by another heading, and so may have been meant for something else. */
  readonly isGuess: boolean;
}

export function readRoster(bytes: Buffer, encoding: string | undefined): CsvTable {
  const refusal = () => new Refusal('too-large', `A roster has at most ${MOST_ROWS.toLocaleString('en')} rows.`);
  const rowLimit = { most: MOST_ROWS, refusal };
  return readRecords(bytes, { keyColumn: 'name', alsoHeaded: PROFILE_COLUMNS.name, encoding, rowLimit });
}

export function profileColumnsOf(header: readonly string[]): ProfileColumn[] {
  return (Object.keys(PROFILE_COLUMNS) as ProfileField[]).flatMap((field) => {
    const [heading] = [field, ...PROFILE_COLUMNS[field]].flatMap((name) => spelledAs(header, name) ?? []);
    return heading ? [{ index: header.indexOf(heading), heading, field, isGuess: !sameName(heading, field) }] : [];
  });
}

export function profileIn(columns: readonly ProfileColumn[], { cells }: CsvRow): ProfileCells {
  return Object.fromEntries(columns.flatMap(({ field, index }) => (cells[index] ? [[field, cells[index]]] : [])));
}

export function sheetColumnsOf(header: readonly string[], ruleset: Ruleset): Column[] {
  const profile = profileColumnsOf(header);
  const columns = columnsOf(header, jsonSchemaOf(ruleset.sheet));
  return columns.filter(({ index }) => !profile.some((column) => column.index === index));
}

/** The part of a game's sheet that takes any name, such as `skills`. */
export function openPartOf(ruleset: Ruleset): string | undefined {
  const { properties = {} }: Shape = jsonSchemaOf(ruleset.sheet);
  return Object.keys(properties).find((part) => properties[part]?.usualNames);
}

/** The filled cells of a row, laid over the sheet that the character has, if any. */
export function sheetIn(columns: readonly Column[], { cells }: CsvRow, existing: Data = {}): Data {
  let sheet = existing;
  for (const column of columns) {
    const cell = cells[column.index];
    if (cell) sheet = withValue(sheet, column.path, valueIn(cell, column));
  }
  return sheet;
}
