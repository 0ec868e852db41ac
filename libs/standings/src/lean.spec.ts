import { judgeLean } from './lean';

it.each([
  [0, 0, 'too-few'],
  [9, 0, 'too-few'],
  [10, 0, 'one-sided'],
  [9, 1, 'ordinary'],
  [11, 1, 'ordinary'],
  [12, 1, 'one-sided'],
  [0, 20, 'ordinary'],
  [64, 36, 'ordinary'],
  [65, 35, 'one-sided'],
])('takes %i fights for a player and %i against as %s', (forThem, againstThem, verdict) => {
  expect(judgeLean({ forThem, againstThem }).verdict).toBe(verdict);
});
