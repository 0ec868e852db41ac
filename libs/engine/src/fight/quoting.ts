import { isData } from '../data';

// A line that a bot says is the referee's word, so nothing that a person typed may pass for a part of it.

const MOST_QUOTED = 60;
const QUOTATION_MARKS = /(?!['’])\p{Quotation_Mark}|[″‶˝ʺˮ〃״]|['’′ʼ]{2,}/gu;
/** Words alone, which can neither end a sentence nor begin another: "Ash O'Dorn", ".44 Magnum". */
const PLAIN = /^(?:[\p{L}\p{M}\p{N} '’_-]|\.(?=\d)){1,40}$/u;
const QUOTATION = '"[^"]*"';

/** Somebody's own words, cut short, between marks that they cannot close. */
export function inQuotes(text: string, most = MOST_QUOTED): string {
  const characters = [...text.replace(QUOTATION_MARKS, "'")];
  return `"${characters.slice(0, most).join('')}${characters.length > most ? '…' : ''}"`;
}

const needsQuotes = (name: string) => !PLAIN.test(name) && /[\p{L}\p{N}]/u.test(name);

/** A name is said as it is, unless it could be read as more than a name. */
export function asName(name: string): string {
  return needsQuotes(name) ? inQuotes(name) : name;
}

export function asPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** Does for sentences that are already written what `asName` does for a name. */
export function quotingOf(names: readonly string[]): (sentence: string) => string {
  const odd = [...new Set(names.filter(needsQuotes))].sort((a, b) => b.length - a.length);
  if (odd.length === 0) return (sentence) => sentence;
  // What is quoted already is passed over, unless the marks belong to a name.
  const [marked, unmarked] = [odd.filter((name) => name.includes('"')), odd.filter((name) => !name.includes('"'))];
  const pattern = new RegExp([...marked.map(asPattern), QUOTATION, ...unmarked.map(asPattern)].join('|'), 'g');
  return (sentence) => sentence.replace(pattern, (found) => (odd.includes(found) ? inQuotes(found) : found));
}

/** Every string in some data, keys included. */
export function stringsIn(data: unknown): string[] {
  if (typeof data === 'string') return [data];
  if (Array.isArray(data)) return data.flatMap(stringsIn);
  return isData(data) ? [...Object.keys(data), ...Object.values(data).flatMap(stringsIn)] : [];
}

const oddNames = new WeakMap<object, readonly string[]>();

/** The names on a sheet that need quotes. Most have none, and every chat line asks. */
export function oddNamesOn(sheet: object): readonly string[] {
  let names = oddNames.get(sheet);
  if (!names) oddNames.set(sheet, (names = stringsIn(sheet).filter(needsQuotes)));
  return names;
}
