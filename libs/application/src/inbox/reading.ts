import { DamagedEvent } from '#evidence';
import type { Notice, Topic } from '#projections';
import { Refusal } from '#refusal';
import type { Links } from '../links';
import type { InboxItem } from './inbox.types';
import type { Reader, Tell, Teller } from './telling';

export type Tellers = { readonly [About in Topic]: Teller<About> };

/** What the reader may not see, or that is damaged, is left out. An outage must not pass for an empty inbox. */
const isClosedToThem = (error: unknown) =>
  error instanceof DamagedEvent || (error instanceof Refusal && ['not-found', 'forbidden'].includes(error.kind));

/** One look at one member's inbox. Each thing is looked up once, however many notices are about it. */
export class Reading {
  private readonly known: { readonly [About in Topic]: Map<string, Tell<About>> } = {
    duel: new Map(),
    fight: new Map(),
    dispute: new Map(),
    character: new Map(),
    joining: new Map(),
    webhook: new Map(),
  };

  constructor(
    readonly reader: Reader,
    private readonly tellers: Tellers,
    private readonly links: Links,
  ) {}

  async itemOf(notice: Notice): Promise<InboxItem | undefined> {
    const telling = (await this.lookUp(notice))(notice);
    if (!telling) return undefined;
    const { id, kind, time, read } = notice;
    const link = this.links.to(telling.path);
    return { id: String(id), kind, time, read: read === 1, waiting: false, deadline: null, ...telling, link };
  }

  private async lookUp<About extends Topic>({ topic, about }: Notice<About>): Promise<Tell<About>> {
    const known: Map<string, Tell<About>> = this.known[topic];
    const tell =
      known.get(about) ??
      (await this.tellers[topic](about, this.reader).catch((error: unknown): Tell<About> => {
        if (isClosedToThem(error)) return () => undefined;
        throw error;
      }));
    known.set(about, tell);
    return tell;
  }
}
