import Sqlite from 'better-sqlite3';
import { characters } from './characters/characters';
import { disputeQueue } from './disputes';
import { duels } from './duels/duels';
import { fights } from './fights';
import { inbox } from './inbox';
import { PROJECTIONS } from './projections';

/** How SQLite would find the rows of every list that a query reads. */
function planOf(projection, ask) {
  const steps = [];
  const database = new Sqlite(':memory:').exec(PROJECTIONS.map(({ schema }) => schema).join(';'));
  function prepare(sql) {
    const statement = database.prepare(sql);
    const explain = (...values) => database.prepare(`EXPLAIN QUERY PLAN ${sql}`).all(...values);
    return Object.assign(statement, {
      all(...values) {
        steps.push(...explain(...values).map(({ detail }) => detail));
        return [];
      },
    });
  }
  ask(projection.reader({ prepare }));
  database.close();
  return steps.join('\n');
}

const PAGE = { limit: 25 };

it.each([
  ['open disputes', disputeQueue, (all) => all.page({ ...PAGE, state: 'open' }), 'disputes_by_state (state=?)'],
  ['own disputes', disputeQueue, (all) => all.page({ ...PAGE, state: 'all', party: 'm' }), 'by_wait (member=?)'],
  ['own characters', characters, (all) => all.list({ ...PAGE, owner: 'm' }), 'characters_by_owner (owner=?'],
  ['waiting sheets', characters, (all) => all.list({ ...PAGE, pending: true }), 'characters_pending (pending=?'],
  ['what waits', inbox, (all) => all.noticesFor({ id: 'm', role: 'staff' }, { ...PAGE, only: 'waiting' }), '_waiting'],
  ['duels', duels, (all) => all.page({ ...PAGE, member: 'm', asGm: true }), '(member=? AND open=? AND key<?)'],
])('finds a page of %s in order, without reading the rest', (_, projection, ask, index) => {
  const plan = planOf(projection, ask);
  expect(plan).toContain(index);
  expect(plan).not.toMatch(/SCAN \w|TEMP B-TREE/);
});

it("finds a member's unsettled fights without reading the settled ones", () => {
  expect(planOf(fights, (all) => all.unsettledFightsOf('m', 0))).toContain('(tag=? AND stirred_at>?)');
});
