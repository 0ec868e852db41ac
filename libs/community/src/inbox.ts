import type { Aggregate, Happened } from '#evidence';

export const inboxStream = (member: string): string => `inbox-${member}`;

/** A notice is named after the command that caused it, so a mark outlasts a rebuild and a restore. */
export type InboxEvent = Happened<'NoticesRead', { notices: readonly string[] }>;

/** What has been read is the projection's to remember: no decision rests on it. */
export const inboxAggregate: Aggregate<null, InboxEvent> = { initial: () => null, evolve: () => null };

export const markRead = (notices: readonly string[]): InboxEvent[] =>
  notices.length === 0 ? [] : [{ type: 'NoticesRead', data: { notices } }];
