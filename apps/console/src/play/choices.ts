import type { Action } from '#engine';

/** The words that legal examples use in each field, such as the names of a fighter's own attacks. */
export function suggestionsFrom(examples: readonly Action[]): Record<string, string[]> {
  const words = new Map<string, Set<string>>();
  for (const [name, value] of examples.flatMap((example) => Object.entries(example))) {
    if (typeof value === 'string') words.set(name, (words.get(name) ?? new Set<string>()).add(value));
  }
  return Object.fromEntries([...words].map(([name, set]) => [name, [...set]]));
}
