import { startTestService, until } from '../support';
import { botOf, DiscordStandIn, DiscordUser } from '../support/discord';

let discord, service;
beforeEach(async () => (discord = await new DiscordStandIn().start()));
afterEach(async () => {
  await service.stop();
  await until(() => discord.gateway.connections === 0);
  await discord.stop();
  expect(discord.faults).toEqual([]);
});

const botIs = (state, node = service) =>
  until(async () =>
    [await botOf(node)].find((bot) => bot?.state === state && (state === 'connected' || bot.lastError)),
  );
const answersHelp = async () =>
  expect((await new DiscordUser(discord, 'wren').slash('help')).content).toContain('/challenge');

it('stops at a refused token, tells the admin, and goes on serving', async () => {
  service = await startTestService({ ...discord.settings, discordToken: 'a-mistyped-token' });
  const bot = await botIs('down');
  expect(bot.lastError.message).toContain('refuses DISCORD_TOKEN');
  expect((await service.anonymous.get('/health/ready')).status).toBe(200);
  expect(discord.requests).toHaveLength(1);
  expect(JSON.stringify([bot, service.logs])).not.toContain('a-mistyped-token');
});

it('stops when the token is reset while it runs', async () => {
  service = await startTestService(discord.settings);
  await botIs('connected');
  discord.gateway.drop(4004);
  expect((await botIs('down')).lastError.message).toContain('refuses DISCORD_TOKEN');
});

it('starts while Discord fails, and connects once it is back', async () => {
  for (let tries = 0; tries < 4; tries++) discord.failOnce(/applications/, 503);
  service = await startTestService(discord.settings);
  expect((await botIs('connected')).lastError.message).toBe('Service Unavailable');
  await answersHelp();
});

it.each([
  [4014, /intents/],
  [4000, /keeps closing/],
])('backs off from a gateway that closes with %i, and comes back', async (code, reason) => {
  discord.gateway.closesWith = code;
  service = await startTestService(discord.settings);
  expect((await botIs('down')).lastError.message).toMatch(reason);
  discord.gateway.closesWith = undefined;
  await botIs('connected');
  await answersHelp();
  expect(discord.gateway.connections).toBe(1);
});

it('is run by one node, and by the other once that one stops', async () => {
  service = await startTestService();
  const first = await service.secondNode(discord.settings);
  await botIs('connected', first);
  const second = await service.secondNode(discord.settings);
  await answersHelp();
  expect(discord.gateway.identifies).toBe(1);
  await first.stop();
  await until(() => discord.gateway.identifies === 2);
  await answersHelp();
  await second.stop();
});
