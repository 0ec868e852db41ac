import { setTimeout as delay } from 'node:timers/promises';
import { AccessDeniedError, MaxAppendSizeExceededError, StreamDeletedError } from '@eventstore/db-client';
import { StoreUnavailable } from '../errors';

export interface Timing {
  /** How long one attempt waits for the server to say anything. Its own write timeout is 2 seconds. */
  readonly patienceMs: number;
  /** How long into an outage calls keep trying. An election takes up to about 1.5 seconds. */
  readonly retryForMs: number;
  readonly pauseMs: number;
  /** How long a subscription may be silent before it is compared with the head of the log. */
  readonly watchdogMs: number;
}

export const DEFAULT_TIMING: Timing = { patienceMs: 2500, retryForMs: 3000, pauseMs: 100, watchdogMs: 1000 };

/** One call's run of attempts. */
export interface Attempts {
  /** Pauses if another attempt is in order, and throws if not. */
  failed(error: unknown): Promise<void>;
  succeeded(): void;
}

/**
 * Repeats calls through a short outage. Once the store has answered nobody for `retryForMs`, each call gets a single
 * attempt, so that requests are refused at once and do not pile up.
 */
export class Retrier {
  private outageSince: number | undefined;

  constructor(
    private readonly timing: Timing,
    private readonly closed: AbortSignal,
  ) {}

  async run<T>(attempt: () => Promise<T>): Promise<T> {
    const attempts = this.begin();
    for (;;) {
      try {
        const result = await attempt();
        attempts.succeeded();
        return result;
      } catch (error) {
        await attempts.failed(error);
      }
    }
  }

  begin(): Attempts {
    this.refuseIfClosed();
    const { patienceMs, retryForMs, pauseMs } = this.timing;
    const began = performance.now();
    // Kept apart from the shared clock: without a quorum, reads may succeed while every append fails.
    let failingSince: number | undefined;
    return {
      succeeded: () => (failingSince = this.outageSince = undefined),
      failed: async (error) => {
        refuseIfFinal(error);
        const now = performance.now();
        failingSince ??= Math.max(began, now - patienceMs);
        this.outageSince ??= failingSince;
        if (now - Math.min(failingSince, this.outageSince) >= retryForMs) {
          throw new StoreUnavailable(describe(error), { cause: error });
        }
        await delay(pauseMs);
        this.refuseIfClosed();
      },
    };
  }

  /** For the subscription, which is usually the first to see an outage end. */
  heardFromStore(): void {
    this.outageSince = undefined;
  }

  private refuseIfClosed(): void {
    if (this.closed.aborted) throw new StoreUnavailable('The event store is closed.');
  }
}

function refuseIfFinal(error: unknown): void {
  if (error instanceof StreamDeletedError) {
    throw new Error(`Stream ${error.streamName} was deleted from EventStoreDB. Restore it from a backup.`);
  }
  if (error instanceof MaxAppendSizeExceededError) {
    throw new Error(`EventStoreDB takes only ${error.maxAppendSize} bytes an append. Raise MaxAppendSize to 1 MiB.`);
  }
}

export function describe(error: unknown): string {
  if (error instanceof AccessDeniedError) {
    return 'EventStoreDB denied access. Check the user and password in EVENTSTORE_URL, and the rights of that user.';
  }
  const reason = error instanceof Error ? error.message || error.constructor.name : String(error);
  return `EventStoreDB is unavailable: ${reason.trim()}`;
}
