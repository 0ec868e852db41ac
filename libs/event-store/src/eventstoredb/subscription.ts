import { setTimeout as delay } from 'node:timers/promises';
import type { Position, StoredEvent } from '../port';
import type { ReadCall } from './read-call';
import { describe, type Timing } from './retry';
import type { ReadReply } from './protobuf';

const BEFORE_THE_LOG = -1n;
const LONGEST_PAUSE_IN_PAUSES = 5;

export interface Source {
  open(after: Position | undefined): Promise<ReadCall>;
  eventsIn(replies: readonly ReadReply[]): StoredEvent[];
  head(): Promise<Position | undefined>;
  heard(): void;
  warn(message: string): void;
}

/** A catch-up subscription that resubscribes after any failure or stall, from the last event that it handed over. */
export class Subscription implements AsyncIterable<readonly StoredEvent[]> {
  private failures = 0;
  private warnedOfShrinking = false;

  constructor(
    private readonly source: Source,
    private readonly timing: Timing,
    private readonly stop: AbortSignal,
    private after: Position | undefined,
  ) {}

  async *[Symbol.asyncIterator](): AsyncGenerator<readonly StoredEvent[]> {
    while (!this.stop.aborted) {
      try {
        yield* this.follow(await this.source.open(this.after));
      } catch (error) {
        if (this.stop.aborted) return;
        if (this.failures === 0) this.source.warn(`The subscription dropped, and will keep trying. ${describe(error)}`);
        this.failures += 1;
        await delay(this.timing.pauseMs * Math.min(this.failures, LONGEST_PAUSE_IN_PAUSES));
      }
    }
  }

  private async *follow(call: ReadCall): AsyncGenerator<readonly StoredEvent[]> {
    this.stop.addEventListener('abort', call.cancel);
    try {
      // The server sends no heartbeat, so idle and stalled look alike until the head shows that events are owed.
      let owed = false;
      while (!this.stop.aborted) {
        const batch = await call.poll(this.timing.watchdogMs);
        if (batch === 'ended') throw new Error('the server ended the subscription');
        if (batch === 'silent') {
          if (owed) throw new Error('the subscription stalled');
          owed = await this.isBehind();
          continue;
        }

        owed = false;
        if (batch.some((reply) => reply !== 'confirmed')) this.working();
        const page = this.source.eventsIn(batch);
        this.after = page.at(-1)?.position ?? this.after;
        if (page.length > 0) yield page;
      }
    } finally {
      this.stop.removeEventListener('abort', call.cancel);
      call.cancel();
    }
  }

  private working(): void {
    if (this.failures > 0) this.source.warn('The subscription is back.');
    this.failures = 0;
    this.source.heard();
  }

  private async isBehind(): Promise<boolean> {
    const head = (await this.source.head()) ?? BEFORE_THE_LOG;
    const after = this.after ?? BEFORE_THE_LOG;
    this.source.heard();
    if (head < after && !this.warnedOfShrinking) {
      this.warnedOfShrinking = true;
      this.source.warn('The log is shorter than it was. If the database was replaced, restart the service.');
    }
    return head > after;
  }
}
