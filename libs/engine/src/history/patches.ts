import { entryOf, isData, sameData, type Data } from '../data';
import { spelledAs } from '../input/names';

// A patch names some fields of a sheet or an action. A list is one field, and null takes a field away.

/** The way to a field, such as `['rolls', 'hit']`. */
export type FieldPath = readonly string[];

export function merged(current: object, patch: Data): Data {
  const result = new Map<string, unknown>(Object.entries(current));
  for (const [typed, value] of Object.entries(patch)) {
    const name = spelledAs([...result.keys()], typed) ?? typed;
    const before = result.get(name);
    result.set(name, isData(before) && isData(value) ? merged(before, value) : value);
  }
  return Object.fromEntries(result);
}

/** The fields that a patch named and left as they were. Inside one that `isWhole`, no name is given away. */
export function reaffirmedBy(
  patch: Data,
  [before, after]: readonly [Data, Data],
  isWhole: (path: FieldPath) => boolean,
  above: FieldPath = [],
): FieldPath[] {
  return Object.entries(patch).flatMap(([typed, value]) => {
    const name = spelledAs(Object.keys({ ...before, ...after }), typed) ?? typed;
    const [path, was, is] = [[...above, name], entryOf(before, name), entryOf(after, name)];
    if (isData(value) && isData(was) && isData(is) && !isWhole(path))
      return reaffirmedBy(value, [was, is], isWhole, path);
    return sameData(was, is) ? [path] : [];
  });
}

/** The patch that made `after` of `before`. */
export function patchBetween(before: Data, after: Data, reaffirmed: readonly FieldPath[] = []): Data {
  const names = new Set([...Object.keys({ ...before, ...after }), ...reaffirmed.flatMap((path) => path.slice(0, 1))]);
  const entries = [...names].flatMap((name): [string, unknown][] => {
    const [was, is] = [entryOf(before, name), entryOf(after, name)];
    const within = reaffirmed.filter(([first]) => first === name).map((path) => path.slice(1));
    if (within.length === 0 && sameData(was, is)) return [];
    const isInPart = isData(was) && isData(is) && within.every((path) => path.length > 0);
    return [[name, isInPart ? patchBetween(was, is, within) : (is ?? null)]];
  });
  return Object.fromEntries(entries);
}
