import { StreamsService } from '@eventstore/db-client/generated/streams_grpc_pb';
import { ReadReq, type AppendReq, type AppendResp, type ReadResp } from '@eventstore/db-client/generated/streams_pb';
import { Server, ServerCredentials } from '@grpc/grpc-js';
import type { sendUnaryData, ServerReadableStream, ServerWritableStream } from '@grpc/grpc-js';
import { DoubleLog, type LogRecord } from './double-log';
import { appendResponse, conflictResponse, decodeAppend, filterOf, nameOf, REFUSALS, RESPONSES } from './double-wire';

type ReadCall = ServerWritableStream<ReadReq, ReadResp>;
const MAX_APPEND_SIZE = 1_048_576;

/**
 * What goes wrong with one append: it is stored but the reply is an error, or never comes; it times out and is
 * stored only when `commitLate()` is called; or it is turned away.
 */
export type AppendFault = 'lose-reply' | 'hang-after-commit' | 'commit-late' | 'not-ready';

/** EventStoreDB's Streams service for the real client to talk to, as awkward as the server and breakable on demand. */
export class EventStoreDbDouble {
  port = 0;
  /** One is used up by each append. */
  readonly appendFaults: AppendFault[] = [];
  /** One is used up by each read of a stream: it breaks off after that many events. */
  readonly cutReadsAfter: number[] = [];
  /** Every call is refused with this. */
  refusal: (() => Error) | undefined;
  /** Calls are accepted and never answered. */
  frozen = false;
  /** Makes this node a follower: it refuses calls that require the leader, and answers others from its own log. */
  leader: EventStoreDbDouble | undefined;
  /** How many records the reads of the whole log have had to look at. */
  recordsSearched = 0;
  readonly subscriptions = new Map<ReadCall, () => void>();
  private readonly late: (() => void)[] = [];
  private server: Server | undefined;

  constructor(readonly log = new DoubleLog()) {}

  get url(): string {
    return `esdb://127.0.0.1:${this.port}?tls=false`;
  }

  /** After a `stop`, it comes back on the same port with the same log. */
  async start(): Promise<this> {
    const server = (this.server = new Server());
    server.addService(StreamsService, { append: this.append.bind(this), read: this.read.bind(this) });
    this.port = await new Promise<number>((resolve, reject) => {
      const bound = (error: Error | null, port: number) => (error ? reject(error) : resolve(port));
      server.bindAsync(`127.0.0.1:${this.port}`, ServerCredentials.createInsecure(), bound);
    });
    return this;
  }

  stop(): void {
    this.stallSubscriptions();
    this.server?.forceShutdown();
  }

  commitLate(): void {
    for (const commit of this.late.splice(0)) commit();
  }

  dropSubscriptions(how: 'reset' | 'end'): void {
    for (const call of this.stallSubscriptions()) {
      if (how === 'end') call.end();
      else call.emit('error', REFUSALS.reset());
    }
  }

  /** The calls stay open, and nothing more is sent on them. */
  stallSubscriptions(): ReadCall[] {
    const calls = [...this.subscriptions.keys()];
    for (const listener of this.subscriptions.values()) this.log.listeners.delete(listener);
    this.subscriptions.clear();
    return calls;
  }

  private refusalOf(call: Pick<ReadCall, 'metadata'>): Error | undefined {
    if (this.leader && call.metadata.get('requires-leader')[0] === 'true') return REFUSALS.notLeader(this.leader.port);
    return this.refusal?.();
  }

  private isDeleted(stream: string): boolean {
    return this.log.stream(stream).at(-1)?.type === '$streamDeleted';
  }

  private append(call: ServerReadableStream<AppendReq, AppendResp>, reply: sendUnaryData<AppendResp>): void {
    const requests: AppendReq[] = [];
    call.on('data', (request) => requests.push(request));
    call.on('end', () => {
      if (this.frozen || call.cancelled) return;
      const refusal = this.refusalOf(call);
      if (refusal) return reply(refusal);

      const { stream, expected, proposals } = decodeAppend(requests);
      const size = proposals.reduce((sum, p) => sum + p.data.length + p.metadata.length + 2 * p.type.length, 0);
      if (size > MAX_APPEND_SIZE) return reply(REFUSALS.tooLarge(MAX_APPEND_SIZE));
      if (this.isDeleted(stream)) return reply(REFUSALS.deleted(stream));

      const commit = () => this.log.append(stream, expected, proposals);
      const fault = this.appendFaults.shift();
      if (fault === 'not-ready') return reply(REFUSALS.notReady());
      if (fault === 'commit-late') {
        this.late.push(commit);
        return reply(REFUSALS.timeout());
      }
      const last = commit();
      const response = last ? appendResponse(last) : conflictResponse(this.log.stream(stream).at(-1));
      if (fault === 'lose-reply') reply(REFUSALS.reset());
      else if (fault === undefined) reply(null, response);
    });
  }

  private read(call: ReadCall): void {
    if (this.frozen) return;
    const refusal = this.refusalOf(call);
    const options = call.request.getOptions()!;
    if (refusal) call.emit('error', refusal);
    else if (options.hasStream()) this.readStream(call, options);
    else if (options.hasSubscription()) this.subscribe(call, options);
    else this.readAll(call, options);
  }

  private readStream(call: ReadCall, options: ReadReq.Options): void {
    const stream = nameOf(options.getStream()!.getStreamIdentifier());
    if (this.isDeleted(stream)) return void call.emit('error', REFUSALS.deleted(stream));
    const records = this.log.stream(stream);
    if (records.length === 0) call.write(RESPONSES.streamNotFound(stream));

    const from = Number(options.getStream()!.getRevision());
    const cut = this.cutReadsAfter.shift();
    for (const record of records.slice(from, from + Number(options.getCount())).slice(0, cut)) {
      call.write(RESPONSES.event(record));
    }
    if (cut === undefined) call.end();
    else call.emit('error', REFUSALS.reset());
  }

  private readAll(call: ReadCall, options: ReadReq.Options): void {
    const from = this.indexOf(call, options);
    if (from === undefined) return;
    const backwards = options.getReadDirection() === ReadReq.Options.ReadDirection.BACKWARDS;
    const records = backwards ? this.log.records.toReversed() : this.log.records.slice(from);
    const passes = filterOf(options);
    let wanted = Number(options.getCount());
    for (const record of records) {
      if (wanted === 0) break;
      this.recordsSearched += 1;
      if (!passes(record)) continue;
      call.write(RESPONSES.event(record));
      wanted -= 1;
    }
    call.end();
  }

  private subscribe(call: ReadCall, options: ReadReq.Options): void {
    call.write(RESPONSES.confirmation());
    const from = this.indexOf(call, options);
    if (from === undefined) return;
    const passes = filterOf(options);
    const window = options.getFilter()?.getMax() || 32;
    const after = BigInt(options.getAll()!.getPosition()?.getCommitPosition() ?? -1);
    let next = from;
    const send = () => {
      for (let record: LogRecord | undefined; (record = this.log.records[next]); next += 1) {
        if (record.position <= after) continue;
        if (passes(record)) call.write(RESPONSES.event(record));
        if (next % window === 0) call.write(RESPONSES.checkpoint(record));
      }
    };
    send();
    const newest = this.log.records.at(-1)!;
    if (newest.position > after) call.write(RESPONSES.checkpoint(newest));
    call.write(RESPONSES.caughtUp());
    this.log.listeners.add(send);
    this.subscriptions.set(call, send);
    call.on('cancelled', () => {
      this.log.listeners.delete(send);
      this.subscriptions.delete(call);
    });
  }

  /** A position past the end is taken without complaint; one in the middle of a record fails the call. */
  private indexOf(call: ReadCall, options: ReadReq.Options): number | undefined {
    const position = options.getAll()!.getPosition()?.getCommitPosition();
    if (position === undefined) return 0;
    const index = this.log.records.findIndex((record) => record.position >= BigInt(position));
    if (index === -1) return this.log.records.length;
    if (this.log.records[index]!.position === BigInt(position)) return index;
    call.emit(
      'error',
      options.hasSubscription() ? REFUSALS.invalidSubscriptionPosition() : REFUSALS.invalidReadPosition(),
    );
    return undefined;
  }
}
