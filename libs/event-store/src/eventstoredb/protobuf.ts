// The messages that cross for every event. With the client's generated classes in their place, the service takes 15%
// more processor time for an action in the `eventstoredb` benchmark.
import { type Long, parse, util } from 'protobufjs';
import { NO_STREAM, type NewEvent, type Position, type StoredEvent } from '../port';

/** Only the fields that we use, under EventStoreDB's numbers. Text is sent as bytes are, so `string` stands for both. */
const { root } = parse(`
  syntax = "proto3";
  message Mark {}
  message Id { string text = 2; }
  message Name { string text = 3; }

  message AppendPart { Target target = 1; Proposal proposal = 2; }
  message Target { Name stream = 1; oneof expected { uint64 revision = 2; Mark no_stream = 3; } }
  message Proposal { Id id = 1; map<string, string> labels = 2; string metadata = 3; string data = 4; }

  message AppendReply { Stored stored = 1; Mark conflict = 2; }
  message Stored { Place place = 3; }
  message Place { uint64 commit = 1; }

  message ReadReply { Delivery delivery = 1; Mark confirmation = 2; Mark caught_up = 8; }
  message Delivery { Record record = 1; }
  message Record {
    Id id = 1; Name stream = 2; uint64 revision = 3; uint64 commit = 5;
    map<string, string> labels = 6; string metadata = 7; string data = 8;
  }
`);
const APPEND_PART = root.lookupType('AppendPart');
const APPEND_REPLY = root.lookupType('AppendReply');
const READ_REPLY = root.lookupType('ReadReply');

interface DecodedAppendReply {
  readonly stored?: { readonly place: { readonly commit: Long } | null } | null;
  readonly conflict?: object | null;
}

interface DecodedReadReply {
  readonly delivery?: { readonly record: DecodedRecord | null } | null;
  readonly confirmation?: object | null;
  readonly caughtUp?: object | null;
}

interface DecodedRecord extends Pick<NewEvent, 'data' | 'metadata'> {
  readonly id: { readonly text: string } | null;
  readonly stream: { readonly text: string } | null;
  readonly revision: Long;
  readonly commit: Long;
  readonly labels: Readonly<Record<string, string>>;
}

/** Null is a success that names no position. */
export type AppendReply = Position | 'conflict' | null;

/** A record, whoever wrote it and under its stream's full name, or news of the read itself. */
export type ReadReply = StoredEvent | 'confirmed' | 'caught-up' | 'sign-of-life';

/** The messages of one call to Append. */
export function encodeAppend(name: string, revision: number, events: readonly NewEvent[]): Buffer[] {
  const stream = { text: name };
  const target = revision === NO_STREAM ? { stream, noStream: {} } : { stream, revision };
  const proposals = events.map(({ id, type, data, metadata }) => ({
    proposal: { id: { text: id }, labels: { type, 'content-type': 'application/json' }, metadata, data },
  }));
  // On Node, what the writer gives is a Buffer.
  return [{ target }, ...proposals].map((part) => APPEND_PART.encode(part).finish() as Buffer);
}

export function decodeAppendReply(bytes: Buffer): AppendReply {
  const { stored, conflict } = APPEND_REPLY.decode(bytes) as DecodedAppendReply;
  if (conflict) return 'conflict';
  return stored?.place ? bigintOf(stored.place.commit) : null;
}

export function decodeReadReply(bytes: Buffer): ReadReply {
  const { delivery, confirmation, caughtUp } = READ_REPLY.decode(bytes) as DecodedReadReply;
  if (!delivery?.record) return confirmation ? 'confirmed' : caughtUp ? 'caught-up' : 'sign-of-life';
  const { id, labels, data, metadata, stream, revision, commit } = delivery.record;
  return {
    id: id?.text ?? '',
    type: labels.type ?? '',
    data,
    metadata,
    stream: stream?.text ?? '',
    revision: Number(bigintOf(revision)),
    // Every event appended over gRPC has a commit position of its own, equal to its prepare position.
    position: bigintOf(commit),
  };
}

function bigintOf(value: Long): bigint {
  const { hi, lo } = util.LongBits.from(value);
  return (BigInt(hi) << 32n) | BigInt(lo);
}
