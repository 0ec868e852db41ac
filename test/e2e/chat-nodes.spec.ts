import { PATIENCE_MS, QUIET_MS } from '#community';
import { startTestService, until } from '../support';
import { act, MISS, openLive, register, sheetOf, strike } from '../support/characters';
import { Room } from '../support/chat/room';

const AT = '#arena';
const DAY_MS = 24 * 60 * 60 * 1000;
let service, nodes;
beforeEach(async () => {
  [service, nodes] = [await startTestService(), []];
  // To the next noon. At midnight a bot's holder writes unasked, so no test may cross one by chance.
  service.advanceClock(DAY_MS - ((Date.now() + DAY_MS / 2) % DAY_MS));
});
afterEach(async () => {
  for (const node of [...nodes, service]) await node.stop();
});

async function nodeWithBot() {
  const room = new Room();
  const node = await service.secondNode({}, { platforms: [room] });
  nodes.push(node);
  return { node, room };
}

const bot = async (node = service) => (await node.admin.get('/v1/bots')).body.bots[0];

async function dutyEvents() {
  const types = [];
  for await (const page of service.store.scan()) {
    types.push(...page.filter(({ stream }) => stream.startsWith('bots-')).map(({ type }) => type));
  }
  return types;
}

async function fightIn(room) {
  const member = await service.member('player');
  const sheet = sheetOf(5);
  const cast = [await register(service.admin, 'Ash', { owner: member.id, sheet }), await register(service.admin, 'Bo')];
  const id = await openLive(service.admin, cast);
  const player = await room.link(member, 'wren');
  await player(AT, `fight ${id}`);
  await room.hears(AT, /^Fight/);
  return { id, player };
}

it('runs a bot on one node, and on another as soon as that stops, with nothing said twice', async () => {
  const first = await nodeWithBot();
  const { id } = await fightIn(first.room);
  const second = await nodeWithBot();
  await act(second.node.admin, id, strike('a', MISS));
  await first.room.hears(AT, /^#1/);
  expect(second.room.desk).toBeUndefined();
  expect(await bot(second.node)).toMatchObject({
    state: 'connected',
    node: expect.stringContaining(first.node.settings.dataDir),
  });

  await first.node.stop();
  await act(service.admin, id, strike('b', MISS));
  await second.room.hears(AT, /^#2/);
  expect([first.room.said.length, second.room.said.length]).toEqual([2, 1]);
  await second.node.stop();
  expect(await bot()).toMatchObject({ state: 'stopped', node: null });
});

it('leaves the bot with a node that answers, takes it from one that does not, and silences that one', async () => {
  const first = await nodeWithBot();
  const { id } = await fightIn(first.room);
  const second = await nodeWithBot();
  const pass = (ms) => [first, second].forEach(({ node }) => node.advanceClock(ms));
  const answers = async () => (await dutyEvents()).join().split('BotAskedAfter,BotHeld').length - 1;
  await until(async () => (await answers()) === 1);
  pass(QUIET_MS + 1);
  await until(async () => (await answers()) === 2);
  expect(second.room.desk).toBeUndefined();

  const { desk } = first.room;
  first.node.storeIsDown = true;
  const request = { account: 'wren', name: 'wren', channel: AT, text: 'post Still here?' };
  expect((await desk.answer(request)).text).toMatch(/store is not answering/);
  second.node.advanceClock(QUIET_MS + 1);
  await until(async () => (await dutyEvents()).at(-1) === 'BotAskedAfter');
  second.node.advanceClock(PATIENCE_MS / 2);
  expect((await bot(second.node)).state).toBe('silent');
  second.node.advanceClock(PATIENCE_MS / 2 + 1);
  await until(() => second.room.desk);

  // Both bots hear the player, and the store is back before the first has noticed anything.
  first.node.storeIsDown = false;
  await Promise.all([desk.answer(request), second.room.send(request)]);
  await second.room.hears(AT, /Still here/);
  await until(() => first.room.desk === undefined);
  expect((await service.admin.get(`/v1/encounters/${id}`)).body.actions).toBe(1);
  expect(first.room.said).toHaveLength(1);
});

it('writes nothing for a bot that runs alone, but once a day, and keeps its last error', async () => {
  const { node, room } = await nodeWithBot();
  await until(() => room.desk);
  for (let tries = 0; tries < 5; tries += 1) room.desk.report('down', 'The token was refused.');
  await until(async () => (await bot()).state === 'down');
  const before = (await dutyEvents()).length;
  expect(before).toBeLessThanOrEqual(3);

  node.advanceClock(DAY_MS);
  await until(async () => (await dutyEvents()).length > before);
  node.advanceClock(DAY_MS);
  await until(async () => (await dutyEvents()).length > before + 1);
  expect(await dutyEvents()).toHaveLength(before + 2);
  expect(await bot(node)).toMatchObject({ state: 'down', lastError: { message: 'The token was refused.' } });
});
