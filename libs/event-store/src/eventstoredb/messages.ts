import { Empty, StreamIdentifier, UUID } from '@eventstore/db-client/generated/shared_pb';
import { AppendReq, ReadReq, type ReadResp } from '@eventstore/db-client/generated/streams_pb';
import { NO_STREAM, type NewEvent, type Position, type StoredEvent } from '../port';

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

  append(stream: string, expectedRevision: number, events: readonly NewEvent[]): AppendReq[] {
    const options = new AppendReq.Options().setStreamIdentifier(this.identify(stream));
    if (expectedRevision === NO_STREAM) options.setNoStream(new Empty());
    else options.setRevision(String(expectedRevision));

    const proposals = events.map((event) => {
      const message = new AppendReq.ProposedMessage()
        .setId(new UUID().setString(event.id))
        .setData(Buffer.from(event.data))
        .setCustomMetadata(Buffer.from(event.metadata));
      message.getMetadataMap().set('type', event.type).set('content-type', 'application/json');
      return new AppendReq().setProposedMessage(message);
    });
    return [new AppendReq().setOptions(options), ...proposals];
  }

  readStream(stream: string, after: number, count = EVERYTHING): ReadReq {
    const from = new StreamOptions().setStreamIdentifier(this.identify(stream)).setRevision(String(after + 1));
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
  eventIn(response: ReadResp): StoredEvent | undefined {
    const record = response.getEvent()?.getEvent();
    if (!record) return undefined;
    const stream = text(record.getStreamIdentifier()?.getStreamName_asU8());
    const type = record.getMetadataMap().get('type') ?? '';
    if (!stream.startsWith(this.namespace) || type.startsWith('$')) return undefined;
    return {
      id: record.getId()?.getString() ?? '',
      type,
      data: text(record.getData_asU8()),
      metadata: text(record.getCustomMetadata_asU8()),
      stream: stream.slice(this.namespace.length),
      revision: Number(record.getStreamRevision()),
      // Every event appended over gRPC has a commit position of its own, equal to its prepare position.
      position: BigInt(record.getCommitPosition()),
    };
  }

  eventsIn(responses: readonly ReadResp[]): StoredEvent[] {
    return responses.map((response) => this.eventIn(response)).filter((event) => event !== undefined);
  }

  private identify(stream: string): StreamIdentifier {
    return new StreamIdentifier().setStreamName(Buffer.from(this.namespace + stream));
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

function text(bytes: Uint8Array | undefined): string {
  return bytes?.length ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString() : '';
}
