import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ReadResp } from '@eventstore/db-client/generated/streams_pb';
import type { ClientReadableStream } from '@grpc/grpc-js';
import { NoAnswer } from './no-answer';

/** How far the server may run ahead of a slow reader. */
const MAX_BUFFERED = 1000;

/** An open read or subscription, taken in batches. One that was cut off never looks as if it had ended. */
export class Reading {
  private buffered: ReadResp[] = [];
  private outcome: 'ended' | Error | undefined;
  private wake: (() => void) | undefined;

  constructor(
    private readonly call: ClientReadableStream<ReadResp>,
    /** Passes a failure to the connection, which may reconnect, and returns it as one of the client's errors. */
    private readonly report: (error: Error) => Error,
  ) {
    call.on('data', (response: ReadResp) => {
      if (this.buffered.push(response) >= MAX_BUFFERED) call.pause();
      this.wake?.();
    });
    call.on('error', (error) => {
      if (this.outcome === undefined) this.finish(report(error));
    });
    call.on('end', () => this.finish('ended'));
  }

  /** What has arrived, or `silent` if nothing does within `patienceMs`. */
  async poll(patienceMs: number): Promise<ReadResp[] | 'silent' | 'ended'> {
    if (this.buffered.length === 0 && this.outcome === undefined) await this.arrival(patienceMs);
    // The rest of the same network packet is parsed by the next turn, and belongs in this batch.
    await nextTurn();

    const responses = this.buffered;
    if (responses.length > 0) {
      this.buffered = [];
      this.call.resume();
      return responses;
    }
    if (this.outcome instanceof Error) throw this.outcome;
    return this.outcome ?? 'silent';
  }

  /** Every batch to the end, failing on silence. The call is cancelled however the loop is left. */
  async *batches(patienceMs: number): AsyncGenerator<ReadResp[]> {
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
    if (this.outcome !== undefined) return;
    this.finish(new Error('the read was cancelled'));
    this.call.cancel();
  };

  private finish(outcome: 'ended' | Error): void {
    this.outcome ??= outcome;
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
