import type { Database } from 'better-sqlite3';
import { callsForGm, type Duel, type DuelEvent, evolveDuel, playersOf } from '#duels';
import type { Commit } from '#event-store';
import type { Projection, ProjectionWriter } from '../runner';

/** Stands in for a member where any GM may answer. */
const ANY_GM = '*';

export interface DuelFilter {
  readonly member: string;
  /** Also those that any GM may take on. */
  readonly asGm: boolean;
  readonly openOnly: boolean;
  /** The last duel of the page before. */
  readonly after?: string | undefined;
  readonly limit: number;
}

export interface DuelQueries {
  of(id: string): Duel | undefined;
  /** Newest first. */
  page(filter: DuelFilter): Duel[];
  /** Every open one that a member plays in or was asked to run. */
  openTo(member: string): Duel[];
  /** Those whose fight is yet to be opened, or whose expiry is yet to be stored. */
  due(now: string): Duel[];
}

const parsed = (json: string) => JSON.parse(json) as Duel;

export function duelQueries(database: Database): DuelQueries {
  const get = database.prepare<[string], string>('SELECT duel FROM duels WHERE id = ?').pluck();
  const newest = (member: string, open: number) => `
    SELECT key FROM (
      SELECT key FROM duel_members WHERE member = ${member} AND open = ${open} AND ${open} >= :open
        AND key < coalesce((SELECT key FROM duels WHERE id = :after), 9e18)
      ORDER BY key DESC LIMIT :limit
    )`;
  // A page from each of the four lists, since SQLite would read them whole to put them in order.
  const lists = [':member', ':gm'].flatMap((member) => [newest(member, 1), newest(member, 0)]);
  const page = database.prepare<[object], string>(
    `SELECT duel FROM duels WHERE key IN (${lists.join(' UNION ALL ')}) ORDER BY key DESC LIMIT :limit`,
  );
  const due = database.prepare<[string], string>('SELECT duel FROM duels WHERE due_at <= ? ORDER BY due_at LIMIT 100');
  const pageOf: DuelQueries['page'] = ({ member, asGm, openOnly, after = null, limit }) =>
    page
      .pluck()
      .all({ member, gm: asGm ? ANY_GM : member, open: Number(openOnly), after, limit })
      .map(parsed);
  return {
    of: (id) => get.all(id).map(parsed)[0],
    page: pageOf,
    openTo: (member) => pageOf({ member, asGm: false, openOnly: true, limit: Number.MAX_SAFE_INTEGER }),
    due: (now) => due.pluck().all(now).map(parsed),
  };
}

const dueAt = ({ state, expiresAt }: Duel) => (state === 'open' ? expiresAt : state === 'agreed' ? '' : null);

function writer(database: Database): ProjectionWriter {
  const stored = duelQueries(database);
  const put = database.prepare<[string, string, string | null], number>(`
    INSERT INTO duels (id, duel, due_at) VALUES (?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET duel = excluded.duel, due_at = excluded.due_at RETURNING key`);
  const clear = database.prepare('DELETE FROM duel_members WHERE key = ?');
  const concerns = database.prepare('INSERT INTO duel_members VALUES (?, ?, ?)');
  return {
    apply(commit) {
      for (const event of (commit as Commit<DuelEvent>).events) {
        const duel = evolveDuel(stored.of(event.data.duel), event);
        const key = put.pluck().get(duel.id, JSON.stringify(duel), dueAt(duel));
        clear.run(key);
        for (const member of [...playersOf(duel), callsForGm(duel) ? ANY_GM : duel.gm]) {
          if (member !== undefined) concerns.run(member, Number(dueAt(duel) !== null), key);
        }
      }
    },
  };
}

export const duels: Projection<DuelQueries> = {
  name: 'duels',
  version: 1,
  streams: ['duels'],
  schema: `
    CREATE TABLE duels (key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, duel TEXT NOT NULL, due_at TEXT);
    CREATE INDEX duels_due ON duels (due_at) WHERE due_at IS NOT NULL;
    CREATE TABLE duel_members (member TEXT, open INTEGER, key INTEGER, PRIMARY KEY (member, open, key)) WITHOUT ROWID;
    CREATE INDEX duel_members_by_duel ON duel_members (key);
  `,
  writer,
  reader: duelQueries,
};
