import {
  type Aggregate,
  type ChainEvent,
  ChainReader,
  DamagedEvent,
  type DomainEvent,
  EMPTY_HEAD,
  type Head,
  type RawEvent,
  readEvent,
  type Recorded,
} from '#evidence';
import type { EventStore, Position, StoredEvent } from '../port';
import { endsARun, inTurns } from '../slices';
import { LONG_COMMAND } from './appends';
import type { Commit } from './command';

const PAGE_EVENTS = 1024;

/** A stream's events after one revision and up to another, a page at a time. */
export async function* pagesOf(store: EventStore, stream: string, after = -1, upTo = Infinity) {
  for (let last = after; last < upTo;) {
    const limit = Math.min(PAGE_EVENTS, upTo - last);
    const page: StoredEvent[] = await store.read(stream, last < 0 ? { limit } : { after: last, limit });
    yield page;
    if (page.length < limit) return;
    last = page.at(-1)?.revision ?? upTo;
  }
}

export function commitOf<Event extends DomainEvent>(events: ChainEvent[], closing: ChainEvent, position: Position) {
  const { stream, revision, hash, envelope } = closing;
  // The hash shows that these are the events that were written; their writer gave them their types.
  const recorded = events as Recorded<Event>[];
  return { stream, revision, hash, position, author: envelope.author, time: envelope.time, events: recorded };
}

/** One stream's state, as far as this node has read it. */
export class LoadedAggregate<State, Event extends DomainEvent> {
  state: State;
  lastCommit: Commit<Event> | undefined;
  /** The size of the stored text that was folded: a stand-in for the memory that the state takes. */
  characters = 0;
  /** The commands that came with an idempotency key, by id. */
  readonly keyed = new Map<string, { readonly request: string; readonly revision: number }>();
  private readonly chain = new ChainReader();

  constructor(
    readonly stream: string,
    readonly aggregate: Aggregate<State, Event>,
  ) {
    this.state = aggregate.initial();
  }

  /** Where the next append goes. It is past `committed` only after an unfinished long command. */
  get head(): Head {
    return this.chain.head;
  }

  get committed(): Head {
    const { revision, hash } = this.lastCommit ?? EMPTY_HEAD;
    return { revision, hash };
  }

  holdsCommandAt(revision: number): boolean {
    return this.lastCommit?.revision === revision && this.lastCommit.events.length > 0;
  }

  /** Its events would take as much memory as the state does, and only a repeat of it needs them. */
  dropLongCommand(): void {
    if (this.lastCommit && this.lastCommit.events.length > LONG_COMMAND)
      this.lastCommit = { ...this.lastCommit, events: [] };
  }

  /** Says whether there was anything new. */
  async catchUp(store: EventStore, upTo?: number): Promise<boolean> {
    const before = this.head.revision;
    for await (const page of pagesOf(store, this.stream, before, upTo)) {
      await inTurns(this.accept(page, (raw) => ({ event: readEvent(raw), position: raw.position })));
    }
    return this.head.revision > before;
  }

  /** Yields now and then, since one command can be a whole fight. */
  *accept<Raw extends Pick<RawEvent, 'data' | 'metadata'>>(
    page: readonly Raw[],
    read: (raw: Raw) => { event: ChainEvent; position: Position },
  ): Generator<void, void> {
    for (const [index, raw] of page.entries()) {
      if (endsARun(index)) yield;
      const { event, position } = read(raw);
      const whole = this.chain.accept(event);
      this.characters += raw.data.length + raw.metadata.length;
      if (!whole) continue;
      this.lastCommit = commitOf<Event>(whole, event, position);
      for (const recorded of this.lastCommit.events) {
        if (endsARun(recorded.envelope.index)) yield;
        try {
          const steps = this.aggregate.evolving?.(this.state, recorded);
          this.state = steps ? yield* steps : this.aggregate.evolve(this.state, recorded);
        } catch (error) {
          throw DamagedEvent.from(error, recorded);
        }
      }
      const { command, request } = event.envelope;
      if (request !== undefined) this.keyed.set(command, { request, revision: event.revision });
    }
  }
}
