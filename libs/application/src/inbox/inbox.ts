import type { Member } from '#access';
import { inboxAggregate, inboxStream, markRead } from '#community';
import type { CommandContext, Repository } from '#event-store';
import { firstNoticeIdAt, inbox, type NoticeFilter, type ReadModels } from '#projections';
import { Refusal } from '#refusal';
import type { Clock } from '../clock';
import type { Members } from '../community/members';
import type { Links } from '../links';
import type { InboxItem, InboxPage, NewItems, Unread } from './inbox.types';
import { Reading, type Tellers } from './reading';

const MOST_UNREAD_COUNTED = 100;
/** Each may take a stream's reading, so this bounds the work of one request. */
const MOST_NOTICES_WEIGHED = 500;
const MOST_MARKED_AT_ONCE = 5000;

export interface InboxQuery {
  readonly only?: NoticeFilter['only'];
  readonly after?: string | undefined;
  readonly limit?: number | undefined;
}

/** With neither, everything. */
export interface ReadingMarks {
  readonly items?: readonly string[] | undefined;
  /** This item and all before it. */
  readonly through?: string | undefined;
}

function idIn(text: string, field: string): number {
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new Refusal('invalid', `${field} must be the id of an item.`, { field });
}

/** The projection says who is to be told of what. The words, and whether they may be seen, are settled at each reading. */
export class Inbox {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
    private readonly links: Links,
    private readonly members: Members,
    private readonly tellers: Tellers,
  ) {}

  async page(member: Member, { only, after, limit = 25 }: InboxQuery = {}): Promise<InboxPage> {
    const below = after === undefined ? undefined : idIn(after, 'after');
    const reading = await this.readingBy(member);
    const { items, last, more } = await this.gather(reading, { only, below, limit });
    return { unread: await this.unread(reading), items, next: more ? String(last) : null };
  }

  /** The unread items that came after an item, an earlier answer's `cursor`, or a moment. For sending them elsewhere. */
  async after(member: Member, cursor: string | Date, limit = 25): Promise<NewItems> {
    const above = typeof cursor === 'string' ? idIn(cursor, 'cursor') : firstNoticeIdAt(cursor.getTime()) - 1;
    const { items, last = above } = await this.gather(await this.readingBy(member), { only: 'unread', above, limit });
    return { items, cursor: String(last) };
  }

  async markRead(member: Member, context: CommandContext, { items, through }: ReadingMarks): Promise<Unread> {
    const ids = new Set(items?.map((item) => idIn(item, 'items')));
    const newest = through === undefined ? (items ? 0 : Infinity) : idIn(through, 'through');
    const filter = { only: 'unread', limit: MOST_MARKED_AT_ONCE } as const;
    await this.repository.execute(inboxAggregate, {
      ...context,
      stream: inboxStream(member.id),
      decide: async () => {
        const unread = await this.readModels.query(inbox, (queries) => queries.noticesFor(member, filter));
        return markRead(unread.filter(({ id }) => id <= newest || ids.has(id)).map(({ name }) => name));
      },
      answer: () => undefined,
    });
    return { unread: await this.unread(await this.readingBy(member)) };
  }

  private async readingBy(member: Member): Promise<Reading> {
    const reader = { member, nameOf: await this.members.names(), now: this.clock.now().toISOString() };
    return new Reading(reader, this.tellers, this.links);
  }

  private async unread(reading: Reading): Promise<number> {
    return (await this.gather(reading, { only: 'unread', limit: MOST_UNREAD_COUNTED })).items.length;
  }

  /** `last` is the last notice that was weighed, whether or not it made an item. */
  private async gather(reading: Reading, filter: NoticeFilter) {
    const notices = await this.readModels.query(inbox, (queries) =>
      queries.noticesFor(reading.reader.member, { ...filter, limit: MOST_NOTICES_WEIGHED }),
    );
    const items: InboxItem[] = [];
    let last: number | undefined;
    for (const notice of notices) {
      const item = await reading.itemOf(notice);
      const isWanted = item && (filter.only !== 'waiting' || item.waiting);
      if (isWanted && items.length === filter.limit) return { items, last, more: true };
      if (isWanted) items.push(item);
      last = notice.id;
    }
    return { items, last, more: notices.length === MOST_NOTICES_WEIGHED };
  }
}
