import { readRoster } from './table';

const rosterOf = (rows) => readRoster(Buffer.from(`name\n${'Ash\n'.repeat(rows)}`), undefined);

it('reads a roster of 10,000 rows', () => {
  expect(rosterOf(10_000).rows).toHaveLength(10_000);
});

it.each([10_001, 60_000])('names the same limit for one of %d', (rows) => {
  expect(() => rosterOf(rows)).toThrow('A roster has at most 10,000 rows.');
});
