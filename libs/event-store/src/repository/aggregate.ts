import type { ChainEvent, Head, Path } from '#evidence';
import type { Position } from '../port';

/** An event as a decision gives it, before it has a place in a chain. */
export interface DomainEvent {
  readonly type: string;
  /** Plain JSON, or a function of the chain's head just before this event, which is how a seal signs it. */
  readonly data: object | ((head: Head) => object);
  /** Secrets and free text. The chain takes in only their salted digests, and so holds without them. */
  readonly detach?: readonly Path[];
}

/** A stored event, narrowed by `type` to the events of one kind of stream. */
export type Recorded<Event extends DomainEvent = DomainEvent> = Event extends DomainEvent
  ? ChainEvent<Event['data']> & { readonly type: Event['type'] }
  : never;

/** All of the events of one command. `revision`, `hash` and `position` are those of its closing event. */
export interface Commit<Event extends DomainEvent = DomainEvent> extends Head {
  readonly stream: string;
  readonly position: Position;
  readonly author: string;
  readonly time: string;
  readonly events: readonly Recorded<Event>[];
}

/** How one kind of stream is remembered. `evolve` sees only whole commands, and may change `state` in place. */
export interface Aggregate<State, Event extends DomainEvent = DomainEvent> {
  initial(): State;
  evolve(state: State, event: Recorded<Event>): State;
}

export interface DecisionContext extends Head {
  /** The time that the events will carry. */
  readonly time: string;
}

/** Who sends a command, and what makes a repeat of it the same one. */
export interface CommandContext {
  readonly author: string;
  /** The caller's idempotency key. Without one, sending the command twice does it twice. */
  readonly key?: string | undefined;
  /** What was asked, as JSON: the same key with another request is refused. */
  readonly request?: unknown;
}

export interface Command<State, Event extends DomainEvent, Answer> extends CommandContext {
  readonly stream: string;
  /** Gives the events, none if there is nothing to do, or throws a refusal. It may run again, and leaves `state` alone. */
  decide(state: State, context: DecisionContext): readonly Event[] | Promise<readonly Event[]>;
  /** Given the state just after the command, also for a repeat. `commit.events` is empty if nothing was stored. */
  answer(state: State, commit: Commit<Event>): Answer;
}
