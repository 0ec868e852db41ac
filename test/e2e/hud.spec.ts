import { startTestService } from '../support';
import { eagerest, GAMES, wornDuel } from '../support/hud';

const TEXT = { accept: 'text/plain' };

let service;
beforeAll(async () => (service = await startTestService()));
afterAll(() => service.stop());

async function menuOf(wearer, path = '/v1/hud') {
  const { status, body } = await wearer.get(path, TEXT);
  expect([status, Buffer.byteLength(body) <= 16_384]).toEqual([200, true]);
  const [[prompt, home], ...rows] = body.split('\n').map((line) => line.split('|'));
  const labels = rows.map(([label]) => label);
  expect(Buffer.byteLength(prompt)).toBeLessThanOrEqual(511);
  expect(labels.filter((label) => label === '' || Buffer.byteLength(label) > 24)).toEqual([]);
  expect(new Set(labels.slice(0, 12)).size).toBe(labels.length);
  const press = (label, headers = {}) => {
    const [, next, move] = rows[labels.indexOf(label)];
    return move ? wearer.post(next, move, { ...TEXT, ...headers }) : menuOf(wearer, next);
  };
  return { prompt, home, labels, press };
}

it.each(GAMES)('leads through every kind of move in a round of %s', async (game) => {
  const { ash, bo, id } = await wornDuel(service, game);
  const lines = [];
  for (const wearer of [ash, bo, ash, bo, ash, bo]) {
    const menu = await menuOf(wearer);
    const { moves } = (await wearer.get(`/v1/encounters/${id}/moves`)).body;
    expect(menu.labels.filter((label) => label !== 'More…')).toEqual(
      moves
        .flatMap(({ yours, type, actor }) => (yours && actor ? type : []))
        .slice(0, menu.labels.includes('More…') ? 11 : 12),
    );
    if (!eagerest(menu.labels)) continue;
    let next = await menu.press(eagerest(menu.labels));
    while (next.labels) next = await next.press(next.labels[0]);
    expect(next.status).toBe(201);
    lines.push(next.body);
  }
  expect(lines.join('\n')).toMatch(/^#\d+ .*(attacks|challenges)/m);
});

it('asks twice before a yield, answers a retry with the same line, and then has no fight', async () => {
  const { ash } = await wornDuel(service, 'trait-challenge');
  const sure = await (await menuOf(ash)).press('yield');
  expect([sure.prompt, sure.labels]).toEqual([expect.stringContaining('Ash, yield.'), ['Do it']]);
  const yielded = await sure.press('Do it', { 'idempotency-key': 'once' });
  expect(yielded.body).toMatch(/^#1 Ash yields.*won by Bo\.$/);
  expect(yielded.headers.get('content-type')).toBe('text/plain; charset=utf-8');
  expect((await sure.press('Do it', { 'idempotency-key': 'once' })).body).toBe(yielded.body);
  expect(await sure.press('Do it')).toMatchObject({ status: 422, body: expect.stringMatching(/^[^{\n]+$/) });
  expect(await menuOf(ash, sure.home)).toMatchObject({ prompt: 'You are in no fight just now.', labels: [] });
});

it('pages a crowd, and tells apart names that are long, alike, or hold its separators', async () => {
  const crowd = Array.from({ length: 20 }, (_, index) => ({
    id: `c${index}`,
    name: `a|/v1/x ${'語'.repeat(30)}${index}`,
  }));
  const { ash } = await wornDuel(service, 'imarel', crowd);
  const first = await (await menuOf(ash)).press('attack');
  const second = await first.press('12 More…');
  expect([first.labels.length, second.labels.length]).toEqual([12, 10]);
  const how = await second.press(second.labels.at(-1));
  expect((await how.press('melee')).body).toMatch(/^#1 Ash attacks "a\|\/v1\/x 語+19"/);
});

it("asks which of several fights, and shows nobody else's", async () => {
  const { ash, bo, id } = await wornDuel(service, 'trait-challenge');
  const other = await wornDuel(service, 'imarel', [{ id: 'cy', name: 'Cy', owner: ash.id }]);
  const which = await menuOf(ash);
  expect(which.labels).toEqual(['Ash v Bo v Cy', 'Ash v Bo']);
  expect(await which.press('Ash v Bo')).toMatchObject({
    home: `/v1/hud?fight=${id}`,
    labels: expect.arrayContaining(['challenge', 'Another fight']),
  });
  expect((await bo.get(`/v1/hud?fight=${other.id}`)).status).toBe(404);
  expect((await menuOf(bo, '/v1/hud?picks=constructor%3D1')).labels).toContain('yield');
});

it('tells apart two fights between the same pair', async () => {
  const wearer = await service.member('player');
  const combatants = ['Juniper Sage', 'Marlow Quill'].map((name, index) => ({
    ...{ id: `c${index}`, name, sheet: { hit: { melee: 50 } } },
    owner: index === 0 ? wearer.id : undefined,
  }));
  for (const [kind, playedAt] of [
    ['pvp', '2024-03-05T18:00:00Z'],
    ['sparring', '2024-03-06T09:30:00Z'],
  ]) {
    await service.admin.create('/v1/encounters', { ruleset: 'imarel', kind, playedAt, combatants });
  }
  expect(await menuOf(wearer)).toMatchObject({
    labels: ['1: 6 Mar, 09:30 UTC', '2: 5 Mar, 18:00 UTC'],
    prompt: expect.stringMatching(/1: Juniper Sage v Marlow Quill \(imarel, sparring\)\. 2: .*pvp/),
  });
});

it('keeps a line within the bytes that are asked for', async () => {
  const long = { id: 'cy', name: '語'.repeat(40) };
  const { ash, id } = await wornDuel(service, 'trait-challenge', [long]);
  const act = (bytes) =>
    ash.post(`/v1/encounters/${id}/actions?bytes=${bytes}`, { type: 'challenge', actor: 'ash', target: 'cy' });
  expect((await act('few')).body).toMatchObject({ status: 400, field: 'bytes' });
  const { text } = (await act(200)).body;
  expect([Buffer.byteLength(text) <= 200, text.at(-1)]).toEqual([true, '…']);
});
