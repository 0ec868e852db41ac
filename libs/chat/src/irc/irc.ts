import { setTimeout as delay } from 'node:timers/promises';
import { inBytes } from '#engine';
import type { Desk, Message, News, Platform } from '../port';
import { PREFIX } from './commands-heard';
import { Connection, type IrcOptions } from './connection';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 120_000;
/** A network may let a bot in and throw it out at once, and that is no reason to hurry back. */
const SETTLED_MS = 60_000;

export class Irc implements Platform {
  readonly name = 'IRC';
  readonly network: string;
  /** Three lines or so. */
  readonly medium = inBytes(1000);
  private connection: Connection | undefined;
  private stopping = new AbortController();
  private running = Promise.resolve();

  constructor(private readonly options: IrcOptions) {
    this.network = `irc:${options.host}`;
  }

  spell(command: string): string {
    return PREFIX + command;
  }

  channelNamed(words: string): string | undefined {
    return this.connection?.channelNamed(words) ?? this.connection?.channelNamed(`#${words}`);
  }

  start(desk: Desk): void {
    this.stopping = new AbortController();
    this.running = this.stayConnected(desk, this.stopping.signal);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.connection?.quit();
    await this.running;
  }

  async say(channel: string, news: News): Promise<void> {
    if (!this.connection) throw new Error('The bot is not connected.');
    await this.connection.say(channel, news);
  }

  sayTo(account: string, message: Message): Promise<void> {
    return Promise.resolve(this.connection?.sayTo(account, message));
  }

  /** irc-framework gives up after three tries, and does not try at all if the first connection fails. */
  private async stayConnected(desk: Desk, signal: AbortSignal): Promise<void> {
    for (let waitMs = FIRST_RETRY_MS; !signal.aborted; waitMs = Math.min(2 * waitMs, LONGEST_RETRY_MS)) {
      const began = performance.now();
      this.connection = new Connection(this.options, desk);
      const why = await this.connection.ended;
      this.connection = undefined;
      if (signal.aborted) return;
      desk.report('down', why);
      if (performance.now() - began > SETTLED_MS) waitMs = FIRST_RETRY_MS;
      await delay(waitMs, undefined, { signal }).catch(() => undefined);
    }
  }
}
