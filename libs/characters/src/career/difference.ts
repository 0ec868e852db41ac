/** How many items two lists begin with in common, by identity. */
export function countShared<Item>(before: readonly Item[], after: readonly Item[]): number {
  const shorter = Math.min(before.length, after.length);
  let count = 0;
  while (count < shorter && before[count] === after[count]) count += 1;
  return count;
}

/** What has left a list and what has come into it, by identity. The ends that the two share cost next to nothing. */
export function differenceOf<Item>(before: readonly Item[], after: readonly Item[]): { gone: Item[]; come: Item[] } {
  const shorter = Math.min(before.length, after.length);
  const head = countShared(before, after);
  let tail = 0;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail += 1;
  const was = new Set(before.slice(head, before.length - tail));
  const come = after.slice(head, after.length - tail).filter((item) => !was.delete(item));
  return { gone: [...was], come };
}
