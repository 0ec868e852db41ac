export interface InboxItem {
  /** Later items have greater ids, which are the same on every node. */
  readonly id: string;
  /** Such as `challenge`, `turn` or `decision`. */
  readonly kind: string;
  /** Plain sentences. The names and titles in them are members' own text. */
  readonly text: string;
  /** The same with a stranger's own words, which a page may show and a chat is never sent. */
  readonly pageText?: string;
  /** The console's page for it, as a whole address and as a path. */
  readonly link: string;
  readonly path: string;
  readonly time: string;
  readonly read: boolean;
  /** It still asks something of its reader. */
  readonly waiting: boolean;
  /** When a challenge expires, or the time to appeal runs out. */
  readonly deadline: string | null;
  /** The ids of what it is about. */
  readonly encounter?: string;
  readonly duel?: string;
  readonly dispute?: string;
  readonly character?: string;
}

export interface InboxPage {
  /** Counted up to 100. */
  readonly unread: number;
  /** Newest first. */
  readonly items: readonly InboxItem[];
  /** Send it as `after` for the next page. */
  readonly next: string | null;
}

export interface NewItems {
  /** Oldest first. */
  readonly items: readonly InboxItem[];
  /** Where to go on from. It may be past the last item, since some were not for this reader to see. */
  readonly cursor: string;
}

export interface Unread {
  readonly unread: number;
}
