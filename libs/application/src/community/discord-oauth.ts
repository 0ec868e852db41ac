import { API } from '@discordjs/core/http-only';
import { DiscordAPIError, REST } from '@discordjs/rest';
import { DISCORD, type DiscordVisitor } from '#community';
import { isVisible } from '#engine';
import { Refusal } from '#refusal';

const TIMEOUT_MS = 10_000;

export interface DiscordApplication {
  readonly clientId: string;
  readonly clientSecret: string;
  /** Only its members may sign in. */
  readonly serverId: string;
  readonly apiUrl: string;
}

/** The library's own `generateAuthorizationURL` always names discord.com. */
export function authorizeUrl({ apiUrl, clientId }: DiscordApplication, redirectUri: string): string {
  const query = {
    response_type: 'code',
    client_id: clientId,
    scope: 'identify guilds.members.read',
    redirect_uri: redirectUri,
  };
  return new URL(`/oauth2/authorize?${new URLSearchParams(query).toString()}`, apiUrl).href;
}

/** Trades a code for who its holder is on the server. Their access token is used once, and not kept. */
export async function visitorWith(
  application: DiscordApplication,
  redirectUri: string,
  code: string,
): Promise<DiscordVisitor> {
  // A client holds one token, so each visitor has their own. A code works once, so nothing is sent twice.
  const rest = new REST({
    ...{ api: application.apiUrl, authPrefix: 'Bearer', timeout: TIMEOUT_MS },
    ...{ retries: 0, rejectOnRateLimit: () => true, hashSweepInterval: 0, handlerSweepInterval: 0 },
  });
  const { oauth2, users } = new API(rest);
  const { user, nick, roles, pending } = await oauth2
    .tokenExchange({
      ...{ client_id: application.clientId, client_secret: application.clientSecret },
      ...{ grant_type: 'authorization_code', code, redirect_uri: redirectUri },
    })
    .then(({ access_token: token }) => {
      rest.setToken(token);
      return users.getGuildMember(application.serverId);
    })
    .catch((error: unknown) => Promise.reject(refusalFor(error)));
  if (pending)
    throw new Refusal('forbidden', "Accept the Discord server's rules first.", { rule: 'discord.not-a-member' });
  const name = [nick, user.global_name].find((each) => each && isVisible(each)) ?? user.username;
  return { network: DISCORD, account: user.id, name, discordRoles: roles };
}

/** The library's error is never passed on or logged: it holds the request, and so the client's secret. */
function refusalFor(error: unknown): Refusal {
  if (!(error instanceof DiscordAPIError)) {
    return new Refusal('unavailable', 'Discord is not answering. Try again in a moment.', { rule: 'discord.away' });
  }
  if (error.status === 404 && error.method === 'GET') {
    const message = "That Discord account is not on this community's server.";
    return new Refusal('forbidden', message, { rule: 'discord.not-a-member' });
  }
  if (error.code === 'invalid_grant') {
    return new Refusal('gone', 'That sign-in was used or has run out. Start again.', { rule: 'discord.code' });
  }
  const message = `Discord refused this service (${error.status}). An admin should check its Discord settings.`;
  return new Refusal('conflict', message, { rule: 'discord.settings' });
}
