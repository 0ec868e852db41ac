import type { DiscordApplication } from '#application';
import { BadSettings, SETTINGS, type Settings } from './definitions';

const NEEDED = ['discordClientId', 'discordClientSecret', 'discordServerId'] as const;

/** Nothing, unless sign-in is set up. Half of it is a mistake, which is told at the start. */
export function discordApplicationOf(settings: Settings): DiscordApplication | undefined {
  const { discordClientId: clientId, discordClientSecret: clientSecret, discordServerId: serverId } = settings;
  if (clientId && clientSecret && serverId) return { clientId, clientSecret, serverId, apiUrl: settings.discordApiUrl };
  if (!clientId && !clientSecret) return undefined;
  const missing = NEEDED.filter((name) => !settings[name]).map((name) => SETTINGS[name].variable);
  throw new BadSettings(`Signing in with Discord also needs ${missing.join(' and ')}.`);
}
