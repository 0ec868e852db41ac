import type { Message } from '../transcript';

/** Midnight sets a clock with no date back once, so it takes more steps than that to show an order. */
const FEWEST_UNDATED_STEPS = 3;

/** Whether the file lists its messages newest first. Within a minute its order is all there is, so it is never sorted. */
export function isNewestFirst(messages: readonly Message[]): boolean {
  let [back, forward, last] = [0, 0, ''];
  for (const { time } of messages) {
    if (time === null) continue;
    if (time.length === last.length && time < last) back++;
    else if (time.length === last.length && time > last) forward++;
    last = time;
  }
  // Two dated messages could also be two pastes in the wrong order, which reversing mends as well.
  const fewest = last.includes('T') && messages.length <= 3 ? 1 : FEWEST_UNDATED_STEPS;
  return back >= fewest && back > 10 * forward;
}
