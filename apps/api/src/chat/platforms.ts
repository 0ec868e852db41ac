import type { Infrastructure, UseCases } from '#application';
import { Irc, ircAddressOf, loadDiscord, type Platform } from '#chat';
import { BadSettings, type Settings } from '../settings/definitions';

function ircOf({ ircUrl = '', ircAccount, ircPassword: password, ircPaceMs: paceMs }: Settings): Platform | undefined {
  const address = ircAddressOf(ircUrl);
  if (!address) return undefined;
  if (ircAccount !== undefined && password === undefined) throw new BadSettings('IRC_ACCOUNT needs IRC_PASSWORD.');
  const login = password === undefined ? undefined : { account: ircAccount ?? address.nick, password };
  return new Irc({ ...address, login, paceMs });
}

async function discordOf(settings: Settings, { channelAudits }: UseCases, { links, log }: Infrastructure) {
  const { discordToken: token, discordApiUrl: apiUrl } = settings;
  if (token === undefined) return undefined;
  const Discord = await loadDiscord();
  return new Discord({ token, apiUrl }, channelAudits, links, log);
}

/** The platforms that the settings ask for a bot on. */
export async function platformsOf(settings: Settings, useCases: UseCases, host: Infrastructure): Promise<Platform[]> {
  return [await discordOf(settings, useCases, host), ircOf(settings)].flatMap((platform) => platform ?? []);
}
