import { Irc, ircAddressOf, type Platform } from '#chat';
import { BadSettings, type Settings } from '../settings/definitions';

function ircOf({ ircUrl = '', ircAccount, ircPassword: password, ircPaceMs: paceMs }: Settings): Platform | undefined {
  const address = ircAddressOf(ircUrl);
  if (!address) return undefined;
  if (ircAccount !== undefined && password === undefined) throw new BadSettings('IRC_ACCOUNT needs IRC_PASSWORD.');
  const login = password === undefined ? undefined : { account: ircAccount ?? address.nick, password };
  return new Irc({ ...address, login, paceMs });
}

/** The platforms that the settings ask for a bot on. */
export function platformsOf(settings: Settings): Platform[] {
  return [ircOf(settings)].flatMap((platform) => platform ?? []);
}
