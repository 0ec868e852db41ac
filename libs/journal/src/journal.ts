import { LRUCache } from 'lru-cache';
import { type EventStore, type Position, RevisionConflict } from '#event-store';
import { canonicalJson, DamagedEvent, type Head, type Keyring, type ServerKey } from '#evidence';
import { chainEvents, type CommandHeader, splitIntoAppends } from './appends';
import { Convoy } from './convoy';
import { KeyReused, StreamBusy } from './errors';
import { idFor } from './ids';
import { LiveStream } from './live-stream';
import type { OwnCommits } from './own-commits';
import { StreamQueue } from './stream-queue';
import type { Aggregate, Command, Commit, EventDraft } from './types';

const MAX_ATTEMPTS = 50;
const MAX_CACHED_STREAMS = 5_000;
const MAX_CACHED_CHARACTERS = 128_000_000;

export interface JournalOptions {
  readonly store: EventStore;
  readonly keyring: Keyring;
  readonly now?: () => Date;
  /** Hears of every command that this node stores or answers again, before the caller does. */
  readonly onCommit?: (commit: Commit) => void;
  /** Is given every command that this node stores. */
  readonly own?: OwnCommits;
  readonly onDamage?: (damage: DamagedEvent) => void;
}

const digestOf = (key: ServerKey, request: unknown) =>
  key.digest('request', canonicalJson(request ?? null)).slice(0, 32);

/** Runs commands against streams: each once, in order, at an exact revision, and chained to what came before. */
export class Journal {
  private readonly queue = new StreamQueue();
  private readonly convoy = new Convoy();
  private readonly cache = new LRUCache<string, { readonly live: LiveStream<unknown, EventDraft> }>({
    max: MAX_CACHED_STREAMS,
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: ({ live }) => Math.min(live.characters, MAX_CACHED_CHARACTERS / 2),
  });

  constructor(private readonly options: JournalOptions) {}

  /** Shows `look` the stream's state as of now. No command changes the state while `look` runs. */
  read<State, Event extends EventDraft, Result>(
    aggregate: Aggregate<State, Event>,
    stream: string,
    look: (state: State, head: Head) => Result | Promise<Result>,
  ): Promise<Result> {
    return this.withStream(aggregate, stream, async (live) => {
      await live.catchUp(this.options.store);
      return look(live.state, live.committed);
    });
  }

  execute<State, Event extends EventDraft, Answer>(
    aggregate: Aggregate<State, Event>,
    command: Command<State, Event, Answer>,
  ): Promise<Answer> {
    return this.withStream(aggregate, command.stream, (live) => this.run(live, command));
  }

  private async run<State, Event extends EventDraft, Answer>(
    live: LiveStream<State, Event>,
    command: Command<State, Event, Answer>,
  ): Promise<Answer> {
    await this.convoy.join();
    const { store, keyring, now = () => new Date() } = this.options;
    const { author, key } = command;
    const id = idFor('command', author, key);
    const request = key === undefined ? undefined : digestOf(keyring.current, command.request);
    if (live.head.revision < 0) await live.catchUp(store);

    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt += 1) {
      const earlier = live.keyed.get(id);
      if (earlier) return this.repeat(live, command, earlier);

      // Another node may have moved the stream on. An append finds that out by itself; anything else has to ask.
      const time = now().toISOString();
      let drafts: readonly Event[];
      try {
        const { revision, hash } = live.committed;
        drafts = await command.decide(live.state, { revision, hash, time });
      } catch (refusal) {
        if (await live.catchUp(store)) continue;
        throw refusal;
      }
      if (drafts.length === 0) {
        if (await live.catchUp(store)) continue;
        const position = live.lastCommit?.position ?? 0n;
        return command.answer(live.state, {
          ...live.committed,
          stream: live.stream,
          position,
          author,
          time,
          events: [],
        });
      }
      if (await this.append(live, { author, time, command: id, request }, drafts)) return this.answer(live, command);
      await live.catchUp(store);
    }
    throw new StreamBusy(live.stream);
  }

  /** False if another writer came first. What was stored of a long command by then has no closing event, and never counts. */
  private async append<State, Event extends EventDraft>(
    live: LiveStream<State, Event>,
    header: CommandHeader,
    drafts: readonly Event[],
  ): Promise<boolean> {
    for (const events of splitIntoAppends(chainEvents(live.stream, live.head, header, drafts))) {
      let position: Position;
      try {
        ({ position } = await this.options.store.append(live.stream, live.head.revision, events));
      } catch (error) {
        if (error instanceof RevisionConflict) return false;
        throw error;
      }
      for (const written of events) live.accept(written.event, written, position);
    }
    if (live.lastCommit) this.options.own?.note(live.lastCommit);
    return true;
  }

  private async repeat<State, Event extends EventDraft, Answer>(
    live: LiveStream<State, Event>,
    command: Command<State, Event, Answer>,
    earlier: { readonly request: string; readonly revision: number },
  ): Promise<Answer> {
    if (!this.options.keyring.all.some((key) => digestOf(key, command.request) === earlier.request)) {
      throw new KeyReused();
    }
    if (earlier.revision === live.committed.revision) return this.answer(live, command);
    const asItWas = new LiveStream(live.stream, live.aggregate);
    await asItWas.catchUp(this.options.store, earlier.revision);
    return this.answer(asItWas, command);
  }

  private answer<State, Event extends EventDraft, Answer>(
    { stream, state, lastCommit }: LiveStream<State, Event>,
    command: Command<State, Event, Answer>,
  ): Answer {
    if (!lastCommit) throw new DamagedEvent(stream, 0, 'it is no longer in the store');
    this.options.onCommit?.(lastCommit);
    return command.answer(state, lastCommit);
  }

  private withStream<State, Event extends EventDraft, Result>(
    aggregate: Aggregate<State, Event>,
    stream: string,
    task: (live: LiveStream<State, Event>) => Promise<Result>,
  ): Promise<Result> {
    return this.queue.run(stream, async () => {
      const cached = this.cache.get(stream)?.live;
      const live =
        cached?.aggregate === aggregate ? (cached as LiveStream<State, Event>) : new LiveStream(stream, aggregate);
      let sound = true;
      try {
        return await task(live);
      } catch (error) {
        if (error instanceof DamagedEvent && error.stream === stream) {
          sound = false;
          this.options.onDamage?.(error);
        }
        throw error;
      } finally {
        // A new wrapper each time, because the cache weighs an entry again only when its value changes.
        if (sound && live.characters > 0) this.cache.set(stream, { live });
        else this.cache.delete(stream);
      }
    });
  }
}
