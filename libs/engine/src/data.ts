/** Plain data that survives a trip through JSON. */
export type Data = Readonly<Record<string, unknown>>;

/** Amounts by name. The names can come from players, so read them with `countOf`. */
export type Counts = Readonly<Record<string, number>>;

export function isData(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An entry of plain data, which has no functions: an item called "constructor" must not find the prototype's. */
export function entryOf<T>(entries: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  const entry = entries?.[name];
  return typeof entry === 'function' || name === '__proto__' ? undefined : entry;
}

export function countOf(counts: Counts, name: string): number {
  const count = counts[name];
  return typeof count === 'number' ? count : 0;
}

/** Whether two pieces of data would be the same JSON, whatever the order of their keys. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameData(item, b[index]));
  }
  if (!isData(a) || !isData(b)) return false;
  return (
    Object.keys(a).every((key) => sameData(a[key], entryOf(b, key))) &&
    Object.keys(b).every((key) => Object.hasOwn(a, key) || b[key] === undefined)
  );
}

export interface Difference {
  readonly path: readonly string[];
  /** Undefined where there is no such field. */
  readonly before: unknown;
  readonly after: unknown;
}

/** The fields in which two pieces of data differ. A list is one field. */
export function differencesBetween(before: unknown, after: unknown, path: readonly string[] = []): Difference[] {
  if (sameData(before, after)) return [];
  if (!isData(before) || !isData(after)) return [{ path, before, after }];
  return Object.keys({ ...before, ...after }).flatMap((name) =>
    differencesBetween(entryOf(before, name), entryOf(after, name), [...path, name]),
  );
}
