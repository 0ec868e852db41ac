import type { InboxItem, InboxPage } from '#application';
import { inboxStream } from '#community';
import type { Commit } from '#event-store';
import type { Client } from '../../../support';
import type { Chance } from '../chance';
import { bodyOf } from '../checks';
import { headersOf, type Sender } from '../sender';
import { dataIn, type Pastime } from './pastime';
import type { Player } from './player';

const INBOX = '/v1/me/inbox';

const newsOf = ({ kind, duel, dispute, encounter, character }: InboxItem) =>
  `${kind} ${duel ?? dispute ?? encounter ?? character}`;

/** Oldest first. */
async function wholeInbox(node: Client, player: Player): Promise<InboxItem[]> {
  const items: InboxItem[] = [];
  for (let after: string | null = ''; after !== null;) {
    const page: InboxPage = await bodyOf(node, `${INBOX}?limit=100${after && `&after=${after}`}`, headersOf(player));
    items.push(...page.items);
    after = page.next;
  }
  return items.reverse();
}

/** Players read their inboxes on one node, and mark an item as read on any. */
export class Inboxes implements Pastime {
  /** What each id meant when it was seen. */
  private readonly seen: (readonly [id: string, news: string])[] = [];
  private readonly marked = new Set<string>();

  constructor(
    private readonly sender: Sender,
    private readonly players: readonly Player[],
  ) {}

  async readAndMark(chance: Chance, key: string): Promise<void> {
    const from = chance.pick(this.players);
    const page: InboxPage = await this.sender.read(chance, `${INBOX}?only=unread`, from);
    // A turn leaves the inbox once it is taken.
    const items = page.items.filter(({ kind }) => kind !== 'turn');
    this.seen.push(...items.map((item) => [item.id, newsOf(item)] as const));
    const unreadAgain = items.find(({ id }) => this.marked.has(id));
    if (unreadAgain) throw new Error(`${newsOf(unreadAgain)} was marked as read, and is unread.`);
    if (items.length === 0) return;

    const body = { items: [chance.pick(items).id] };
    await this.sender.send(chance, { key, path: `${INBOX}/read`, body, from, answersWithThePresent: true });
    this.marked.add(body.items[0]!);
  }

  tally = () => ({ 'inbox items marked': this.marked.size });

  async expectToMatch(log: readonly Commit[], nodes: readonly Client[]): Promise<void> {
    const byId = new Map<string, InboxItem>();
    for (const player of this.players) {
      const [items = [], ...others] = await Promise.all(nodes.map((node) => wholeInbox(node, player)));
      for (const other of others) expect(other).toEqual(items);
      expect(items.map(newsOf)).toEqual(player.news);
      for (const item of items) byId.set(item.id, item);

      const marks = dataIn<{ notices: string[] }>(log, inboxStream(player.id), 'NoticesRead');
      const names = marks.flatMap(({ notices }) => notices);
      expect(names).toEqual([...new Set(names)]);
    }
    expect(this.seen.map(([id]) => [id, byId.has(id) && newsOf(byId.get(id)!)])).toEqual(this.seen);
    expect([...this.marked].filter((id) => !byId.get(id)?.read)).toEqual([]);
  }
}
