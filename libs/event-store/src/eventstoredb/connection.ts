import {
  convertToCommandError,
  DeadlineExceededError,
  EventStoreDBClient,
  UnavailableError,
} from '@eventstore/db-client';
import type { SingleNodeOptions } from '@eventstore/db-client';
import { StreamsClient, StreamsService } from '@eventstore/db-client/generated/streams_grpc_pb';
import type { ReadReq } from '@eventstore/db-client/generated/streams_pb';
import type { ServiceError } from '@grpc/grpc-js';
import type { ConnectionSettings } from './connection-string';
import { inTime, NoAnswer } from './no-answer';
import { ReadCall } from './read-call';
import { type AppendReply, decodeAppendReply, decodeReadReply } from './protobuf';

const { append: APPEND, read: READ } = StreamsService;
const asEncoded = (bytes: Buffer) => bytes;

/**
 * The client, for its discovery, TLS, credentials and following of the leader, but below its convenience methods.
 * Those parse and re-serialise JSON, where the port promises the same bytes back, and cannot filter a read of the
 * log, which `head()` needs. This leans on protected members, so package.json pins the client's exact version.
 */
export class Connection extends EventStoreDBClient {
  private stub: StreamsClient | undefined;

  constructor(
    settings: ConnectionSettings,
    private readonly patienceMs: number,
  ) {
    // The constructor has an overload for each way to find a node, and none for their union.
    super(clientOptions(settings) as SingleNodeOptions, settings.channel, credentialsToSend(settings));
  }

  /** The plain Append call: unlike the client's default, BatchAppend, it has a deadline and shares no state. */
  async append(requests: readonly Buffer[]): Promise<AppendReply> {
    const stub = await this.connect();
    return new Promise((resolve, reject) => {
      const [metadata, options] = this.callArguments({ requiresLeader: true, deadline: this.patienceMs });
      const settle = (error: Error | null, reply: AppendReply = null) =>
        error ? reject(this.report(stub, error)) : resolve(reply);
      const call = stub.makeClientStreamRequest(APPEND.path, asEncoded, decodeAppendReply, metadata, options, settle);
      call.on('error', reject);
      for (const request of requests) call.write(request);
      call.end();
    });
  }

  async read(request: ReadReq): Promise<ReadCall> {
    const stub = await this.connect();
    const how = this.callArguments({ requiresLeader: true }, { deadline: Infinity });
    const call = stub.makeServerStreamRequest(READ.path, READ.requestSerialize, decodeReadReply, request, ...how);
    return new ReadCall(call, (error) => this.report(stub, error));
  }

  close(): void {
    this.stub?.close();
  }

  /** No deadline covers the client's discovery of a cluster, so this sets one. */
  private connect(): Promise<StreamsClient> {
    const connecting = this.execute(StreamsClient, 'connect', (stub) => Promise.resolve((this.stub = stub)));
    return inTime(connecting, this.patienceMs);
  }

  private report(stub: StreamsClient, failure: Error): Error {
    const error = convertToCommandError(failure);
    // Left to itself, the client stays with a frozen leader until its keepalive fails, some 20 seconds on.
    const frozen = error instanceof DeadlineExceededError || error instanceof NoAnswer;
    // This rejects if a discovery that is under way fails, which the call that began it reports.
    this.handleError(stub, frozen ? new UnavailableError(failure as ServiceError) : error).catch(() => undefined);
    return error;
  }
}

function clientOptions({ hosts, discover, tuning }: ConnectionSettings): object {
  // The adapter paces the retries, so one round of discovery should be short.
  const discovery = { maxDiscoverAttempts: 2, gossipTimeout: 1, ...tuning };
  if (discover) return { ...discovery, discover: hosts[0] };
  return hosts.length > 1 ? { ...discovery, endpoints: hosts } : { ...tuning, endpoint: hosts[0] };
}

function credentialsToSend({ channel, credentials }: ConnectionSettings): ConnectionSettings['credentials'] {
  return channel.insecure ? undefined : credentials;
}
