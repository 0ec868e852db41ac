import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { API, type APIInteraction, MessageFlags, RESTJSONErrorCodes } from '@discordjs/core';
import { REST } from '@discordjs/rest';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { ChannelAudits, Links } from '#application';
import { sha256 } from '#evidence';
import { isCommand } from '../commands';
import { ChannelGone, type Desk, type Message, type News, type Platform, type Whisper } from '../port';
import { AuditFromHere } from './audit';
import { hasCode, reasonOf, refusesToken } from './errors';
import { listen } from './gateway';
import { Interactions } from './interactions';
import { type Body, bodyOf, DISCORD } from './messages';
import { bodiesOf } from './posts';
import { REGISTERED } from './registration';

export interface DiscordSettings {
  readonly token: string;
  readonly apiUrl: string;
}

const FIRST_WAIT_MS = 1000;
/** Slow enough that a whole day of failures stays under Discord's 1,000 sessions. */
const LONGEST_WAIT_MS = 300_000;
const STEADY_MS = 300_000;
const MOST_NONCE = 25;
/** Trying again cannot help. A missing permission to speak is not among them, since an admin can grant it. */
const UNREACHABLE = [
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.MissingAccess,
  RESTJSONErrorCodes.CannotSendMessagesToThisUser,
  RESTJSONErrorCodes.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
];
const TOKEN_REFUSED = 'Discord refuses DISCORD_TOKEN. Set a new one, and restart.';

export class Discord implements Platform {
  readonly name = 'Discord';
  readonly network = 'discord';
  readonly medium = DISCORD;
  readonly keepsMessages = true;
  readonly hidesCommands = true;

  /** A resume may bring an event again. */
  private readonly seen = new LRUCache<string, true>({ max: 5000 });
  private readonly inHand = new Set<Promise<void>>();
  private readonly calls = new Set<AbortController>();
  private stopping = new AbortController();
  private api: API | undefined;

  constructor(
    private readonly settings: DiscordSettings,
    private readonly audits: ChannelAudits,
    private readonly links: Links,
    private readonly log: Logger,
  ) {}

  spell(command: string): string {
    return isCommand(command.split(' ', 1)[0] ?? '') ? `/${command}` : `/act ${command}`;
  }

  channelNamed(words: string): string | undefined {
    return /^(?:<#)?(\d{15,20})>?$/.exec(words.trim())?.[1];
  }

  accountMentioned(words: string): string | undefined {
    return /^<@!?(\d{15,20})>$/.exec(words.trim())?.[1];
  }

  start(desk: Desk): void {
    this.stopping = new AbortController();
    this.keep(this.keepConnected(desk, this.stopping.signal));
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    this.api = undefined;
    for (const call of this.calls) call.abort();
    await Promise.race([Promise.all(this.inHand), delay(2000, undefined, { ref: false })]);
  }

  async say(channel: string, news: News): Promise<void> {
    for (const [index, body] of bodiesOf(news, this.links.to('')).entries()) {
      await this.post(channel, body, index === 0 ? news.key : `${news.key} part ${index}`);
    }
  }

  async sayTo(account: string, message: Whisper): Promise<void> {
    const { id } = await this.call((api, signal) => api.users.createDM(account, { signal }));
    await this.post(id, bodyOf({ ...message, calls: [] }, this.links.to('')), message.key ?? randomUUID());
  }

  async track(channel: string, tracker: Message, shown: string | undefined): Promise<string> {
    const body = bodyOf({ ...tracker, calls: [] }, this.links.to(''));
    if (shown === undefined) return this.post(channel, body, randomUUID());
    try {
      return (await this.call((api, signal) => api.channels.editMessage(channel, shown, body, { signal }))).id;
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) return this.track(channel, tracker, undefined);
      throw error;
    }
  }

  /** The library sends a message again after a 5xx. For some minutes, Discord keeps only one under each `key`. */
  private async post(channel: string, message: Body, key: string): Promise<string> {
    const once = { nonce: sha256(`${channel} ${key}`).slice(0, MOST_NONCE), enforce_nonce: true };
    const body = { ...message, ...once, flags: MessageFlags.SuppressEmbeds };
    return (await this.call((api, signal) => api.channels.createMessage(channel, body, { signal }))).id;
  }

  private async call<Answer>(ask: (api: API, signal: AbortSignal) => Promise<Answer>): Promise<Answer> {
    const { api } = this;
    if (!api) throw new Error('Discord is not connected.');
    const call = new AbortController();
    this.calls.add(call);
    try {
      // The library does not heed the signal while it waits out a 429.
      return await new Promise<Answer>((resolve, reject) => {
        call.signal.addEventListener('abort', () => reject(new Error('The Discord bot has stopped.')));
        ask(api, call.signal).then(resolve, reject);
      });
    } catch (error) {
      throw hasCode(error, ...UNREACHABLE) ? new ChannelGone(reasonOf(error)) : error;
    } finally {
      this.calls.delete(call);
    }
  }

  private async keepConnected(desk: Desk, stopping: AbortSignal): Promise<void> {
    desk.report('connecting');
    for (let failures = 0; !stopping.aborted; failures++) {
      const since = performance.now();
      try {
        await this.connect(desk, stopping);
      } catch (error) {
        if (stopping.aborted) return;
        this.api = undefined;
        // Discord bans an address that goes on with a bad token.
        if (refusesToken(error)) return desk.report('down', TOKEN_REFUSED);
        desk.report('down', reasonOf(error));
        if (performance.now() - since > STEADY_MS) failures = 0;
        const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** failures);
        await delay(wait, undefined, { signal: stopping }).catch(() => undefined);
      }
    }
  }

  private async connect(desk: Desk, stopping: AbortSignal): Promise<void> {
    const { token, apiUrl } = this.settings;
    const rest = new REST({ api: apiUrl, hashSweepInterval: 0, handlerSweepInterval: 0 }).setToken(token);
    const api = new API(rest);
    const { id } = await api.applications.getCurrent();
    await api.applicationCommands.bulkOverwriteGlobalCommands(id, REGISTERED);
    const audit = new AuditFromHere(api, desk, this.audits, this.links);
    const interactions = new Interactions(api, desk, audit, this.links);
    const onInteraction = (interaction: APIInteraction) => {
      if (this.seen.has(interaction.id)) return;
      this.seen.set(interaction.id, true);
      this.keep(interactions.handle(interaction));
    };
    const onConnected = () => {
      this.api = api;
      desk.report('connected');
    };
    const onInterrupted = (code: number) => desk.report('connecting', `The gateway closed with code ${code}.`);
    await listen(rest, token, { onInteraction, onConnected, onInterrupted }, stopping);
  }

  private keep(work: Promise<void>): void {
    const kept = work
      .catch((error: unknown) => this.log.warn({ reason: reasonOf(error) }, 'An exchange with Discord failed.'))
      .finally(() => this.inHand.delete(kept));
    this.inHand.add(kept);
  }
}
