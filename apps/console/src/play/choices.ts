import type { Action, Move, RulesetDescription, State } from '#engine';

/**
 * Whose move to offer first. A turn stays with its holder until someone else acts, so `turn` alone does not say:
 * it is whoever must answer, or else whoever has the most ways of making the game's most usual action.
 */
export function likeliestActor(
  moves: readonly Move[],
  { actions }: RulesetDescription,
  state: State,
): string | undefined {
  const personal = moves.filter(({ actor }) => actor !== undefined);
  const answering = personal.find(({ actor }) => state.awaiting.some(({ from }) => from === actor));
  const rank = ({ type }: Move) => actions.findIndex((action) => action.type === type);
  const holds = ({ actor }: Move) => Number(actor === state.turn);
  const [likeliest] = personal.toSorted(
    (a, b) => rank(a) - rank(b) || b.examples.length - a.examples.length || holds(b) - holds(a),
  );
  return (answering ?? likeliest)?.actor;
}

/** The words that legal examples use in each field, such as the names of a fighter's own attacks. */
export function suggestionsFrom(examples: readonly Action[]): Record<string, string[]> {
  const words = new Map<string, Set<string>>();
  for (const [name, value] of examples.flatMap((example) => Object.entries(example))) {
    if (typeof value === 'string') words.set(name, (words.get(name) ?? new Set<string>()).add(value));
  }
  return Object.fromEntries([...words].map(([name, set]) => [name, [...set]]));
}
