import type { Database } from 'better-sqlite3';
import type { DiceRolled, DiceSource } from '#engine';
import { FEWEST_ROLLS_TO_JUDGE } from '#standings';
import { tags } from './derived';
import type { FightRecord } from './fight-record';

/** The dice of registered characters: a row for each command, roller and source. */
export const ROLLS_SCHEMA = `
  CREATE TABLE rolls (
    character TEXT NOT NULL, fight INTEGER NOT NULL, revision INTEGER NOT NULL, source TEXT NOT NULL,
    rolled_at INTEGER NOT NULL, throws TEXT NOT NULL, PRIMARY KEY (character, fight, revision, source)
  ) WITHOUT ROWID;
  CREATE TABLE roll_totals (
    character TEXT NOT NULL, source TEXT NOT NULL, rolls INTEGER NOT NULL, PRIMARY KEY (character, source)
  ) WITHOUT ROWID;
`;

export type Throw = readonly [purpose: string, sides: number, faces: readonly number[]];

export interface Rolled {
  readonly source: DiceSource;
  readonly rolledAt: number;
  readonly throws: readonly Throw[];
}

export function rollsWriter(database: Database) {
  const insert = database.prepare('INSERT INTO rolls VALUES (?, ?, ?, ?, ?, ?)');
  const count = database.prepare(
    'INSERT INTO roll_totals VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET rolls = rolls + excluded.rolls',
  );

  return (fight: FightRecord, dice: readonly Omit<DiceRolled, 'type'>[], revision: number, time: number): void => {
    const groups = new Map<string, { character: string; source: DiceSource; throws: Throw[] }>();
    for (const { combatant, source, purpose, sides, faces } of dice) {
      const character = fight.cast.find(({ id }) => id === combatant)?.character;
      if (!character) continue;
      const group = groups.get(character + source) ?? { character, source, throws: [] };
      groups.set(character + source, group);
      group.throws.push([purpose, sides, faces]);
    }
    for (const { character, source, throws } of groups.values()) {
      insert.run(character, fight.key, revision, source, fight.playedAt ?? time, JSON.stringify(throws));
      count.run(
        character,
        source,
        throws.reduce((sum, [, , faces]) => sum + faces.length, 0),
      );
    }
  };
}

export function rollsReader(database: Database) {
  const of = database.prepare<[string, string, string], Omit<Rolled, 'throws'> & { throws: string }>(`
    SELECT source, rolled_at AS rolledAt, throws FROM rolls
    WHERE character = ? AND NOT EXISTS (SELECT 1 FROM fight_tags WHERE tag IN (?, ?) AND key = rolls.fight)
  `);
  const judgeable = `FROM roll_totals WHERE rolls >= ${FEWEST_ROLLS_TO_JUDGE}`;
  const tested = database.prepare<[], number>(`SELECT count(*) ${judgeable}`).pluck();
  const rollers = database.prepare<[], string>(`SELECT DISTINCT character ${judgeable}`).pluck();

  return {
    /** Without annulled fights and likely duplicates, in which the same dice would be counted twice. */
    of: (character: string): Rolled[] =>
      of
        .all(character, tags.result('annulled'), tags.duplicate)
        .map((row) => ({ ...row, throws: JSON.parse(row.throws) as Throw[] })),
    /** How many samples, of one character and one source each, are large enough to be tested. */
    tested: (): number => tested.get() ?? 0,
    rollers: (): string[] => rollers.all(),
  };
}
