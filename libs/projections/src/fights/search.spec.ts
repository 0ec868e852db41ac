import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { atOnce } from '#engine';
import { FIGHTS_SCHEMA } from './fight-table';
import { searcher } from './search';
import { SEARCH_SCHEMA, searchWriter } from './search-index';

const EVERYTHING = {
  readableAs: null,
  tags: [],
  words: '',
  lowestKey: 0,
  highestKey: Number.MAX_SAFE_INTEGER,
  limit: 25,
};

function indexOf(fights) {
  const database = new Sqlite(':memory:').exec(FIGHTS_SCHEMA + SEARCH_SCHEMA);
  const [writer, insert] = [searchWriter(database), database.prepare("INSERT INTO fights VALUES (?, ?, '')")];
  database.transaction(() => {
    for (const [key, { tags, posts }] of fights.entries()) {
      insert.run(key, `fight-${key}`);
      writer.retag(key, [], tags);
      for (const [action, words] of posts.entries()) writer.setWords(key, action, words);
    }
    atOnce(writer.flush());
  })();
  return searcher(database);
}

function everyPage(search, query) {
  const pages = [search({ ...EVERYTHING, ...query })];
  while (pages.at(-1).resumeBelow !== null) {
    pages.push(search({ ...EVERYTHING, ...query, highestKey: pages.at(-1).resumeBelow - 1 }));
  }
  return pages;
}

it('finds, page by page, just what a look at every fight finds', () => {
  const some = (...choices) => fc.subarray(choices);
  const fights = fc.array(fc.record({ tags: some('p', 'q', 'x', 'y'), posts: some('axe', 'bow', 'axe club') }), {
    minLength: 20,
    maxLength: 60,
  });
  const queries = fc.record({
    readableAs: fc.constantFrom(null, ['p'], ['p', 'q']),
    tags: some('x', 'y'),
    said: some('axe', 'bow', 'club'),
    limit: fc.integer({ min: 1, max: 5 }),
  });
  fc.assert(
    fc.property(fights, queries, (all, { said, ...query }) => {
      const matches = ({ tags, posts }) =>
        (query.readableAs?.some((tag) => tags.includes(tag)) ?? true) &&
        query.tags.every((tag) => tags.includes(tag)) &&
        said.every((word) => posts.join(' ').includes(word));
      const found = everyPage(indexOf(all), { ...query, words: said.join(' ') }).flatMap(({ keys }) => keys);
      expect(found).toEqual([...all.keys()].filter((key) => matches(all[key])).reverse());
    }),
    { seed: 6, numRuns: 60 },
  );
});

it('cuts a page short rather than walk every fight, at a cursor that the asker may read', () => {
  const fights = Array.from({ length: 15_000 }, (_, key) => ({
    tags: [['x'], ['y', 'mine'], ['x', 'mine']][key % 3],
    posts: [],
  }));
  fights[1].tags = ['x', 'y', 'mine'];
  const pages = everyPage(indexOf(fights), { readableAs: ['mine'], tags: ['x', 'y'] });
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.flatMap(({ keys }) => keys)).toEqual([1]);
  expect(pages.slice(0, -1).filter(({ resumeBelow }) => !fights[resumeBelow].tags.includes('mine'))).toEqual([]);
});

it('takes whatever is typed as words', () => {
  const search = indexOf([{ tags: [], posts: ['axe'] }]);
  const typed = fc.string({ unit: fc.constantFrom(...'"“*():^-+{}\0 \'', 'axe', 'OR', 'NEAR', 'words') });
  fc.assert(
    fc.property(typed, (words) => void expect(search({ ...EVERYTHING, words }).resumeBelow).toBeNull()),
    { seed: 6, numRuns: 300 },
  );
});
