import { setImmediate as nextTurn } from 'node:timers/promises';

/** Another request waits about this long for each turn of the event loop that it needs. */
const SLICE_MS = 1;

/** Does long work on the main thread without holding it. */
export async function inSlices<Item>(items: Iterable<Item>, work: (item: Item) => void, signal?: AbortSignal) {
  let sliceBegan = performance.now();
  for (const item of items) {
    work(item);
    if (performance.now() - sliceBegan < SLICE_MS) continue;
    await nextTurn(undefined, { signal });
    sliceBegan = performance.now();
  }
}

/** The same, for work that yields wherever it may be paused, and has a result. */
export async function inTurns<Result>(work: Generator<void, Result>): Promise<Result> {
  for (let sliceBegan = performance.now(); ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - sliceBegan < SLICE_MS) continue;
    await nextTurn();
    sliceBegan = performance.now();
  }
}

/** For work on events: an ordinary command is never paused, and does not pay for the clock. */
export const endsARun = (index: number): boolean => index % 32 === 31;
