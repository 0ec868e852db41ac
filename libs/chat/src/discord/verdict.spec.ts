import { DISCORD } from './messages';
import { listed } from './verdict';

const question = (words) => `The damage was given as 2. ${'The rules give more. '.repeat(words)}Was it a slip?`;

it('lists fewer questions, each of them whole, where there is no room for all', () => {
  const long = question(15);
  expect(listed('Asked:', [long, long, long], 800)).toEqual(['Asked:', `• ${long}`, `• ${long}`, '… and 1 more.']);
});

it('keeps the question itself of one that is too long even alone', () => {
  const [, shown] = listed('Asked:', [question(100)], 300);
  expect(shown).toMatch(/^• The damage was given as 2\..*… Was it a slip\?$/);
  expect(DISCORD.sizeOf(shown)).toBeLessThanOrEqual(300);
});
