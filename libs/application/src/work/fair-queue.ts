import { Refusal } from '#refusal';

/** Whose share of a queue some work comes out of: a member's id, or one of the two below. */
export type Caller = string;

/** For what the service needs for its own lists and chores. It asks once for each fight, so it is never turned away. */
export const THE_SERVICE: Caller = 'the service';

const STRANGER = 'stranger at ';
export const strangerAt = (address = 'an unknown address'): Caller => STRANGER + address;

export interface QueueLimits {
  readonly atOnce: number;
  readonly waiting: number;
  readonly waitingPerCaller: number;
  /** For the wait, and again for the work. */
  readonly deadlineSeconds: number;
}

const RETRY = { retryAfterSeconds: 2 };

/** Callers take turns and each has one task running at most, so nobody waits for the whole of another's backlog. */
export class FairQueue {
  /** In the order in which their turns come. Each entry starts a task. */
  private readonly lines = new Map<Caller, Set<() => void>>();
  private readonly running = new Set<Caller>();

  constructor(private readonly limits: QueueLimits) {}

  /** Throws at once if there is no room. The task is told of its deadline, and keeps its place until it stops. */
  run<Result>(caller: Caller, task: (deadline: AbortSignal) => Promise<Result>): Promise<Result> {
    if (caller !== THE_SERVICE) this.requireRoomFor(caller);
    return this.turnOf(caller).then(async () => {
      const deadline = new AbortController();
      const timer = this.atDeadline(() => deadline.abort());
      try {
        return await task(deadline.signal);
      } catch (error) {
        throw deadline.signal.aborted && !(error instanceof Refusal) ? this.late('took') : error;
      } finally {
        clearTimeout(timer);
        this.finish(caller);
      }
    });
  }

  private requireRoomFor(caller: Caller): void {
    const { waiting, waitingPerCaller } = this.limits;
    if ((this.lines.get(caller)?.size ?? 0) >= waitingPerCaller) {
      const message = `You have ${waitingPerCaller} heavy requests waiting, which is the limit. Try again in a moment.`;
      throw new Refusal('too-many', message, RETRY);
    }
    const taken = [...this.lines].reduce((sum, [whose, line]) => sum + (whose === THE_SERVICE ? 0 : line.size), 0);
    // Addresses are cheap, so strangers leave half of the queue to members.
    if (taken >= (caller.startsWith(STRANGER) ? waiting / 2 : waiting))
      throw new Refusal('unavailable', 'The queue for heavy requests is full. Try again in a moment.', RETRY);
  }

  private turnOf(caller: Caller): Promise<void> {
    return new Promise((resolve, reject) => {
      const start = () => {
        clearTimeout(timer);
        resolve();
      };
      const timer = this.atDeadline(() => {
        this.leave(caller, start);
        reject(this.late('waited'));
      });
      this.lines.set(caller, (this.lines.get(caller) ?? new Set<() => void>()).add(start));
      this.startNext();
    });
  }

  private startNext(): void {
    for (const [caller, [start]] of this.lines) {
      if (this.running.size >= this.limits.atOnce) return;
      if (!start || this.running.has(caller)) continue;
      this.running.add(caller);
      this.leave(caller, start);
      start();
    }
  }

  private leave(caller: Caller, start: () => void): void {
    const line = this.lines.get(caller);
    if (line?.delete(start) && line.size === 0) this.lines.delete(caller);
  }

  private finish(caller: Caller): void {
    const rest = this.lines.get(caller);
    this.running.delete(caller);
    // To the back, behind whoever came meanwhile.
    this.lines.delete(caller);
    if (rest) this.lines.set(caller, rest);
    this.startNext();
  }

  private atDeadline(act: () => void): NodeJS.Timeout {
    return setTimeout(act, this.limits.deadlineSeconds * 1000).unref();
  }

  private late(did: string): Refusal {
    const message = `This request ${did} longer than its limit of ${this.limits.deadlineSeconds} seconds, and was stopped.`;
    return new Refusal('unavailable', message, { retryAfterSeconds: 30 });
  }
}
