import { LRUCache } from 'lru-cache';
import {
  type Aggregate,
  canonicalJson,
  DamagedEvent,
  type DomainEvent,
  type Head,
  type Keyring,
  type ServerKey,
} from '#evidence';
import { RevisionConflict } from '../errors';
import type { EventStore, Position } from '../port';
import { inTurns } from '../slices';
import { type CommandHeader, nextAppend } from './appends';
import type { Command } from './command';
import { CommandBatcher } from './command-batcher';
import type { CommitCache } from './commit-cache';
import { KeyReused, StreamBusy } from './errors';
import { idFor } from './ids';
import { LoadedAggregate } from './loaded-aggregate';
import { type Access, StreamQueue } from './stream-queue';

const MAX_ATTEMPTS = 50;
const MAX_CACHED_STREAMS = 5_000;
const MAX_CACHED_CHARACTERS = 128_000_000;

export interface RepositoryOptions {
  readonly store: EventStore;
  readonly keyring: Keyring;
  readonly now?: () => Date;
  /** Is given every event that this node stores. */
  readonly commitCache?: CommitCache;
  readonly onDamage?: (damage: DamagedEvent) => void;
}

const digestOf = (key: ServerKey, request: unknown) =>
  key.digest('request', canonicalJson(request ?? null)).slice(0, 32);

/** Runs commands against streams: each once, in order, at an exact revision, and chained to what came before. */
export class Repository {
  private readonly queue = new StreamQueue();
  private readonly batcher = new CommandBatcher();
  private readonly cache = new LRUCache<string, { readonly loaded: LoadedAggregate<unknown, DomainEvent> }>({
    max: MAX_CACHED_STREAMS,
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: ({ loaded }) => Math.min(loaded.characters, MAX_CACHED_CHARACTERS / 2),
  });

  constructor(private readonly options: RepositoryOptions) {}

  /** Shows `look` the stream's state as of now. No command changes the state while `look` runs. */
  read<State, Event extends DomainEvent, Result>(
    aggregate: Aggregate<State, Event>,
    stream: string,
    look: (state: State, head: Head) => Result | Promise<Result>,
  ): Promise<Result> {
    return this.withStream(aggregate, stream, 'read', async (loaded) => {
      await loaded.catchUp(this.options.store);
      return look(loaded.state, loaded.committed);
    });
  }

  execute<State, Event extends DomainEvent, Answer>(
    aggregate: Aggregate<State, Event>,
    command: Command<State, Event, Answer>,
  ): Promise<Answer> {
    return this.withStream(aggregate, command.stream, 'write', (loaded) => this.run(loaded, command));
  }

  private async run<State, Event extends DomainEvent, Answer>(
    loaded: LoadedAggregate<State, Event>,
    command: Command<State, Event, Answer>,
  ): Promise<Answer> {
    await this.batcher.join();
    const { store, keyring, now = () => new Date() } = this.options;
    const { author, key } = command;
    const id = idFor('command', author, key);
    const request = key === undefined ? undefined : digestOf(keyring.current, command.request);
    if (loaded.head.revision < 0) await loaded.catchUp(store);

    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt += 1) {
      const earlier = loaded.keyed.get(id);
      if (earlier) return this.repeat(loaded, command, earlier);

      // Another node may have moved the stream on. An append finds that out by itself; anything else has to ask.
      const time = now().toISOString();
      let decided: readonly Event[];
      try {
        const { revision, hash } = loaded.committed;
        decided = await command.decide(loaded.state, { revision, hash, time });
      } catch (refusal) {
        if (await loaded.catchUp(store)) continue;
        throw refusal;
      }
      if (decided.length === 0) {
        if (await loaded.catchUp(store)) continue;
        const position = loaded.lastCommit?.position ?? 0n;
        return command.answer(
          loaded.state,
          {
            ...loaded.committed,
            stream: loaded.stream,
            position,
            author,
            time,
            events: [],
          },
          loaded.state,
        );
      }
      if (await this.append(loaded, { author, time, command: id, request }, decided))
        return this.answer(loaded, command);
      await loaded.catchUp(store);
    }
    throw new StreamBusy(loaded.stream);
  }

  /** False if another writer came first. What was stored of a long command by then has no closing event, and never counts. */
  private async append<State, Event extends DomainEvent>(
    loaded: LoadedAggregate<State, Event>,
    header: CommandHeader,
    decided: readonly Event[],
  ): Promise<boolean> {
    for (let stored = 0; stored < decided.length;) {
      const events = await inTurns(nextAppend(loaded.stream, loaded.head, header, decided, stored));
      stored += events.length;
      this.options.commitCache?.note(events);
      let position: Position;
      try {
        ({ position } = await this.options.store.append(loaded.stream, loaded.head.revision, events));
      } catch (error) {
        if (error instanceof RevisionConflict) return false;
        throw error;
      }
      await inTurns(loaded.accept(events, ({ event }) => ({ event, position })));
    }
    return true;
  }

  private async repeat<State, Event extends DomainEvent, Answer>(
    loaded: LoadedAggregate<State, Event>,
    command: Command<State, Event, Answer>,
    earlier: { readonly request: string; readonly revision: number },
  ): Promise<Answer> {
    if (!this.options.keyring.all.some((key) => digestOf(key, command.request) === earlier.request)) {
      throw new KeyReused();
    }
    // Another node may have hidden something that the first answer said.
    await loaded.catchUp(this.options.store);
    if (loaded.holdsCommandAt(earlier.revision)) return this.answer(loaded, command);
    const asItWas = new LoadedAggregate(loaded.stream, loaded.aggregate);
    await asItWas.catchUp(this.options.store, earlier.revision);
    return this.answer(asItWas, command, loaded.state);
  }

  private answer<State, Event extends DomainEvent, Answer>(
    { stream, state, lastCommit }: LoadedAggregate<State, Event>,
    command: Command<State, Event, Answer>,
    present = state,
  ): Answer {
    if (!lastCommit) throw new DamagedEvent(stream, 0, 'it is no longer in the store');
    return command.answer(state, lastCommit, present);
  }

  private withStream<State, Event extends DomainEvent, Result>(
    aggregate: Aggregate<State, Event>,
    stream: string,
    access: Access,
    task: (loaded: LoadedAggregate<State, Event>) => Promise<Result>,
  ): Promise<Result> {
    return this.queue.run(stream, access, async () => {
      const cached = this.cache.get(stream)?.loaded;
      const loaded =
        cached?.aggregate === aggregate
          ? (cached as LoadedAggregate<State, Event>)
          : new LoadedAggregate(stream, aggregate);
      let sound = true;
      try {
        return await task(loaded);
      } catch (error) {
        if (error instanceof DamagedEvent && error.stream === stream) {
          sound = false;
          this.options.onDamage?.(error);
        }
        throw error;
      } finally {
        loaded.dropLongCommand();
        // A new wrapper each time, because the cache weighs an entry again only when its value changes.
        if (sound && loaded.characters > 0) this.cache.set(stream, { loaded });
        else this.cache.delete(stream);
      }
    });
  }
}
