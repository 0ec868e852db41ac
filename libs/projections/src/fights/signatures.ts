import { hash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { signaturesOf } from '#standings';
import { castOf, isDecided } from './derived';
import type { FightRecord } from './fight-record';

/** The signatures of every decided fight that has a registered character. Of those that share one, the first stored is the original. */
export const SIGNATURES_SCHEMA = `
  CREATE TABLE fight_signatures (
    signature TEXT NOT NULL, opened_at INTEGER NOT NULL, id TEXT NOT NULL, PRIMARY KEY (signature, opened_at, id)
  ) WITHOUT ROWID;
`;

export function signaturesWriter(database: Database) {
  const add = database.prepare('INSERT OR IGNORE INTO fight_signatures VALUES (?, ?, ?)');
  const drop = database.prepare('DELETE FROM fight_signatures WHERE signature = ? AND opened_at = ? AND id = ?');
  const sharing = (comparison: string, limit: number) =>
    database
      .prepare<[string, number, string], string>(
        `SELECT id FROM fight_signatures WHERE signature = ? AND (opened_at, id) ${comparison} (?, ?)
         ORDER BY opened_at, id LIMIT ${limit}`,
      )
      .pluck();
  const [earliest, later] = [sharing('<', 1), sharing('>', -1)];

  return {
    /** Brings a fight's signatures up to date, and names the later fights whose standing as copies may have changed. */
    sign(fight: FightRecord): string[] {
      const { id, openedAt, signatures: before } = fight;
      fight.signatures = currentSignatures(fight);
      const gone = before.filter((signature) => !fight.signatures.includes(signature));
      const come = fight.signatures.filter((signature) => !before.includes(signature));
      for (const signature of gone) drop.run(signature, openedAt, id);
      for (const signature of come) add.run(signature, openedAt, id);
      return [...new Set([...gone, ...come].flatMap((signature) => later.all(signature, openedAt, id)))];
    },

    /** A fight that was played here is never the copy. */
    originalOf({ id, openedAt, signatures, imported, distinct }: FightRecord): string | null {
      if (!imported || distinct) return null;
      return signatures.flatMap((signature) => earliest.get(signature, openedAt, id) ?? [])[0] ?? null;
    },
  };
}

function currentSignatures(fight: FightRecord): string[] {
  const characters = castOf(fight).flatMap(({ character }) => character ?? []);
  if (!isDecided(fight) || characters.length === 0) return [];
  const signatures = signaturesOf({ characters, faces: fight.faces, statedTime: fight.playedAt });
  return signatures.map((signature) => hash('sha256', signature, 'base64').slice(0, 16));
}
