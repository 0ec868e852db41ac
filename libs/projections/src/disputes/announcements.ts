import { WEBHOOK_STREAM, type WebhookEvent } from '#community';
import type { DisputeEvent, DisputeOutcome } from '#disputes';
import type { RecordedEvent } from '#encounters';
import { askedIn } from '#engine';
import type { Commit } from '#event-store';
import { idOfStream, type Projection } from '../runner';

/** Nothing that anyone typed. */
export type News =
  | { readonly kind: 'opened'; readonly dispute: string; readonly action?: number | undefined }
  | { readonly kind: DisputeOutcome | 'withdrawn' | 'appealed'; readonly dispute: string }
  | { readonly kind: 'ruled'; readonly dispute?: string | undefined; readonly changes: readonly string[] };

export interface Announcement {
  readonly id: string;
  readonly encounter: string;
  readonly author: string;
  readonly news: News;
  /** Its dispute has been appealed, so it is the appeal that is decided. */
  readonly ofAppeal: boolean;
}

function newsOf({ type, data }: DisputeEvent | RecordedEvent): News | undefined {
  switch (type) {
    case 'RulingMade':
      if (data.undo) return undefined;
      return {
        kind: 'ruled',
        dispute: data.dispute,
        changes: [...new Set(askedIn(data).map((change) => change.type))],
      };
    case 'DisputeOpened':
      return { kind: 'opened', dispute: data.dispute, action: data.action };
    case 'DisputeAppealed':
      return { kind: 'appealed', dispute: data.dispute };
    case 'DisputeWithdrawn':
      return { kind: 'withdrawn', dispute: data.dispute };
    case 'DisputeDecided':
      // The ruling's own announcement says that it upholds the dispute.
      return data.ruling === undefined ? { kind: data.outcome, dispute: data.dispute } : undefined;
    default:
      return undefined;
  }
}

/** What the webhook has yet to say. It only lists; sending is not a projection's job, or a rebuild would do it again. */
export const announcements: Projection<{ oldestSince(time: string): Announcement | undefined }> = {
  name: 'announcements',
  version: 2,
  streams: ['disputes', 'encounter', WEBHOOK_STREAM],
  schema: `
    CREATE TABLE announcements (id TEXT PRIMARY KEY, time TEXT, pending TEXT);
    CREATE TABLE appealed_disputes (id TEXT PRIMARY KEY);
    CREATE INDEX announcements_pending ON announcements (time) WHERE pending IS NOT NULL;
  `,
  writer(database) {
    const add = database.prepare('INSERT OR IGNORE INTO announcements VALUES (?, ?, ?)');
    const end = database.prepare('REPLACE INTO announcements VALUES (?, NULL, NULL)');
    const appeal = database.prepare('INSERT OR IGNORE INTO appealed_disputes VALUES (?)');
    const appealed = database.prepare('SELECT 1 FROM appealed_disputes WHERE id = ?');
    return {
      apply({ stream, author, time, events }) {
        if (stream === WEBHOOK_STREAM) {
          for (const { type, data } of events as Commit<WebhookEvent>['events']) {
            if (type === 'AnnouncementSent' || type === 'AnnouncementAbandoned') end.run(data.announcement);
          }
          return;
        }
        for (const event of events) {
          const news = newsOf(event as DisputeEvent | RecordedEvent);
          if (!news) continue;
          const id = `${stream}@${event.revision}`;
          if (news.kind === 'appealed') appeal.run(news.dispute);
          const ofAppeal = appealed.get(news.dispute ?? '') !== undefined;
          const announcement: Announcement = { id, encounter: idOfStream(stream), author, news, ofAppeal };
          add.run(id, time, JSON.stringify(announcement));
        }
      },
    };
  },
  reader(database) {
    const oldest = database.prepare<[string], string>(
      'SELECT pending FROM announcements WHERE pending IS NOT NULL AND time >= ? ORDER BY time, rowid LIMIT 1',
    );
    return {
      oldestSince(time) {
        const text = oldest.pluck().get(time);
        return text === undefined ? undefined : (JSON.parse(text) as Announcement);
      },
    };
  },
};
