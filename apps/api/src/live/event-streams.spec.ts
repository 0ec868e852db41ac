import { connect } from 'node:net';
import { fastify } from 'fastify';
import { Subject } from 'rxjs';
import { Client, until } from '../../../../test/support';
import { EventStreams } from './event-streams';

let server, streams, wake, items, identify, pagesRead, client;

beforeEach(async () => {
  [wake, items, identify, pagesRead] = [new Subject(), ['a', 'b'], jest.fn(), 0];
  streams = new EventStreams({ identify }, { info: () => {} });
  const next = async (after = '-1') => {
    pagesRead += 1;
    const id = Number(after) + 1;
    return id < items.length ? [{ id: String(id), event: 'item', data: items[id] }] : [];
  };
  server = fastify({ forceCloseConnections: true }).get('/', (_request, reply) => streams.open(reply, { wake, next }));
  const url = await server.listen({ port: 0, host: '127.0.0.1' });
  client = new Client(() => url);
});
afterEach(() => server.close());

it('resumes after Last-Event-ID, goes on live, and keeps a line break inside its event', async () => {
  const live = await client.listen('/', { 'last-event-id': '0' });
  expect(await live.next()).toEqual({ id: '1', event: 'item', data: 'b' });
  items.push('c\n\nevent: ruling');
  wake.next();
  expect(await live.next()).toEqual({ id: '2', event: 'item', data: 'c\n\nevent: ruling' });
  live.close();
  await until(() => streams.count === 0 && !wake.observed);
});

it('answers HEAD with the headers, and holds nothing open', async () => {
  const { headers } = await fetch(server.listeningOrigin, { method: 'HEAD' });
  expect(headers.get('content-type')).toContain('text/event-stream');
  await until(() => streams.count === 0);
});

it('ends once the key is revoked, before anything more is sent', async () => {
  const live = await client.listen('/', { 'last-event-id': '0' });
  await live.next();
  identify.mockRejectedValue(new Error('revoked'));
  items.push('secret');
  wake.next();
  expect(await live.next()).toBeUndefined();
});

it('stops fetching for a reader that never reads', async () => {
  items = Array(1000).fill('x'.repeat(1_000_000));
  let response;
  server.server.once('request', (_request, outgoing) => (response = outgoing));
  const socket = connect(server.addresses()[0].port, '127.0.0.1').pause();
  socket.write('GET / HTTP/1.1\r\nhost: test\r\n\r\n');
  await until(() => response?.socket.writableLength > 0);
  for (let turn = 0; turn < 200; turn += 1) await new Promise((resolve) => setImmediate(resolve, wake.next()));
  expect(pagesRead).toBeLessThan(50);
  expect(response.writableLength).toBeLessThan(2_100_000);
  socket.destroy();
  await until(() => streams.count === 0);
});
