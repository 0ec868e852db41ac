import type { DomainEvent, Head, Recorded } from '#evidence';
import type { Position } from '../port';

/** All of the events of one command. `revision`, `hash` and `position` are those of its closing event. */
export interface Commit<Event extends DomainEvent = DomainEvent> extends Head {
  readonly stream: string;
  readonly position: Position;
  readonly author: string;
  readonly time: string;
  readonly events: readonly Recorded<Event>[];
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
  /**
   * Given the state just after the command, also for a repeat. `commit.events` is empty if nothing was stored.
   * `present` is the state now, which says what has since been hidden. Where it is another, `state` is this call's own.
   */
  answer(state: State, commit: Commit<Event>, present: State): Answer;
}
