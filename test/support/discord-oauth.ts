import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const APPLICATION = {
  discordClientId: '100000000000000001',
  discordClientSecret: 'the-client-secret-of-the-stand-in',
  discordServerId: '200000000000000002',
};

export interface DiscordUser {
  id: string;
  username: string;
  nick?: string;
  roles?: string[];
  /** They have yet to accept the server's rules. */
  pending?: boolean;
  /** They are not on the server. */
  outsider?: boolean;
}

/** Discord's side of OAuth2's code flow, as its documentation describes it. */
export class DiscordOAuth {
  /** Who is at the consent page. Nobody means that they press Cancel. */
  user: DiscordUser | undefined;
  isDown = false;
  readonly requests: string[] = [];
  private readonly codes = new Map<string, { user: DiscordUser; redirectUri: string; scope: string }>();
  private readonly tokens = new Map<string, { user: DiscordUser; scope: string }>();
  private readonly server = createServer((request, response) => void this.serve(request, response));

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  get settings() {
    return { ...APPLICATION, discordApiUrl: `${this.url}/api` };
  }

  start(): Promise<this> {
    return new Promise((resolve) => this.server.listen(0, '127.0.0.1', () => resolve(this)));
  }

  async stop(): Promise<void> {
    this.server.closeAllConnections();
    await new Promise((resolve) => this.server.close(resolve));
  }

  /** The code that a browser would be sent back with. */
  async codeFor(user: DiscordUser, authorizeUrl: string): Promise<string | null> {
    this.user = user;
    const { headers } = await fetch(authorizeUrl, { redirect: 'manual' });
    return new URL(headers.get('location') ?? '').searchParams.get('code');
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? '', this.url);
    const route = `${request.method} ${decodeURIComponent(pathname)}`;
    this.requests.push(route);
    if (route === 'GET /oauth2/authorize')
      return void response.writeHead(302, { location: this.consent(searchParams) }).end();
    const [status, body] = this.isDown ? [502, {}] : this.answer(route, request, await text(request));
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  }

  private consent(query: URLSearchParams): string {
    const redirectUri = query.get('redirect_uri') ?? '';
    const back = new URLSearchParams({ state: query.get('state') ?? '' });
    const isSound = query.get('client_id') === APPLICATION.discordClientId && query.get('response_type') === 'code';
    if (this.user && isSound) {
      const code = randomUUID();
      this.codes.set(code, { user: this.user, redirectUri, scope: query.get('scope') ?? '' });
      back.set('code', code);
    } else back.set('error', isSound ? 'access_denied' : 'invalid_request');
    return `${redirectUri}?${back}`;
  }

  private answer(route: string, { headers }: IncomingMessage, body: string): [number, object] {
    if (route === 'POST /api/v10/oauth2/token') {
      const isForm = headers['content-type'] === 'application/x-www-form-urlencoded';
      return isForm ? this.exchange(new URLSearchParams(body)) : [400, { error: 'invalid_request' }];
    }
    const grant = this.tokens.get(headers.authorization ?? '');
    if (!grant?.scope.split(' ').includes('guilds.members.read'))
      return [401, { code: 0, message: '401: Unauthorized' }];
    const { id, username, nick = null, roles = [], pending = false, outsider } = grant.user;
    return route === `GET /api/v10/users/@me/guilds/${APPLICATION.discordServerId}/member` && !outsider
      ? [200, { user: { id, username, global_name: null }, nick, roles, pending }]
      : [404, { code: 10004, message: 'Unknown Guild' }];
  }

  private exchange(form: URLSearchParams): [number, object] {
    const client = [form.get('client_id'), form.get('client_secret')].join();
    if (client !== [APPLICATION.discordClientId, APPLICATION.discordClientSecret].join())
      return [401, { error: 'invalid_client' }];
    const code = form.get('code') ?? '';
    const grant = this.codes.get(code);
    this.codes.delete(code);
    if (grant?.redirectUri !== form.get('redirect_uri') || form.get('grant_type') !== 'authorization_code') {
      return [400, { error: 'invalid_grant' }];
    }
    const token = `access-${randomUUID()}`;
    this.tokens.set(`Bearer ${token}`, grant);
    return [200, { access_token: token, token_type: 'Bearer', expires_in: 604_800, scope: grant.scope }];
  }
}
