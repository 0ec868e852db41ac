import { setTimeout as delay } from 'node:timers/promises';

/** Asks until the answer is truthy, and gives it. */
export async function until<Value>(
  ask: () => Value | Promise<Value>,
  patienceMs = 30_000,
): Promise<NonNullable<Value>> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const value = await ask();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Still not so after ${patienceMs} ms: ${ask.toString()}`);
    await delay(20);
  }
}
