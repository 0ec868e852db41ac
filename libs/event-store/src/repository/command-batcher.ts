/** Half of a burst of 32 is decided while the other half is being committed. */
const FULL_BATCH = 16;

/**
 * Starts the commands of one turn of the event loop together. They then take each step side by side, while its code
 * is still in the processor's cache. On busy cores, the `embedded` benchmark is 14% slower without it.
 */
export class CommandBatcher {
  private readonly waiting: (() => void)[] = [];
  private endOfTurn: NodeJS.Immediate | undefined;

  join(): Promise<void> {
    return new Promise((start) => {
      if (this.waiting.push(start) === FULL_BATCH) this.release();
      else this.endOfTurn ??= setImmediate(() => this.release());
    });
  }

  private release(): void {
    clearImmediate(this.endOfTurn);
    this.endOfTurn = undefined;
    for (const start of this.waiting.splice(0)) start();
  }
}
