import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { overriding, startTestService, TestService, testSettings, until } from '../support';

let service;
afterEach(() => service.stop());

describe('a bad request', () => {
  beforeEach(async () => (service = await startTestService()));

  it.each([
    [{}, 'name is required.'],
    [{ name: 7 }, 'name must be a string.'],
    [{ name: '  ' }, 'name should not be empty.'],
    [{ name: 'Wren', rol: 'staff' }, 'rol is not a known field.'],
    [{ name: 'Wren', role: 'king' }, 'role must be one of the following values: player, recorder, staff, admin.'],
    ['{"name": "Wren", "__proto__": {}}', '__proto__ is not a known field.'],
    ['{"name": "\\ud83d"}', 'cut in the middle of a character'],
    ['{"name": ', 'The body is not JSON'],
    [Buffer.from('{"name": "Zoë"}', 'latin1'), 'not UTF-8'],
    [`{"name": ${'['.repeat(5000)}${']'.repeat(5000)}}`, 'nested more than 32 levels'],
  ])('gets a problem document that names the cause, and stores nothing (%#)', async (body, cause) => {
    const answer = await service.admin.post('/v1/members', body);
    expect(answer.headers.get('content-type')).toMatch(/^application\/problem\+json/);
    expect(answer.body).toMatchObject({ status: 400, title: 'Bad Request', detail: expect.stringContaining(cause) });
    expect(await service.store.read('members')).toEqual([]);
  });

  it('gets one line of text, if that is what it accepts', async () => {
    expect((await service.admin.post('/v1/members', {}, { accept: 'text/plain' })).body).toBe('name is required.');
  });

  it('for an unknown or malformed address gets a problem document too', async () => {
    expect((await service.admin.get('/v1/nothing')).body).toMatchObject({ status: 404 });
    expect((await service.admin.post('/nothing', {})).body).toMatchObject({ status: 404 });
    expect((await service.admin.get('/v1/%zz')).body).toMatchObject({ status: 400, type: 'about:blank' });
  });

  it.each(['OPTIONS', 'QUERY'])('by %s is for an unknown address, whatever its body', async (method) => {
    const headers = { 'content-type': 'application/json' };
    expect((await fetch(`${service.url}/v1/members`, { method, headers, body: '{' })).status).toBe(404);
  });

  it.each([
    ['over 10 MB', () => service.admin.key, 10 * 1024 * 1024 + 1, 413],
    ['from a stranger', () => 'made-up', 1000, 401],
  ])('is refused before its body is sent when it is %s', async (_case, key, length, status) => {
    const headers = { authorization: `Bearer ${key()}`, 'content-length': length };
    const sending = request(`${service.url}/v1/members`, { method: 'POST', headers });
    const answer = await new Promise((resolve) => sending.on('response', resolve).on('error', resolve).flushHeaders());
    sending.destroy();
    expect(answer.statusCode).toBe(status);
  });

  const upload = (headers = {}) =>
    request(`${service.url}/v1/members`, {
      method: 'POST',
      headers: { authorization: `Bearer ${service.admin.key}`, ...headers },
    });

  it('of no stated length is refused once it passes the limit', async () => {
    const sending = upload();
    sending.write(Buffer.alloc(10 * 1024 * 1024 + 1, ' '));
    const [answer] = await once(sending, 'response');
    expect(await json(answer)).toMatchObject({ status: 413, detail: expect.stringContaining('10485760 bytes') });
    sending.destroy();
  });

  it('that is cut off stores nothing, although what came of it is JSON', async () => {
    const sending = upload({ 'content-length': 100 }).on('error', () => undefined);
    const arrival = once(service.app.getHttpServer(), 'request');
    sending.write('{"name": "Wren"}');
    const [received] = await arrival;
    await until(() => received.readableDidRead);
    sending.destroy();
    await until(() => received.destroyed);
    await service.admin.create('/v1/members', { name: 'Ash' });
    expect((await service.admin.get('/v1/members')).body.members).toMatchObject([{ name: 'Ash' }]);
  });
});

it('takes a null, or an empty query value, for an optional field left out', async () => {
  service = await startTestService();
  expect((await service.admin.create('/v1/members', { name: 'Wren', role: null })).role).toBe('player');
  expect((await service.admin.get('/v1/disputes?after=&limit=&state=')).status).toBe(200);
});

it('reads JSON however curl or a HUD labels it', async () => {
  service = await startTestService();
  for (const type of ['application/x-www-form-urlencoded', 'text/plain;charset=utf-8', 'json']) {
    const answer = await service.admin.post('/v1/members', '\uFEFF{"name": "Zoë"}', { 'content-type': type });
    expect(answer.body.name).toBe('Zoë');
  }
});

it('takes an empty chunked body for an empty object, so a retry may send either', async () => {
  service = await startTestService();
  const { id } = await service.admin.create('/v1/members', { name: 'Wren' });
  const path = `/v1/members/${id}/invitations`;
  const retry = { 'idempotency-key': 'invite-again' };
  const headers = { ...retry, authorization: `Bearer ${service.admin.key}`, 'transfer-encoding': 'chunked' };
  const [answer] = await once(request(service.url + path, { method: 'POST', headers }).end(), 'response');
  expect(answer.statusCode).toBe(201);
  expect((await service.admin.post(path, {}, retry)).body).toEqual(await json(answer));
});

describe('when the store is down', () => {
  it('the service is live but not ready, and answers 503 until the store is back', async () => {
    service = await startTestService();
    service.storeIsDown = true;
    expect((await service.anonymous.get('/health/live')).status).toBe(200);
    expect((await service.anonymous.get('/health/ready')).status).toBe(503);
    const refused = await service.admin.post('/v1/members', { name: 'Wren' });
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1']);
    expect((await service.admin.get('/metrics')).body).toContain('encounter_log_projection_failing 1');
    service.storeIsDown = false;
    expect((await service.admin.post('/v1/members', { name: 'Wren' })).status).toBe(201);
  });

  it('the service still starts, and serves once it has checked its key', async () => {
    service = new TestService(testSettings());
    service.storeIsDown = true;
    await service.start();
    expect((await service.anonymous.get('/v1/settings')).status).toBe(503);
    service.storeIsDown = false;
    await until(async () => (await service.anonymous.get('/health/ready')).status === 200);
  });
});

it('finishes a request that is in hand when it is told to stop', async () => {
  let release;
  const slowMembers = (store) =>
    overriding(store, {
      async append(stream, ...rest) {
        if (stream === 'members') await new Promise((resolve) => (release = resolve));
        return store.append(stream, ...rest);
      },
    });
  service = await startTestService({}, { wrapStore: slowMembers });
  const answer = service.admin.post('/v1/members', { name: 'Wren' });
  await until(() => release);
  const server = service.app.getHttpServer();
  const restarted = service.restart();
  await until(() => !server.listening);
  release();
  expect((await answer).status).toBe(201);
  await restarted;
  expect((await service.admin.get('/v1/members')).body.members).toMatchObject([{ name: 'Wren' }]);
});

describe('rate limits', () => {
  const statuses = async (times, call) => {
    const seen = [];
    while (seen.length < times) seen.push((await call()).status);
    return seen;
  };

  it('count each member apart, and wrong keys by their address', async () => {
    service = await startTestService({ rateLimitPerKey: 2, rateLimitPerAddress: 2 });
    const player = await service.member('player');
    expect(await statuses(2, () => service.as('made-up').get('/v1/me'))).toEqual([401, 429]);
    expect(await statuses(3, () => player.get('/v1/me'))).toEqual([200, 200, 429]);
    expect(Number((await player.get('/v1/me')).headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await service.admin.get('/v1/me')).status).toBe(200);
    expect((await service.anonymous.get('/health/live')).status).toBe(200);
  });

  it('can be lower for players than for bots', async () => {
    service = await startTestService({ rateLimitPerPlayer: 1 });
    const [player, bot] = [await service.member('player'), await service.member('recorder')];
    expect(await statuses(2, () => player.get('/v1/me'))).toEqual([200, 429]);
    expect(await statuses(2, () => bot.get('/v1/me'))).toEqual([200, 200]);
  });

  it('count the addresses of one IPv6 network as one', async () => {
    service = await startTestService({ rateLimitPerAddress: 1, trustProxy: 1 });
    const addresses = [
      '2001:db8::1',
      '2001:db8:0:0:ffff::2',
      '2001:db8:0:1::1',
      '::ffff:192.0.2.1',
      '::ffff:192.0.2.2',
    ];
    const next = () => service.anonymous.get('/v1/settings', { 'x-forwarded-for': addresses.shift() });
    expect(await statuses(5, next)).toEqual([200, 429, 200, 200, 200]);
  });

  it.each([
    [0, 429],
    [1, 200],
    [['127.0.0.1'], 200],
    [['10.0.0.0/8'], 429],
  ])('believe X-Forwarded-For only as far as TRUST_PROXY=%s says', async (trustProxy, forAnother) => {
    service = await startTestService({ rateLimitPerAddress: 1, trustProxy });
    const from = async (hops) => (await service.anonymous.get('/v1/settings', { 'x-forwarded-for': hops })).status;
    expect([await from('192.0.2.1'), await from('192.0.2.9, 192.0.2.1'), await from('192.0.2.2')]).toEqual([
      200,
      429,
      forAnother,
    ]);
  });
});

it('logs JSON lines and counts requests, with no key or query in either', async () => {
  service = await startTestService({ logLevel: 'debug' });
  const { body } = await service.as('a-mistyped-key').get('/v1/me?share=a-share-token');
  await until(async () => (await service.anonymous.get('/health/ready')).status === 200);
  const metrics = (await service.admin.get('/metrics')).body;
  expect(metrics).toContain('encounter_log_projection_lag_seconds 0');
  expect(metrics).toContain('encounter_log_request_duration_seconds_count{method="GET",route="/v1/me",status="401"} 1');
  expect(service.logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: 'info', requestId: body.requestId, route: '/v1/me', status: 401 }),
  );
  expect(service.logs.join() + metrics).not.toMatch(/a-mistyped-key|a-share-token|the-admin-key/);
});

it('rebuilds the read models when an admin asks', async () => {
  service = await startTestService();
  await service.member('player');
  expect((await service.admin.post('/v1/projections/rebuild')).status).toBe(202);
  const status = await until(async () => {
    const { body } = await service.admin.get('/v1/projections');
    return body.rebuild.state !== 'running' && body;
  });
  expect(status).toMatchObject({ state: 'live', stopped: [], events: 5, rebuild: { state: 'finished', events: 5 } });
});

it("serves the console's files under a strict policy, and its index for any page address", async () => {
  const root = mkdtempSync(join(tmpdir(), 'console-'));
  const consoleDirectory = join(root, 'console');
  mkdirSync(join(consoleDirectory, 'assets'), { recursive: true });
  writeFileSync(join(consoleDirectory, 'index.html'), '<p>console</p>');
  writeFileSync(join(consoleDirectory, 'assets/app-1.js'), 'app');
  writeFileSync(join(root, 'outside.txt'), 'outside');
  service = await startTestService({}, { consoleDirectory });

  for (const path of ['/', '/fights/abc?action=3']) {
    const page = await service.anonymous.get(path);
    expect(page.body).toBe('<p>console</p>');
    expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; ?script-src 'self';(?!.*unsafe)/);
  }
  expect((await service.anonymous.get('/assets/app-1.js')).headers.get('cache-control')).toContain('immutable');
  expect((await service.anonymous.get('/assets/app-0.js')).status).toBe(404);
  expect([400, 403, 404]).toContain((await service.anonymous.get('/assets/..%2f..%2foutside.txt')).status);
  rmSync(root, { recursive: true });
});
