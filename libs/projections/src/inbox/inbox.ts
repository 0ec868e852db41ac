import type { Database } from 'better-sqlite3';
import { hasRole, type Member } from '#access';
import type { InboxEvent } from '#community';
import type { Commit } from '#event-store';
import { idOfStream, kindOfStream, type Projection, type ProjectionWriter } from '../runner';
import { disputeNotices, FOLLOWERS_SCHEMA } from './dispute-notices';
import { duelNotices } from './duel-notices';
import { fightNotices, FOLLOWED_FIGHTS_SCHEMA } from './fight-notices';
import { joinNotices } from './join-notices';
import { everyoneWith, type Notice } from './notice';
import { postbox, POSTBOX_SCHEMA } from './postbox';
import { sheetNotices } from './sheet-notices';
import { webhookNotices } from './webhook-notices';

export interface NoticeFilter {
  readonly only?: 'unread' | 'waiting' | undefined;
  /** Those with a lower id, newest first. */
  readonly below?: number | undefined;
  /** Or else those with a higher one, oldest first. */
  readonly above?: number | undefined;
  readonly limit: number;
}

export interface InboxQueries {
  /** Whether the member may see each of them is for the caller to ask. */
  noticesFor(member: Member, filter: NoticeFilter): Notice[];
}

function writer(database: Database): ProjectionWriter {
  const box = postbox(database);
  const fights = fightNotices(database, box);
  const byStream: Record<string, (commit: Commit) => void> = {
    encounter: (commit) => fights.apply(commit),
    disputes: disputeNotices(database, box, fights.partiesTo),
    duels: duelNotices(database, box),
    character: sheetNotices(database, box),
    members: joinNotices(box),
    webhook: webhookNotices(box),
    inbox(commit) {
      for (const { data } of (commit as Commit<InboxEvent>).events) {
        for (const name of data.notices) box.markRead(idOfStream(commit.stream), name);
      }
    },
  };
  return { apply: (commit) => byStream[kindOfStream(commit.stream)]?.(commit), flush: box.flush };
}

function reader(database: Database): InboxQueries {
  const readByThem = 'EXISTS (SELECT 1 FROM shared_notices_read AS r WHERE r.id = notices.id AND r.member = :reader)';
  const select = (condition: string) => {
    const inOrder = (order: string) =>
      database.prepare<[object], Notice>(`
        SELECT id, name, topic, about, kind, author, time, waits, read OR ${readByThem} AS read FROM notices
        WHERE member = :address AND id > :above AND id < :below AND ${condition} ORDER BY id ${order} LIMIT :limit`);
    return { newest: inOrder('DESC'), oldest: inOrder('ASC') };
  };
  const statements = {
    all: select('TRUE'),
    unread: select(`notices.read = 0 AND NOT ${readByThem}`),
    waiting: select('waits = 1'),
  };
  return {
    noticesFor(member, { only, above, below = Number.MAX_SAFE_INTEGER, limit }) {
      const statement = statements[only ?? 'all'][above === undefined ? 'newest' : 'oldest'];
      const roles = (['recorder', 'staff', 'admin'] as const).filter((role) => hasRole(member, role));
      return [member.id, ...roles.map(everyoneWith)]
        .flatMap((address) => statement.all({ address, reader: member.id, above: above ?? 0, below, limit }))
        .sort((a, b) => (above === undefined ? b.id - a.id : a.id - b.id))
        .slice(0, limit);
    },
  };
}

/** Who is to be told of what. It reads the tables of the characters and the duels, and so comes after them. */
export const inbox: Projection<InboxQueries> = {
  name: 'inbox',
  version: 5,
  streams: ['encounter', 'disputes', 'duels', 'character', 'members', 'webhook', 'inbox'],
  schema: POSTBOX_SCHEMA + FOLLOWED_FIGHTS_SCHEMA + FOLLOWERS_SCHEMA,
  writer,
  reader,
};
