import type { Database } from 'better-sqlite3';
import type { Commit } from '#event-store';
import type { NoticeKind, Topic } from './notice';

export const POSTBOX_SCHEMA = `
  CREATE TABLE notices (
    id INTEGER PRIMARY KEY, member TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, about TEXT NOT NULL,
    kind TEXT NOT NULL, author TEXT NOT NULL, time TEXT NOT NULL, read INTEGER NOT NULL, waits INTEGER NOT NULL
  );
  CREATE INDEX notices_by_member ON notices (member);
  CREATE INDEX notices_unread ON notices (member) WHERE read = 0;
  CREATE INDEX notices_waiting ON notices (member) WHERE waits = 1;
  CREATE INDEX notices_by_name ON notices (name);
  CREATE INDEX notices_by_subject ON notices (about, kind);
  CREATE TABLE shared_notices_read (id INTEGER, member TEXT, PRIMARY KEY (id, member)) WITHOUT ROWID;
  CREATE TRIGGER notices_removed AFTER DELETE ON notices BEGIN DELETE FROM shared_notices_read WHERE id = old.id; END;
  CREATE TABLE last_notice (id INTEGER NOT NULL);
  INSERT INTO last_notice VALUES (0);
`;

/**
 * A notice's id is its command's time in microseconds, or one more than the id before if that is later. So ids rise in
 * the log's order whatever the nodes' clocks say, and are the same on every node and after a restore.
 */
export const firstNoticeIdAt = (time: number): number => time * 1000;

interface Manner {
  /** It asks something of its reader. */
  readonly waits?: boolean;
  /** Nobody is told what they did themselves. With this its author gets it too, as read. */
  readonly authorToo?: boolean;
}

/** The notices about one thing, as one command changes them. */
export interface Subject {
  tell(members: readonly (string | null | undefined)[], kind: NoticeKind, manner?: Manner): void;
  /** They were only there to be acted on. */
  remove(kind: NoticeKind): void;
  /** They stay as news, and ask nothing more: of one member, or of anyone. */
  settle(kind: NoticeKind, member?: string): void;
  /** Whoever acts on something has seen what came before. */
  seenBy(member: string): void;
}

export type Postbox = ReturnType<typeof postbox>;

export function postbox(database: Database) {
  const insert = database.prepare('INSERT INTO notices VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
  const remove = database.prepare('DELETE FROM notices WHERE about = ? AND kind = ?');
  const settle = database.prepare(
    'UPDATE notices SET waits = 0, read = 1 WHERE about = ? AND kind = ? AND member = coalesce(?, member)',
  );
  const see = database.prepare('UPDATE notices SET read = 1 WHERE about = ? AND +member = ? AND read = 0');
  const readOwn = database.prepare('UPDATE notices SET read = 1 WHERE name = ? AND +member = ?');
  const readShared = database.prepare(
    "INSERT OR IGNORE INTO shared_notices_read SELECT id, :member FROM notices WHERE name = :name AND +member GLOB 'role:*'",
  );
  const saveLast = database.prepare('UPDATE last_notice SET id = :last WHERE id < :last');
  let last = database.prepare<[], number>('SELECT id FROM last_notice').pluck().get() ?? 0;

  return {
    subject: (topic: Topic, about: string, { stream, revision, author, time }: Commit): Subject => ({
      tell(members, kind, { waits = false, authorToo = false } = {}) {
        const name = `${kind}:${stream}@${revision}`;
        for (const member of new Set(members)) {
          if (!member || (member === author && !authorToo)) continue;
          last = Math.max(last + 1, firstNoticeIdAt(Date.parse(time)));
          insert.run(last, member, name, topic, about, kind, author, time, Number(member === author), Number(waits));
        }
      },
      remove: (kind) => void remove.run(about, kind),
      settle: (kind, member) => void settle.run(about, kind, member ?? null),
      seenBy: (member) => void see.run(about, member),
    }),

    markRead(member: string, name: string): void {
      readOwn.run(name, member);
      readShared.run({ name, member });
    },

    flush: () => void saveLast.run({ last }),
  };
}
