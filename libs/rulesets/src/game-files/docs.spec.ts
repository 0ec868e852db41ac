import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { checkGame } from '.';
import { gameFormat } from './format/game';
import { stepFormat } from './format/step';
import { FUNCTIONS } from './formulas/functions';
import { ROOT } from './testing/games';

const reference = readFileSync(join(ROOT, 'docs/game-files.md'), 'utf8');
const recipes = [...reference.matchAll(/^\*\*(.+?)\*\*[^]*?```yaml\n([^]*?)```/gm)].map(([, title, text]) => [
  title,
  text,
]);

it.each(recipes)('the recipe "%s" is a sound game', (_, text) => {
  const game = { id: 'recipe', name: 'Recipe', health: 12, ...parse(text) };
  expect(checkGame(game, { fights: 10 })).toMatchObject({ mistakes: [], warnings: [] });
});

it('has every field, step and function in the reference', () => {
  const names = [gameFormat.shape, gameFormat.shape.actions.valueType.shape, stepFormat.shape, FUNCTIONS].flatMap(
    Object.keys,
  );
  expect(names.filter((name) => !new RegExp(`\`${name}\\b`).test(reference))).toEqual([]);
});
