import { StoreUnavailable } from '../errors';

export type Access = 'read' | 'write';

interface Waiter {
  readonly access: Access;
  resolve(): void;
  reject(error: unknown): void;
}

/** Runs one task at a time for each stream, in the order of arrival. */
export class StreamQueue {
  private readonly waiting = new Map<string, Set<Waiter>>();

  async run<Result>(stream: string, access: Access, task: () => Promise<Result>): Promise<Result> {
    const line = this.waiting.get(stream) ?? new Set();
    if (this.waiting.has(stream)) await new Promise<void>((resolve, reject) => line.add({ access, resolve, reject }));
    else this.waiting.set(stream, line);
    try {
      return await task();
    } catch (error) {
      if (error instanceof StoreUnavailable) failAlike(line, access, error);
      throw error;
    } finally {
      const [next] = line;
      if (next) line.delete(next);
      else this.waiting.delete(stream);
      next?.resolve();
    }
  }
}

/**
 * In an outage each task would wait out a timeout of its own, and the last in line would seem to hang. But a store that
 * cannot be written to, such as one whose disk is full, may still be read.
 */
function failAlike(line: Set<Waiter>, failed: Access, error: StoreUnavailable): void {
  for (const waiter of line) {
    if (failed === 'write' && waiter.access === 'read') continue;
    line.delete(waiter);
    waiter.reject(error);
  }
}
