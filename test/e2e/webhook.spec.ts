import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { checkBackup, restore, writeBackup } from '#backup';
import { openEventStore } from '#event-store';
import { ReadModels } from '#projections';
import { startTestService, testSettings, until } from '../support';
import { contestedDuel } from '../support/contested-duel';

const WEBHOOK = '/v1/settings/webhook';
const TOKEN = 'the-secret-part-of-the-url';

let service, channel, url, received, requests, statuses;

beforeEach(async () => {
  [received, requests, statuses] = [[], [], []];
  channel = createServer(async (request, response) => {
    received.push(JSON.parse(await text(request)));
    requests.push(request);
    const [status, headers, body] = [(await statuses.shift()) ?? 204].flat();
    response.writeHead(status, { location: '/elsewhere', ...headers }).end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(channel, 'listening');
  url = `http://127.0.0.1:${channel.address().port}/${TOKEN}`;
  service = await startTestService({ logLevel: 'debug' });
});

afterEach(async () => {
  await service.stop();
  channel.close().closeAllConnections();
});

async function contest(title, node = service) {
  const { id: fight } = await node.admin.create('/v1/encounters', contestedDuel(undefined, undefined, title));
  const { id } = await node.admin.create(`/v1/encounters/${fight}/disputes`, {
    action: 1,
    reason: 'A private complaint.',
  });
  return { fight, id };
}

const titles = () => received.map(({ content }) => /of ` (.*) `\./.exec(content)[1]);
const failure = async () => (await service.admin.get(WEBHOOK)).body.lastFailure;

/** Announcements go in order, so once this one has come, any repeat of an earlier one has too. */
async function lastOfAll(node = service) {
  await contest('last', node);
  await until(() => titles().includes('last'));
}

it('announces disputes and rulings from when it is set, and can ping nobody', async () => {
  await contest('before');
  service.advanceClock(1000);
  await service.admin.put(WEBHOOK, { url });
  const { fight, id } = await contest('` @everyone <@&1> [free](https://example.org)');
  await service.admin.create(`/v1/encounters/${fight}/rulings`, {
    dispute: id,
    reason: 'So.',
    changes: [{ type: 'annul' }],
  });
  await until(() => received.length === 2);

  const title = "` ' @\u200beveryone <@\u200b&1> [free](https://example.org) `";
  expect(received.map(({ content }) => content.split('\n'))).toEqual([
    [`\` Administrator \` contests action 1 of ${title}.`, `${service.url}/disputes/${id}`],
    [`\` Administrator \` ruled on ${title} (annul), upholding the dispute.`, `${service.url}/disputes/${id}`],
  ]);
  for (const message of received) expect(message.allowed_mentions).toEqual({ parse: [] });
});

it('tries again after a failure, across a restart, and keeps the order', async () => {
  await service.admin.put(WEBHOOK, { url });
  statuses = [503];
  await contest('first');
  await contest('second');
  expect(await until(failure)).toMatchObject({ reason: 'It answered 503.', retryAt: expect.any(String) });
  await service.restart();
  service.advanceClock(6000);
  await lastOfAll();
  expect(titles()).toEqual(['first', 'first', 'second', 'last']);
  expect(await failure()).toBeNull();
});

it.each([400, 307])('gives up on a message that gets a %i, and goes on to the next', async (status) => {
  await service.admin.put(WEBHOOK, { url });
  statuses = [status];
  await contest('first');
  expect(await until(failure)).toMatchObject({ reason: `It answered ${status}.`, retryAt: null });
  await lastOfAll();
  expect(titles()).toEqual(['first', 'last']);
});

it.each([
  [[404], 'It answered 404.'],
  [[401], 'It answered 401.'],
  [[400, {}, { code: 220001 }], expect.stringContaining('thread_id')],
])('stops after %j, keeps what is unsent, and sends it to a mended address', async (answer, reason) => {
  await service.admin.put(WEBHOOK, { url });
  statuses = [answer];
  await contest('first');
  expect(await until(failure)).toMatchObject({ reason, retryAt: null });
  await service.restart();
  service.advanceClock(86_400_000);
  await contest('second');
  expect((await service.admin.get(WEBHOOK)).body.stopped).toBe(true);
  expect((await service.admin.post(`${WEBHOOK}/test`)).status).toBe(409);
  const toldIs = async (member) =>
    (await member.get('/v1/me/inbox')).body.items.some(({ kind }) => kind === 'webhook-stopped');
  expect([await toldIs(service.admin), await toldIs(await service.member('staff'))]).toEqual([true, false]);

  expect((await service.admin.put(WEBHOOK, { url: `${url}-mended` })).body.stopped).toBe(false);
  await lastOfAll();
  expect(titles()).toEqual(['first', 'first', 'second', 'last']);
  expect(await toldIs(service.admin)).toBe(false);
  expect(requests.map((request) => request.url.includes('mended'))).toEqual([false, true, true, true]);
});

it('does not hold the refusal of an old address against one that was set meanwhile', async () => {
  await service.admin.put(WEBHOOK, { url });
  statuses = [until(() => requests.length > 0).then(() => service.admin.put(WEBHOOK, { url }).then(() => 404))];
  await contest('first');
  await lastOfAll();
  expect(titles()).toEqual(['first', 'first', 'last']);
});

it("names itself as Discord asks, waits to hear that a message was saved, and keeps the address's thread", async () => {
  await service.admin.put(WEBHOOK, { url: `${url}?thread_id=7` });
  await lastOfAll();
  expect(requests[0].url).toBe(`/${TOKEN}?thread_id=7&wait=true`);
  expect(requests[0].headers['user-agent']).toMatch(/^DiscordBot \(http:\S+, \d+\.\d+\.\d+\)$/);
});

it.each([
  ['Retry-After', [429, { 'retry-after': '7200' }]],
  ["the body's retry_after", [429, {}, { retry_after: 7200.5 }]],
  ['a spent rate limit', [200, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '7200.5' }]],
])('sends nothing for as long as %s says', async (_, answer) => {
  const start = Date.now();
  await service.admin.put(WEBHOOK, { url });
  statuses = [answer];
  await contest('first');
  await contest('second');
  const ended = await until(async () => (await service.store.read('webhook'))[2]);
  const { retryAt, pauseUntil } = JSON.parse(ended.data);
  expect(Date.parse(retryAt ?? pauseUntil)).toBeGreaterThanOrEqual(start + 7_200_000);
  service.advanceClock(7_201_000);
  await lastOfAll();
});

it('repeats nothing after a rebuild, with a second node, or after a restore', async () => {
  await service.admin.put(WEBHOOK, { url });
  const other = await service.secondNode();
  for (const title of ['a', 'b', 'c']) await contest(title, title === 'b' ? other : service);
  await until(
    async () => (await service.store.read('webhook')).filter(({ type }) => type === 'AnnouncementSent').length === 3,
  );
  await other.stop();
  await service.app.get(ReadModels).rebuild();
  await service.restart({ deleteReadModels: true });

  const backup = join(service.settings.dataDir, 'backup.jsonl.gz');
  await writeBackup(service.store, createWriteStream(backup));
  const settings = testSettings();
  const empty = openEventStore({ ...settings, url: settings.eventStoreUrl });
  await restore(empty, backup, await checkBackup(backup));
  await empty.close();
  const copy = await startTestService(settings);
  await lastOfAll(copy);
  await copy.stop();
  expect(titles()).toEqual(['a', 'b', 'c', 'last']);
});

it('keeps its URL out of answers, the store and the log, and can be tested and removed', async () => {
  const { body } = await service.admin.put(WEBHOOK, { url });
  statuses = [401];
  expect(await service.admin.create(`${WEBHOOK}/test`)).toEqual({ delivered: false, reason: 'It answered 401.' });
  expect(await service.admin.create(`${WEBHOOK}/test`)).toEqual({ delivered: true, reason: null });
  const stored = (await service.store.read('webhook')).map(({ data, metadata }) => data + metadata);
  expect(JSON.stringify([body, stored, service.logs])).not.toContain(TOKEN);

  expect((await service.admin.put(WEBHOOK, { url: url.replace('http', 'ftp') })).body.field).toBe('url');
  expect((await service.admin.delete(WEBHOOK)).body.host).toBeNull();
  expect((await service.admin.post(`${WEBHOOK}/test`)).status).toBe(409);
});
