import type { ChainEvent, Head } from './envelope';
import type { Envelope } from './metadata';
import type { LeftOut, Path } from './parts';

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

/** One kind of event. Events are the storage format: one may gain a field, but never change its meaning. */
export interface Happened<Type extends string, Data> {
  readonly type: Type;
  readonly data: Readonly<Data>;
  readonly detach?: readonly Path[];
}

/** Who did something, and when. */
export type Stamp = Pick<Envelope, 'author' | 'time'>;

/** As much of a stored event as most aggregates need. */
export type Stamped<Event> = Event & { readonly envelope: Stamp };

/** How one kind of stream is remembered. `evolve` sees only whole commands, and may change `state` in place. */
export interface Aggregate<State, Event extends DomainEvent = DomainEvent> {
  initial(): State;
  evolve(state: State, event: Recorded<Event>): State;
  /** The same in steps, for an event that has the whole stream gone over again. For any other, it gives nothing. */
  evolving?(state: State, event: Recorded<Event>): Generator<void, State> | undefined;
}

/** Given all of a stream's whole commands, says of each of their events which parts are no longer shown to anyone. */
export type HiddenParts<Event extends DomainEvent = DomainEvent> = (
  events: readonly Recorded<Event>[],
) => (event: Recorded<Event>) => readonly LeftOut[];

export const fold = <State, Event extends DomainEvent>(
  aggregate: Aggregate<State, Event>,
  events: readonly Recorded<Event>[],
): State => events.reduce((state, event) => aggregate.evolve(state, event), aggregate.initial());
