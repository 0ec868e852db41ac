import type { Database } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import type { Appearance } from '#characters';
import type { Position } from '#event-store';
import { appearanceIn, isInvolvement, lastStirredAt, tags } from './derived';
import type { FightRecord } from './fight-record';

/**
 * The fights of each character and member, in the order in which they last changed and by how unsettled they are, so
 * that neither question reads a whole history. A row outlives its tag, since losing that is a change too.
 * `change` is a position in the log: a count of saves would depend on where each batch happened to end.
 */
export const INVOLVEMENTS_SCHEMA = `
  CREATE TABLE involvements (
    key INTEGER, tag TEXT, change INTEGER NOT NULL, stirred_at INTEGER, PRIMARY KEY (key, tag)
  ) WITHOUT ROWID;
  CREATE INDEX involvements_by_change ON involvements (tag, change);
  CREATE INDEX involvements_by_stirring ON involvements (tag, stirred_at);
`;

const MOST_APPEARANCES_KEPT = 50_000;

export function involvementsWriter(database: Database) {
  const save = database.prepare('REPLACE INTO involvements VALUES (?, ?, ?, ?)');

  /** For a record that has just been saved, with the tags that it had and has, and where in the log it last changed. */
  return (fight: FightRecord, before: readonly string[], after: readonly string[], change: Position): void => {
    // One who joined and was taken out within a batch has had no tag.
    const everInIt = fight.cast.flatMap(({ character }) => (character === null ? [] : tags.character(character)));
    for (const tag of new Set([...before, ...after, ...everInIt].filter(isInvolvement)))
      save.run(fight.key, tag, change, after.includes(tag) ? lastStirredAt(fight) : null);
  };
}

interface KnownAppearances {
  readonly change: number;
  /** The key of each appearance's fight. */
  readonly keys: number[];
  readonly appearances: readonly Appearance[];
}

export function involvementsReader(database: Database) {
  const records = (index: string) => `involvements INDEXED BY ${index} CROSS JOIN fights USING (key) WHERE tag = ?`;
  const changed = database.prepare<[string, number], { change: number; record: string }>(
    `SELECT change, record FROM ${records('involvements_by_change')} AND change > ? ORDER BY key`,
  );
  const stirred = database
    .prepare<[string, number], string>(
      `SELECT record FROM ${records('involvements_by_stirring')} AND stirred_at >= ? ORDER BY key`,
    )
    .pluck();
  const known = new LRUCache<string, KnownAppearances>({
    maxSize: MOST_APPEARANCES_KEPT,
    sizeCalculation: ({ keys }) => keys.length + 1,
  });

  return {
    /** Oldest first. One whose fight has not changed since the last call is the same object. */
    appearancesOf(character: string): readonly Appearance[] {
      const before = known.get(character) ?? { change: 0, keys: [], appearances: [] };
      const rows = changed.all(tags.character(character), before.change);
      if (rows.length === 0) return before.appearances;
      const after = { change: before.change, keys: before.keys.slice(), appearances: before.appearances.slice() };
      for (const { change, record } of rows) {
        const fight = JSON.parse(record) as FightRecord;
        const appearance = appearanceIn(fight, character);
        const index = after.keys.findLastIndex((key) => key < fight.key) + 1;
        const replaced = Number(after.keys[index] === fight.key);
        after.keys.splice(index, replaced, ...(appearance ? [fight.key] : []));
        after.appearances.splice(index, replaced, ...(appearance ? [appearance] : []));
        after.change = Math.max(after.change, change);
      }
      known.set(character, after);
      return after.appearances;
    },

    /** Those that can still be played, contested or appealed, given when the window that closes now began. */
    unsettledWith: (tag: string, windowBegan: number): FightRecord[] =>
      stirred.all(tag, windowBegan).map((json) => JSON.parse(json) as FightRecord),
  };
}
