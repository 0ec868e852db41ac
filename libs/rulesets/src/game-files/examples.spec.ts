import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeRandomFights } from '../testing/random-fights';
import { checkGame, gameJsonSchema } from '.';
import { compiled, EXAMPLE_GAMES, exampleText, ROOT } from './testing/games';

describe.each(EXAMPLE_GAMES)('the example %s', (name) => {
  it('passes its check', () => {
    expect(checkGame(exampleText(name), { fights: 20 })).toMatchObject({ mistakes: [], warnings: [], fights: 20 });
  });

  const ruleset = compiled(exampleText(name));
  describeRandomFights(ruleset, { sheet: () => ruleset.exampleSheet }, 20);
});

it('publishes the schema that `encounter-log game schema` prints', () => {
  expect(JSON.parse(readFileSync(join(ROOT, 'docs/game.schema.json'), 'utf8'))).toEqual(gameJsonSchema());
});
