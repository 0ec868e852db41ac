import { Empty, StreamIdentifier } from '@eventstore/db-client/generated/shared_pb';
import { ReadReq } from '@eventstore/db-client/generated/streams_pb';
import type { NewEvent, Position, StoredEvent } from '../port';
import { encodeAppend, type ReadReply } from './protobuf';

const { AllOptions, FilterOptions, ReadDirection, StreamOptions, SubscriptionOptions, UUIDOption } = ReadReq.Options;
const EVERYTHING = Number.MAX_SAFE_INTEGER;

/** How many events the server examines between two signs of life, when none of them passes the filter. */
const SEARCH_WINDOW = 4096;

/** One deployment's requests and events on the wire. Its streams are named `prefix:stream`. */
export class Messages {
  private readonly namespace: string;

  constructor(prefix: string) {
    this.namespace = `${prefix}:`;
  }

  append(stream: string, expectedRevision: number, events: readonly NewEvent[]): Buffer[] {
    return encodeAppend(this.namespace + stream, expectedRevision, events);
  }

  readStream(stream: string, after: number, count = EVERYTHING): ReadReq {
    const name = new StreamIdentifier().setStreamName(Buffer.from(this.namespace + stream));
    const from = new StreamOptions().setStreamIdentifier(name).setRevision(String(after + 1));
    return request(new ReadReq.Options().setStream(from).setCount(String(count)).setNoFilter(new Empty()));
  }

  subscribe(after: Position | undefined): ReadReq {
    const from = after === undefined ? new AllOptions().setStart(new Empty()) : at(after);
    return request(this.filtered().setAll(from).setSubscription(new SubscriptionOptions()));
  }

  /** The last record of the whole database, whoever wrote it. */
  readLastRecord(): ReadReq {
    return request(fromTheEnd(new ReadReq.Options().setCount('1').setNoFilter(new Empty())));
  }

  readOursBackwards(): ReadReq {
    return request(fromTheEnd(this.filtered().setCount(String(EVERYTHING))));
  }

  /** Unlike a subscription, this includes the event at `position`. */
  readOursFrom(position: Position): ReadReq {
    return request(this.filtered().setAll(at(position)).setCount(String(EVERYTHING)));
  }

  /** Nothing for a sign of life, another deployment's event, or a record of the database's own, such as a tombstone. */
  eventIn(reply: ReadReply): StoredEvent | undefined {
    if (typeof reply === 'string' || !reply.stream.startsWith(this.namespace) || reply.type.startsWith('$')) {
      return undefined;
    }
    return { ...reply, stream: reply.stream.slice(this.namespace.length) };
  }

  eventsIn(replies: readonly ReadReply[]): StoredEvent[] {
    return replies.map((reply) => this.eventIn(reply)).filter((event) => event !== undefined);
  }

  private filtered(): ReadReq.Options {
    const filter = new FilterOptions()
      .setStreamIdentifier(new FilterOptions.Expression().setPrefixList([this.namespace]))
      .setMax(SEARCH_WINDOW)
      .setCheckpointintervalmultiplier(1);
    return new ReadReq.Options().setFilter(filter);
  }
}

function request(options: ReadReq.Options): ReadReq {
  return new ReadReq().setOptions(options.setUuidOption(new UUIDOption().setString(new Empty())));
}

function at(position: Position): ReadReq.Options.AllOptions {
  const both = String(position);
  return new AllOptions().setPosition(new ReadReq.Options.Position().setCommitPosition(both).setPreparePosition(both));
}

function fromTheEnd(options: ReadReq.Options): ReadReq.Options {
  return options.setAll(new AllOptions().setEnd(new Empty())).setReadDirection(ReadDirection.BACKWARDS);
}
