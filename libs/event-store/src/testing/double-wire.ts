import { Empty, StreamIdentifier, UUID } from '@eventstore/db-client/generated/shared_pb';
import { AppendResp, ReadResp, type AppendReq, type ReadReq } from '@eventstore/db-client/generated/streams_pb';
import { Metadata, status } from '@grpc/grpc-js';
import type { LogRecord, Proposal } from './double-log';

const TOMBSTONE_REVISION = 2n ** 63n - 1n;

function failure(code: status, details: string, trailers: Record<string, string> = {}) {
  const metadata = new Metadata();
  for (const [key, value] of Object.entries(trailers)) metadata.set(key, value);
  return Object.assign(new Error(details), { code, details, metadata });
}

/** The ways in which the real server refuses a call, with its status codes and trailers. */
export const REFUSALS = {
  notReady: () => failure(status.UNAVAILABLE, 'Server Is Not Ready'),
  timeout: () => failure(status.ABORTED, 'Operation timed out'),
  reset: () => failure(status.INTERNAL, 'Received RST_STREAM with code 2'),
  invalidReadPosition: () => failure(status.UNKNOWN, 'Unexpected FilteredReadAllResult: InvalidPosition'),
  invalidSubscriptionPosition: () => failure(status.INVALID_ARGUMENT, 'Trying to read from an invalid position.'),
  accessDenied: () => failure(status.PERMISSION_DENIED, 'Access Denied', { exception: 'access-denied' }),
  deleted: (stream: string) =>
    failure(status.FAILED_PRECONDITION, `Event stream '${stream}' is deleted.`, {
      exception: 'stream-deleted',
      'stream-name': stream,
    }),
  tooLarge: (limit: number) =>
    failure(status.INVALID_ARGUMENT, `Maximum Append Size of ${limit} Exceeded.`, {
      exception: 'maximum-append-size-exceeded',
      'maximum-append-size': String(limit),
    }),
  notLeader: (port: number) =>
    failure(status.NOT_FOUND, 'Leader info available', {
      exception: 'not-leader',
      'leader-endpoint-host': '127.0.0.1',
      'leader-endpoint-port': String(port),
    }),
};

export const nameOf = (identifier?: StreamIdentifier) => Buffer.from(identifier!.getStreamName_asU8()).toString();
const identify = (stream: string) => new StreamIdentifier().setStreamName(Buffer.from(stream));

export function decodeAppend([header, ...rest]: AppendReq[]) {
  const options = header!.getOptions()!;
  if (options.hasAny() || options.hasStreamExists()) throw new Error('An append must name an exact revision.');
  const proposals = rest.map((request): Proposal => {
    const message = request.getProposedMessage()!;
    return {
      id: message.getId()!.getString().toLowerCase(),
      type: message.getMetadataMap().get('type')!,
      data: message.getData_asU8(),
      metadata: message.getCustomMetadata_asU8(),
    };
  });
  const expected = options.hasNoStream() ? -1 : Number(options.getRevision());
  return { stream: nameOf(options.getStreamIdentifier()), expected, proposals };
}

export function conflictResponse(current: LogRecord | undefined): AppendResp {
  const conflict = new AppendResp.WrongExpectedVersion();
  if (current) conflict.setCurrentRevision(String(current.revision));
  else conflict.setCurrentNoStream(new Empty());
  return new AppendResp().setWrongExpectedVersion(conflict);
}

export function appendResponse(last: LogRecord): AppendResp {
  const at = String(last.position);
  const position = new AppendResp.Position().setCommitPosition(at).setPreparePosition(at);
  return new AppendResp().setSuccess(
    new AppendResp.Success().setCurrentRevision(String(last.revision)).setPosition(position),
  );
}

export function filterOf(options: ReadReq.Options): (record: LogRecord) => boolean {
  const prefixes = options.getFilter()?.getStreamIdentifier()?.getPrefixList();
  return (record) => !prefixes || prefixes.some((prefix) => record.stream.startsWith(prefix));
}

export const RESPONSES = {
  event(record: LogRecord): ReadResp {
    const at = String(record.position);
    const event = new ReadResp.ReadEvent.RecordedEvent()
      .setId(new UUID().setString(record.id))
      .setStreamIdentifier(identify(record.stream))
      .setStreamRevision(String(record.type === '$streamDeleted' ? TOMBSTONE_REVISION : record.revision))
      .setCommitPosition(at)
      .setPreparePosition(at)
      .setData(record.data)
      .setCustomMetadata(record.metadata);
    event.getMetadataMap().set('type', record.type).set('content-type', 'application/json').set('created', '0');
    return new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(event).setCommitPosition(at));
  },
  checkpoint: ({ position }: LogRecord) =>
    new ReadResp().setCheckpoint(
      new ReadResp.Checkpoint().setCommitPosition(String(position)).setPreparePosition(String(position)),
    ),
  confirmation: () => new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation().setSubscriptionId('1')),
  caughtUp: () => new ReadResp().setCaughtUp(new ReadResp.CaughtUp()),
  streamNotFound: (stream: string) =>
    new ReadResp().setStreamNotFound(new ReadResp.StreamNotFound().setStreamIdentifier(identify(stream))),
};
