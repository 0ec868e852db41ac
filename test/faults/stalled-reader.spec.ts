import { once } from 'node:events';
import { connect } from 'node:net';
import { ADMIN_KEY } from '../support';
import { Chance } from './harness/chance';
import { expectLogToMatch, expectReadModelsToEqualARebuild, storeOf } from './harness/checks';
import { Load, wordyFight } from './harness/load';
import { cleanUp, onCleanUp } from './harness/processes';
import { ServiceNode } from './harness/service-node';

/** Too little for the service to keep a copy of the 9 MB fight for each of the readers. */
const SMALL_HEAP = '--max-old-space-size=256';
const READERS = 40;

afterEach(cleanUp);

async function neverRead(port: number, path: string): Promise<void> {
  const socket = connect(port, '127.0.0.1').on('error', () => undefined);
  onCleanUp(() => socket.destroy());
  socket.write(`GET ${path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${ADMIN_KEY}\r\n\r\n`);
  await once(socket, 'readable');
  expect(String(socket.read(12))).toBe('HTTP/1.1 200');
}

it('live-stream readers that never read hold up no writer, no other reader and no shutdown', async () => {
  const node = await new ServiceNode({ NODE_OPTIONS: SMALL_HEAP }).start();
  const load = await new Load([node.admin], new Chance('stalled readers')).start();
  const { id, revision, hash } = await node.admin.create('/v1/encounters', {
    ...wordyFight('long', 1100),
    mode: 'record',
  });
  const live = `/v1/encounters/${id}/live`;
  for (let reader = 0; reader < READERS; reader += 1) await neverRead(node.port, `${live}?after=0`);
  const attentive = await node.admin.listen(`${live}?after=${revision}`);

  await load.progress(200);
  const post = await node.admin.create(`/v1/encounters/${id}/actions`, { type: 'post', actor: 'bo', text: 'last' });
  expect(await attentive.next()).toMatchObject({ id: String(post.revision) });
  await load.finish();
  expect(await (await node.ready()).child.stop('SIGTERM')).toBe(0);

  expect([load.surprises, load.sender.unanswered, load.sender.unavailable]).toEqual([[], 0, 0]);
  const store = storeOf(node.settings);
  const ours = [
    { mark: 'long', fight: id, revision, hash },
    { mark: 'last', fight: id, revision: post.revision, hash: post.hash },
  ];
  await expectLogToMatch(store, [...load.receipts, ...ours]);
  await expectReadModelsToEqualARebuild(store, [node.dataDir]);
}, 600_000);
