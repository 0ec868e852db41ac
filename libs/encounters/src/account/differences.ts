import { entryOf, inQuotes, isData, sameData } from '#engine';

const MOST_TOLD = 12;

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

/** A field of a schema is spelled out: `armorTier` is "armor tier". Any other name is somebody's own word. */
const labelOf = (name: string) =>
  /^[a-z][A-Za-z]{0,29}$/.test(name) ? name.replace(/[A-Z]/g, ' $&').toLowerCase() : inQuotes(name);

const nameOf = (item: unknown) => (isData(item) && typeof item.name === 'string' ? item.name : undefined);

function inWords(value: unknown): string {
  if (typeof value === 'string') return inQuotes(value);
  if (typeof value === 'number') return String(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (isList(value)) return value.length === 0 ? 'none' : few(value.map(inWords), ', ');
  if (!isData(value)) return 'none';
  const parts = Object.entries(value).map(([name, part]) => `${labelOf(name)} ${inWords(part)}`);
  return `(${few(parts, ', ')})`;
}

function few(parts: readonly string[], separator: string): string {
  const more = parts.length - MOST_TOLD;
  return [...parts.slice(0, MOST_TOLD), ...(more > 0 ? [`and ${more} more`] : [])].join(separator);
}

/** The parts of a value by their labels. A list has parts only where each of its items has a name of its own. */
function partsOf(value: unknown): Record<string, unknown> | undefined {
  if (value === undefined) return {};
  if (isData(value)) return Object.fromEntries(Object.entries(value).map(([name, part]) => [labelOf(name), part]));
  if (!isList(value)) return undefined;
  const named = value.flatMap((item) => {
    const name = nameOf(item);
    return name === undefined ? [] : [[inQuotes(name), item] as const];
  });
  return new Map(named).size === value.length ? Object.fromEntries(named) : undefined;
}

function differences(before: unknown, after: unknown, path: readonly string[]): string[] {
  if (sameData(before, after)) return [];
  const [was, is] = [partsOf(before), partsOf(after)];
  const cameOrWent = path.length > 0 && nameOf(before) !== nameOf(after);
  if (!was || !is || cameOrWent) return [`${path.join(' ')} from ${inWords(before)} to ${inWords(after)}`];
  return Object.keys({ ...was, ...is }).flatMap((label) =>
    differences(entryOf(was, label), entryOf(is, label), [...path, label]),
  );
}

/** Each field that differs, with both its values: "armor tier from 3 to 5; level from 9 to 10". Empty if none does. */
export function tellDifferences(before: object, after: object): string {
  return few(differences(before, after, []), '; ');
}
