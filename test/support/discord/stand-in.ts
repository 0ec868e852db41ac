import type { AddressInfo } from 'node:net';
import { fastify, type FastifyRequest } from 'fastify';
import type { ZodType } from 'zod';
import { Gateway } from './gateway';
import * as limits from './limits';

export const PERMISSIONS = { view: 1n << 10n, send: 1n << 11n, history: 1n << 16n, sendInThreads: 1n << 38n };
const ALL = Object.values(PERMISSIONS).reduce((all, one) => all | one);
const [EPHEMERAL, MESSAGE_CONTENT] = [1 << 6, 1 << 19];
const TOKEN = 'the-token-of-the-test-bot';
const BOT = { id: '900000000000000001', username: 'Referee', bot: true };

/* eslint-disable @typescript-eslint/no-explicit-any */
type Json = Record<string, any>;
type Request = FastifyRequest<{ Params: Json; Querystring: Json; Body: any }>;

class Refused extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

/** A local stand-in for Discord's REST API and gateway, written from its documentation. */
export class DiscordStandIn {
  readonly token = TOKEN;
  readonly gateway: Gateway;
  /** Each request that was over a limit or out of order. A test ends by finding none. */
  readonly faults: string[] = [];
  readonly requests: string[] = [];
  readonly channels = new Map<string, { type: number; permissions: bigint; messages: Json[] }>();
  /** By token: how each was acknowledged, and the messages that answer it. */
  readonly interactions = new Map<string, { sent: Json; callback?: Json; original?: Json; followUps: Json[] }>();
  readonly closedToDirectMessages = new Set<string>();
  commands: Json[] = [];
  hasContentIntent = true;
  private readonly mishaps: { path: RegExp; status: number; isDone: boolean }[] = [];
  private readonly app = fastify({ forceCloseConnections: true });
  private lastId = 1_400_000_000_000_000_000n;

  constructor() {
    this.gateway = new Gateway(this.app.server, TOKEN, () => this.origin.replace('http', 'ws'));
    this.routeApplication();
    this.routeChannels();
    this.routeInteractions();
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.app.server.address() as AddressInfo).port}`;
  }

  get settings() {
    return { discordToken: TOKEN, discordApiUrl: `${this.origin}/api` };
  }

  async start(port = 0): Promise<this> {
    await this.app.listen({ host: '127.0.0.1', port });
    return this;
  }

  async stop(): Promise<void> {
    this.gateway.close();
    await this.app.close();
  }

  newId(): string {
    return String(++this.lastId);
  }

  /** Type 11 is a thread. */
  newChannel({ type = 0, lacks = 0n, id = this.newId() } = {}): string {
    this.channels.set(id, { type, permissions: ALL & ~lacks, messages: [] });
    return id;
  }

  messagesIn(channel: string): Json[] {
    return this.channels.get(channel)?.messages ?? [];
  }

  post(channel: string, message: Json): Json {
    const defaults = { type: 0, timestamp: new Date().toISOString(), mentions: [], embeds: [], author: BOT };
    const posted = { id: this.newId(), channel_id: channel, ...defaults, ...message };
    this.messagesIn(channel).push(posted);
    return posted;
  }

  /** The next request that matches gets this status: in place of being done or, if `isDone`, after it. */
  failOnce(path: RegExp, status: number, isDone = false): void {
    this.mishaps.push({ path, status, isDone });
  }

  private route(method: string, path: string, answer: (request: Request) => unknown, shape?: ZodType): void {
    const handler = async (request: Request, reply) => {
      const line = `${method} ${request.url}`;
      this.requests.push(line);
      const mishap = this.mishaps.find((one) => one.path.test(line));
      if (mishap) this.mishaps.splice(this.mishaps.indexOf(mishap), 1);
      try {
        if (!/^\/(interactions|webhooks)/.test(path) && request.headers.authorization !== `Bot ${TOKEN}`)
          throw new Refused(401, 0, '401: Unauthorized');
        const problem = shape?.safeParse(request.body).error?.message;
        if (problem || !/^DiscordBot \(.+, .+\)/.test(request.headers['user-agent'] ?? '')) {
          this.faults.push(`${line}: ${problem ?? 'User-Agent'}`);
          throw new Refused(400, 50_035, 'Invalid Form Body');
        }
        const body = mishap?.isDone === false ? undefined : answer(request);
        if (!mishap) return await reply.code(body === undefined ? 204 : 200).send(body);
        return await reply.code(mishap.status).header('retry-after', '1').send({ retry_after: 0.2, global: false });
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        return reply.code(error.status).send({ code: error.code, message: error.message });
      }
    };
    this.app.route({ method, url: `/api/v10${path}`, handler });
  }

  private routeApplication(): void {
    const session_start_limit = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 };
    this.route('GET', '/gateway/bot', () => ({
      url: this.origin.replace('http', 'ws'),
      shards: 1,
      session_start_limit,
    }));
    this.route('GET', '/applications/@me', () => ({
      id: BOT.id,
      bot: BOT,
      flags: this.hasContentIntent ? MESSAGE_CONTENT : 0,
    }));
    this.route('PUT', `/applications/${BOT.id}/commands`, ({ body }) => (this.commands = body), limits.commands);
  }

  private routeChannels(): void {
    const open = ({ params }: Request, needs = 0n) => {
      const channel = this.channels.get(params.channel);
      if (!channel) throw new Refused(404, 10_003, 'Unknown Channel');
      if (!(channel.permissions & PERMISSIONS.view)) throw new Refused(403, 50_001, 'Missing Access');
      if ((channel.permissions & needs) !== needs) throw new Refused(403, 50_013, 'Missing Permissions');
      return channel;
    };
    const create = (request: Request) => {
      const { params, body } = request;
      const { type, messages } = open(request);
      open(request, type === 11 ? PERMISSIONS.sendInThreads : PERMISSIONS.send);
      if (this.closedToDirectMessages.has(params.channel))
        throw new Refused(403, 50_007, 'Cannot send messages to this user');
      return (
        (body.enforce_nonce && messages.find(({ nonce }) => nonce === body.nonce)) || this.post(params.channel, body)
      );
    };
    const edit = (request: Request) => {
      const found = open(request).messages.find(({ id }) => id === request.params.message);
      if (!found) throw new Refused(404, 10_008, 'Unknown Message');
      return Object.assign(found, request.body, { edited_timestamp: new Date().toISOString() });
    };
    const history = (request: Request) => {
      const { permissions, messages } = open(request);
      const { after, limit = 50 } = request.query;
      if (limit > 100) throw new Refused(400, 50_035, 'Invalid Form Body');
      const later = permissions & PERMISSIONS.history ? messages.filter(({ id }) => BigInt(id) > BigInt(after)) : [];
      const page = later.slice(0, limit).reverse();
      return this.hasContentIntent ? page : page.map((one) => ({ ...one, content: '', embeds: [] }));
    };
    // Here a direct channel has its user's id.
    const direct = ({ body: { recipient_id: id } }: Request) => ({
      id: this.channels.has(id) ? id : this.newChannel({ type: 1, id }),
    });
    this.route('POST', '/channels/:channel/messages', create, limits.message);
    this.route('PATCH', '/channels/:channel/messages/:message', edit, limits.message);
    this.route('GET', '/channels/:channel/messages', history);
    this.route('POST', '/users/@me/channels', direct);
  }

  private routeInteractions(): void {
    const acknowledged = ({ params, method, url }: Request) => {
      const interaction = this.interactions.get(params.token);
      if (interaction?.callback) return interaction;
      this.faults.push(`${method} ${url}: not acknowledged`);
      throw new Refused(404, 10_015, 'Unknown Webhook');
    };
    const acknowledge = ({ params, body }: Request) => {
      const interaction = this.interactions.get(params.token);
      if (!interaction) throw new Refused(404, 10_062, 'Unknown interaction');
      if (interaction.callback) throw new Refused(400, 40_060, 'Interaction has already been acknowledged.');
      if (body.type !== { 2: 5, 3: 6, 4: 8 }[interaction.sent.type]) this.faults.push(`Callback of type ${body.type}`);
      interaction.callback = body;
      const isPrivate = Boolean(body.data?.flags & EPHEMERAL);
      interaction.original = body.type === 5 ? { isLoading: true, isPrivate } : interaction.sent.message;
    };
    const edit = (request: Request) => {
      const { original } = acknowledged(request);
      if (!original) throw new Refused(404, 10_008, 'Unknown Message');
      return Object.assign(original, request.body, { isLoading: false });
    };
    const followUp = (request: Request) => {
      const { original, followUps } = acknowledged(request);
      // It takes the deferral's place, and keeps its audience.
      if (original?.isLoading) return edit(request);
      followUps.push({ ...request.body, isPrivate: Boolean(request.body.flags & EPHEMERAL) });
      return request.body;
    };
    const webhook = `/webhooks/${BOT.id}/:token`;
    this.route('POST', '/interactions/:id/:token/callback', acknowledge, limits.callback);
    this.route('POST', webhook, followUp, limits.message);
    this.route('PATCH', `${webhook}/messages/:original`, edit, limits.message);
    this.route('DELETE', `${webhook}/messages/:original`, (request) => void delete acknowledged(request).original);
  }
}

export { BOT, ALL as ALL_PERMISSIONS };
