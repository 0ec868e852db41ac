import type { Ruleset } from '../rules/ruleset';

/** The move that a game's words call usual, or else the first that is rolled against someone. */
export function usualAttackOf({ actions, words }: Ruleset): string | undefined {
  const types = Object.keys(actions);
  const isAimed = (type: string) => actions[type]?.fields?.target !== undefined;
  return (
    types.find((type) => type === 'attack') ??
    types.find((type) => words?.actions?.[type]?.usual && isAimed(type)) ??
    types.find((type) => actions[type]?.rolls && isAimed(type))
  );
}
