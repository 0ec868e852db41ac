import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ClientReadableStream } from '@grpc/grpc-js';
import { NoAnswer } from './no-answer';
import type { ReadReply } from './protobuf';

/** How far the server may run ahead of a slow reader. */
const MAX_BUFFERED = 1000;

/** An open read or subscription, taken in batches. One that was cut off never looks as if it had ended. */
export class ReadCall {
  private buffered: ReadReply[] = [];
  private ending: 'ended' | Error | undefined;
  private wake: (() => void) | undefined;

  constructor(
    private readonly call: ClientReadableStream<ReadReply>,
    /** Passes a failure to the connection, which may reconnect, and returns it as one of the client's errors. */
    private readonly report: (error: Error) => Error,
  ) {
    call.on('data', (reply: ReadReply) => {
      if (this.buffered.push(reply) >= MAX_BUFFERED) call.pause();
      this.wake?.();
    });
    call.on('error', (error) => {
      if (this.ending === undefined) this.finish(report(error));
    });
    call.on('end', () => this.finish('ended'));
  }

  /** What has arrived, or `silent` if nothing does within `patienceMs`. */
  async poll(patienceMs: number): Promise<ReadReply[] | 'silent' | 'ended'> {
    if (this.buffered.length === 0 && this.ending === undefined) await this.arrival(patienceMs);
    // The rest of the same network packet is parsed by the next turn, and belongs in this batch.
    await nextTurn();

    const replies = this.buffered;
    if (replies.length > 0) {
      this.buffered = [];
      this.call.resume();
      return replies;
    }
    if (this.ending instanceof Error) throw this.ending;
    return this.ending ?? 'silent';
  }

  /** Every batch to the end, failing on silence. The call is cancelled however the loop is left. */
  async *batches(patienceMs: number): AsyncGenerator<ReadReply[]> {
    try {
      for (;;) {
        const batch = await this.poll(patienceMs);
        if (batch === 'ended') return;
        if (batch === 'silent') throw this.report(new NoAnswer());
        yield batch;
      }
    } finally {
      this.cancel();
    }
  }

  readonly cancel = (): void => {
    if (this.ending !== undefined) return;
    this.finish(new Error('the read was cancelled'));
    this.call.cancel();
  };

  private finish(ending: 'ended' | Error): void {
    this.ending ??= ending;
    this.wake?.();
  }

  private arrival(patienceMs: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.wake?.(), patienceMs);
      this.wake = () => {
        this.wake = undefined;
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
