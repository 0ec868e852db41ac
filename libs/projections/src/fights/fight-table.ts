import type { Database } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import type { Position } from '#event-store';
import { tagsOf } from './derived';
import type { FightRecord } from './fight-record';
import { involvementsWriter } from './involvements';
import { firstKeyAt, KEYS_A_SECOND, type SearchWriter } from './search-index';

/** The key is only indexed. Were the rows in its order, each imported fight would split a page in the midst of them. */
export const FIGHTS_SCHEMA = `
  CREATE TABLE fights (key INTEGER NOT NULL UNIQUE, id TEXT NOT NULL UNIQUE, record TEXT NOT NULL);
`;

interface Held {
  readonly fight: FightRecord;
  /** As they are in the table. */
  tags: readonly string[];
}

/** Keeps the records of recent fights at hand, and writes each changed one once a batch. */
export function fightTable(database: Database, search: SearchWriter) {
  const select = database.prepare<[string], string>('SELECT record FROM fights WHERE id = ?').pluck();
  const lastKey = database
    .prepare<[number, number], number | null>('SELECT max(key) FROM fights WHERE key >= ? AND key < ?')
    .pluck();
  const save = database.prepare(
    'INSERT INTO fights VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE SET record = excluded.record',
  );
  const withTag = database
    .prepare<[string], string>('SELECT id FROM fight_tags CROSS JOIN fights USING (key) WHERE tag = ? ORDER BY key')
    .pluck();
  const noteInvolved = involvementsWriter(database);
  const recent = new LRUCache<string, Held>({ max: 2000 });
  const unsaved = new Map<string, Held>();
  const changedAt = new Map<string, Position>();
  let position: Position = 0n;
  const unsavedKeys = new Map<number, number>();

  function held(id: string): Held | undefined {
    const known = unsaved.get(id) ?? recent.get(id);
    const json = known ? undefined : select.get(id);
    if (json === undefined) return known;
    const fight = JSON.parse(json) as FightRecord;
    const loaded = { fight, tags: tagsOf(fight) };
    recent.set(id, loaded);
    return loaded;
  }

  return {
    /** What is `put` from now on was changed by the command at this position. */
    moveTo: (next: Position) => void (position = next),

    get: (id: string) => held(id)?.fight,

    /** As of the last `flush`, oldest first. */
    idsWith: (tag: string) => withTag.all(tag),

    /** Fights of the same second are in the order in which they were stored. A full second spills into the next. */
    takeKey(date: number): number {
      for (let first = firstKeyAt(date); ; first += KEYS_A_SECOND) {
        const key = (unsavedKeys.get(first) ?? lastKey.get(first, first + KEYS_A_SECOND) ?? first - 1) + 1;
        if (key === first + KEYS_A_SECOND) continue;
        unsavedKeys.set(first, key);
        return key;
      }
    },

    /** For a record that is new, or that `get` has just given and that has been changed in place. */
    put(fight: FightRecord): void {
      if (!unsaved.has(fight.id)) unsaved.set(fight.id, recent.get(fight.id) ?? { fight, tags: [] });
      changedAt.set(fight.id, position);
    },

    flush(): void {
      for (const [id, entry] of unsaved) {
        const { fight, tags: before } = entry;
        save.run(fight.key, id, JSON.stringify(fight));
        search.retag(fight.key, before, (entry.tags = tagsOf(fight)));
        noteInvolved(fight, before, entry.tags, changedAt.get(id) ?? position);
        recent.set(id, entry);
      }
      unsaved.clear();
      changedAt.clear();
      unsavedKeys.clear();
    },
  };
}
