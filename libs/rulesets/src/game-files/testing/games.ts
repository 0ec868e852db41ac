import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileGame, type GameSource } from '..';

export const ROOT = join(__dirname, '../../../../..');
export const EXAMPLE_GAMES = ['first-blood', 'iron-ring', 'hedge-duel', 'night-market'];

export const exampleText = (name: string) => readFileSync(join(ROOT, 'examples/games', `${name}.yaml`), 'utf8');

export function compiled(source: GameSource) {
  const { ruleset, mistakes } = compileGame(source);
  expect(mistakes).toEqual([]);
  return ruleset!;
}

/** A small game, with these steps for its one action and anything else that `more` gives. */
export const gameWith = (steps: object[], more: object = {}, action: object = {}) => ({
  id: 'test',
  name: 'Test',
  sheet: { skill: 3, guard: 2 },
  health: 20,
  ...more,
  actions: { attack: { rule: 'The test rule.', verb: 'attacks', target: 'foe', steps, ...action }, ...more['actions'] },
});
