/**
 * Lets many callers share calls to `ask`, one at a time. Nobody gets an answer to a call that began before they
 * asked, so it is as fresh as one of their own. When a call fails, those waiting for the next fail with it.
 */
export function sharedCall<Answer>(ask: () => Promise<Answer>): () => Promise<Answer> {
  let running: Promise<Answer> | undefined;
  let next: Promise<Answer> | undefined;

  function start(): Promise<Answer> {
    running = ask().finally(() => {
      running = undefined;
      next = undefined;
    });
    return running;
  }

  return function call(): Promise<Answer> {
    if (!running) return start();
    return (next ??= running.then(() => running ?? start()));
  };
}
