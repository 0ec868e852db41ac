import Sqlite from 'better-sqlite3';
import { NEVER } from 'rxjs';
import { spanOf } from '#community';
import { Ladder } from '#standings';
import { result } from '../../../standings/src/testing/results';
import { RESULTS_SCHEMA, resultsReader, resultsWriter } from '../fights/results';
import { Leaderboards } from './leaderboards';

const SCOPE = { ruleset: 'game', subject: 'characters', ...spanOf(null) };
const HISTORY = Array.from({ length: 3000 }, (_, hour) => result(hour, [`a${hour % 7}`, `b${hour % 11}`]));

function tablesOf(history) {
  const database = new Sqlite(':memory:').exec(RESULTS_SCHEMA);
  const write = resultsWriter(database);
  const record = (encounter, counted, author = 'bot') =>
    write({ encounter, ruleset: 'game', code: counted ? 'counted' : 'annulled', result: counted }, author);
  for (const each of history.toReversed()) record(each.encounter, each);
  return { database, results: resultsReader(database), record };
}

const figuresOf = (ladder) =>
  ladder.ranking().map(({ standing, rating }) => [standing.competitor, rating, standing.wins]);

function ratedAfresh(history) {
  const ladder = new Ladder('characters');
  for (const each of history) ladder.add(each);
  return figuresOf(ladder);
}

let tables, leaderboards;
beforeEach(() => {
  tables = tablesOf(HISTORY);
  leaderboards = new Leaderboards({ commits$: NEVER, query: async (_, ask) => ask(tables) }, console);
});
afterEach(() => {
  leaderboards.stop();
  jest.restoreAllMocks();
});

const read = async (reader) => {
  const { ladder, updating } = await leaderboards.read(SCOPE, reader);
  return { figures: figuresOf(ladder), updating };
};

it('rates each fight once, however out of order they were entered', async () => {
  const add = jest.spyOn(Ladder.prototype, 'add');
  await Promise.all([read(), read()]);
  expect(add).toHaveBeenCalledTimes(HISTORY.length);
});

it('goes back only as far as a change reaches, and lets anyone wait for that', async () => {
  await read();
  const add = jest.spyOn(Ladder.prototype, 'add');
  tables.record('fight-2990', null, 'moss');
  const reading = await read();
  expect(add).toHaveBeenCalledTimes(9);
  expect(reading).toEqual({ figures: ratedAfresh(HISTORY.toSpliced(2990, 1)), updating: false });
});

it('shows others the whole old board during a long re-rating, and its author the new one', async () => {
  const before = await read();
  tables.record('fight-0', null, 'moss');
  expect([await read(), await read('pat')]).toEqual(Array(2).fill({ ...before, updating: true }));
  const after = { figures: ratedAfresh(HISTORY.slice(1)), updating: false };
  expect([await read('moss'), await read()]).toEqual([after, after]);
});

it('takes in changes that come during a re-rating, before and after the place that it has reached', async () => {
  await read();
  tables.record('fight-0', null, 'moss');
  const underWay = read('moss');
  await new Promise(setImmediate);
  tables.record('fight-1', null, 'pat');
  tables.record('fight-2999', null, 'pat');
  expect((await read('pat')).figures).toEqual(ratedAfresh(HISTORY.slice(2, -1)));
  expect((await underWay).figures).toEqual(ratedAfresh(HISTORY.slice(1)));
});

it('starts again when the read models are replaced under it', async () => {
  const rating = read();
  await new Promise(setImmediate);
  const old = tables;
  tables = tablesOf(HISTORY);
  old.database.close();
  expect((await rating).figures).toEqual(ratedAfresh(HISTORY));
});
