import { registry } from '#rulesets';
import { startTestService, type TestService } from '../test-service';
import { until } from '../until';
import { DiscordStandIn } from './stand-in';
import { DiscordUser } from './user';

export * from './stand-in';
export * from './user';

export const botOf = async (service: TestService) => (await service.admin.get('/v1/bots')).body.bots[0];

export async function startWithDiscord() {
  const discord = await new DiscordStandIn().start();
  const service = await startTestService(discord.settings);
  await until(async () => (await botOf(service))?.state === 'connected');

  /** A new member who has linked a Discord account, as a person would. */
  async function linked(username: string, channel?: string, role = 'player') {
    const client = await service.member(role, username);
    const user = new DiscordUser(discord, username, channel);
    const { code } = await client.create('/v1/me/link-codes');
    expect(await user.slash('link', { code })).toMatchObject({
      isPrivate: true,
      content: expect.stringContaining('now linked'),
    });
    const plays = async (name: string, ruleset: string, sheet = registry.find(ruleset).exampleSheet) =>
      (await service.admin.create('/v1/characters', { name, ruleset, sheet, owner: client.id })).id;
    return Object.assign(user, { client, plays });
  }

  async function stop() {
    await service.stop();
    await discord.stop();
    expect(discord.faults).toEqual([]);
  }
  return { discord, service, linked, stop };
}
