import { type Action, targetsOf } from '#engine';

/** The words that legal examples use in each field, such as the names of a fighter's own attacks. */
export function suggestionsFrom(examples: readonly Action[]): Record<string, string[]> {
  const words = new Map<string, Set<string>>();
  for (const [name, value] of examples.flatMap((example) => Object.entries(example))) {
    if (typeof value === 'string') words.set(name, (words.get(name) ?? new Set<string>()).add(value));
  }
  return Object.fromEntries([...words].map(([name, set]) => [name, [...set]]));
}

/** Everyone, less the actor where every legal way of taking the action aims it at a foe. */
export function targetsAmong<One extends { readonly id: string; readonly side: string }>(
  combatants: readonly One[],
  actor: string,
  examples: readonly Action[],
): readonly One[] {
  const sideOf = (id: string) => combatants.find((one) => one.id === id)?.side;
  const isAtFoes = (example: Action) => targetsOf(example).some((id) => sideOf(id) !== sideOf(actor));
  return examples.length > 0 && examples.every(isAtFoes) ? combatants.filter(({ id }) => id !== actor) : combatants;
}
