import Sqlite from 'better-sqlite3';
import { atOnce } from '#engine';
import { CommitReader } from '#event-store';
import { fights } from '#projections';
import { Writers } from '../../libs/projections/src/runner/writers';
import { startTestService } from '../support';
import { act, openLive, register, rule } from '../support/characters';

function involvementsAfter(batches) {
  const database = new Sqlite(':memory:').exec(fights.schema);
  const writers = new Writers(database, [fights]);
  for (const batch of batches) atOnce(writers.write(batch));
  return database.prepare('SELECT * FROM involvements').all();
}

it('keeps the same account of who is in which fight, whether the log comes a command at a time or all at once', async () => {
  const service = await startTestService();
  const commits = [];
  try {
    const { admin, store } = service;
    const [ash, bo, cy] = [await register(admin, 'Ash'), await register(admin, 'Bo'), await register(admin, 'Cy')];
    const [first, second] = [await openLive(admin, [ash, bo]), await openLive(admin, [ash, bo])];
    await act(admin, second, { type: 'join', combatant: { id: 'c', character: cy } });
    await rule(admin, second, { type: 'void', action: 1 });
    for (const fight of [second, first]) await act(admin, fight, { type: 'end', winner: 'a' });
    const reader = new CommitReader(store);
    for await (const page of store.scan()) commits.push(...(await reader.take(page)).commits);
  } finally {
    await service.stop();
  }

  const ofFights = commits.filter(({ stream }) => stream.startsWith('encounter-'));
  const live = involvementsAfter(ofFights.map((commit) => [commit]));
  expect(live).toContainEqual(expect.objectContaining({ stirred_at: null }));
  expect(involvementsAfter([ofFights])).toEqual(live);
});
