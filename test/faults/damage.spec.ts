import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { EVENTS_FILE, openEventStore } from '#event-store';
import { until } from '../support';
import { EVENTSTORE_KIND, eventStoreUrl } from './harness/databases';
import { wordyFight } from './harness/load';
import { cleanUp, encounterLog, onCleanUp, temporaryDirectory } from './harness/processes';
import { ServiceNode } from './harness/service-node';

jest.setTimeout(300_000);
afterEach(cleanUp);

const ROLL = { type: 'test', actor: 'ash', category: 'mental', difficulty: 40 };
const REFUSED = { status: 500, body: { detail: expect.stringContaining('damaged') } };

async function twoFights(node: ServiceNode): Promise<string[]> {
  const ids = [];
  for (const title of ['Damaged', 'Sound']) {
    const { id } = await node.admin.create('/v1/encounters', { ...wordyFight(title, 0), actions: undefined });
    for (let roll = 0; roll < 3; roll += 1) await node.admin.create(`/v1/encounters/${id}/actions`, ROLL);
    ids.push(id);
  }
  return ids;
}

async function expectOnlyThatFightStopped(node: ServiceNode, [damaged, sound]: string[]): Promise<void> {
  const { admin } = await node.ready();
  const refusals = [
    await admin.get(`/v1/encounters/${damaged}/replay`),
    await admin.post(`/v1/encounters/${damaged}/actions`, ROLL),
  ];
  expect(refusals).toMatchObject([REFUSED, REFUSED]);
  await until(() => new RegExp(`"level":"error".*encounter-${damaged}`).test(node.output));

  expect((await admin.post(`/v1/encounters/${sound}/actions`, ROLL)).body.action).toBe(4);
  await admin.post('/v1/projections/rebuild');
  await until(async () => (await admin.get('/v1/projections')).body.rebuild.state === 'finished');
  expect((await admin.get('/v1/projections')).body.stopped).toMatchObject([{ stream: `encounter-${damaged}` }]);
  expect(await admin.get(`/v1/encounters/${damaged}/tracker`)).toMatchObject(REFUSED);
  expect((await admin.get(`/v1/encounters/${sound}/tracker`)).status).toBe(200);

  const backup = encounterLog(['backup', join(temporaryDirectory(), 'backup.jsonl.gz')], node.settings);
  expect([await backup.ended, backup.output]).toEqual([1, expect.stringContaining(`encounter-${damaged} is damaged`)]);
}

const FIRST_ROLL = `position = (SELECT min(position) FROM events WHERE type = 'DiceRolled')`;

it.each([
  ['a roll is rewritten', `UPDATE events SET data = json_set(data, '$.faces[0]', 101) WHERE ${FIRST_ROLL}`],
  ['an event is garbled', `UPDATE events SET metadata = substr(metadata, 1, 40) WHERE ${FIRST_ROLL}`],
  ['an event is removed', `DELETE FROM events WHERE ${FIRST_ROLL}`],
])('when %s in the embedded store, its fight stops, loudly, and nothing else does', async (_, harm) => {
  const node = await new ServiceNode().start();
  const fights = await twoFights(node);
  await (await node.ready()).child.stop('SIGTERM');
  new Sqlite(join(node.dataDir, EVENTS_FILE)).exec(harm).close();

  await expectOnlyThatFightStopped(await node.start(), fights);
});

it(`when another program appends to a fight in ${EVENTSTORE_KIND}, that fight stops and nothing else does`, async () => {
  const [url, streamPrefix] = [await eventStoreUrl(), `damage-${randomUUID()}`];
  const node = await new ServiceNode({ EVENTSTORE_URL: url, STREAM_PREFIX: streamPrefix }).start();
  const fights = await twoFights(node);
  const store = openEventStore({ url, streamPrefix, dataDir: '' });
  onCleanUp(() => store.close());
  const stream = `encounter-${fights[0]}`;
  const stray = { id: randomUUID(), type: 'DamageApplied', data: '{"amount":99}', metadata: '' };
  await store.append(stream, (await store.read(stream)).length - 1, [stray]);

  await expectOnlyThatFightStopped(node, fights);
});
