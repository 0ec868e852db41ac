/** The server said nothing in time. Discovery, reads and subscriptions have no deadline of their own. */
export class NoAnswer extends Error {
  constructor() {
    super('no answer in time');
  }
}

/** Stops waiting for the work after `patienceMs`, without stopping the work. */
export function inTime<T>(work: Promise<T>, patienceMs: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NoAnswer()), patienceMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
