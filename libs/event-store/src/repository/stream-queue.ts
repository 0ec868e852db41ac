import { StoreUnavailable } from '../errors';

interface Waiter {
  resolve(): void;
  reject(error: unknown): void;
}

/** Runs one task at a time for each stream, in the order of arrival. */
export class StreamQueue {
  private readonly waiting = new Map<string, Waiter[]>();

  async run<Result>(stream: string, task: () => Promise<Result>): Promise<Result> {
    const line = this.waiting.get(stream) ?? [];
    if (this.waiting.has(stream)) await new Promise<void>((resolve, reject) => line.push({ resolve, reject }));
    else this.waiting.set(stream, line);
    try {
      return await task();
    } catch (error) {
      // In an outage each task would wait out a timeout of its own, and the last in line would seem to hang.
      if (error instanceof StoreUnavailable) for (const waiter of line.splice(0)) waiter.reject(error);
      throw error;
    } finally {
      const next = line.shift();
      if (next) next.resolve();
      else this.waiting.delete(stream);
    }
  }
}
