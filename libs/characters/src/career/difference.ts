/** What has left a list and what has come into it, by identity. The ends that the two share cost next to nothing. */
export function differenceOf<Item>(before: readonly Item[], after: readonly Item[]): { gone: Item[]; come: Item[] } {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head += 1;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail += 1;
  const was = new Set(before.slice(head, before.length - tail));
  const come = after.slice(head, after.length - tail).filter((item) => !was.delete(item));
  return { gone: [...was], come };
}
