import { Client, type Spoken } from 'irc-framework';
import { LRUCache } from 'lru-cache';
import { ChannelGone, type Desk, type Message, type News } from '../port';
import type { IrcAddress } from './address';
import { CommandsHeard } from './commands-heard';
import { linesOf, plain } from './lines';
import { isVisit, People } from './people';
import { SendQueue } from './send-queue';

export interface IrcOptions extends IrcAddress {
  /** The bot's own services account, for SASL. */
  readonly login: { readonly account: string; readonly password: string } | undefined;
  readonly paceMs: number;
}

/** In lines of the send queue's pace, so half a minute as a rule. */
const REJOIN_AFTER = 30;
const QUIT_MS = 1000;
/** Refusals to let the bot into a channel that irc-framework has no name for: it is for registered users, or for TLS. */
const JOIN_REFUSALS = ['477', '489', '520'];
const LINK_AGAIN =
  'I was away, and this network has no accounts, so every link has ended. Get a new code, and send me !link CODE in private.';

/** One connection to the server, from dialling to its end. Nothing that it knows of people outlives it. */
export class Connection {
  /** Settles with why it ended. */
  readonly ended: Promise<string>;
  private readonly client = new Client();
  private readonly people: People;
  private readonly queue: SendQueue;
  private readonly commands: CommandsHeard;
  /** When the bot joined each channel that it is in, by the server's clock. */
  private readonly joined = new Map<string, number>();
  private readonly typed = new LRUCache<string, string>({ max: 50, ttl: 60_000 });
  /** Runs from when the server has let the bot in. */
  private rejoining: NodeJS.Timeout | undefined;
  /** Whether links had ended by the time that the bot came back. */
  private lapsed = Promise.resolve(false);
  private readonly greeted = new Set<string>();
  private farewell: string | undefined;

  constructor(
    private readonly options: IrcOptions,
    private readonly desk: Desk,
  ) {
    const { client } = this;
    const { host, port, tls, nick, password, login: account, paceMs } = options;
    this.people = new People(
      (name) => client.caseLower(name),
      (visit) => void this.endVisits((one) => one === visit),
    );
    this.queue = new SendQueue((line) => client.raw(line), paceMs);
    this.commands = new CommandsHeard(client, this.people, this.queue, desk);
    this.ended = new Promise((resolve) => client.on('socket close', (error) => resolve(this.close(error))));
    this.watchServer();
    this.watchPeople();
    client.connect({
      ...{ host, port, tls, nick, password, account, username: 'referee', gecos: 'encounter-log' },
      ...{ rejectUnauthorized: true, sasl_disconnect_on_fail: true, auto_reconnect: false },
      // Its answers to CTCP VERSION would go past the queue, and anyone could then flood the bot off.
      version: '',
    });
  }

  channelNamed(name: string): string | undefined {
    const channel = this.options.channels.find((own) => this.client.caseCompare(own, name));
    return channel && this.client.caseLower(channel);
  }

  async say(channel: string, news: News): Promise<void> {
    if (!this.channelNamed(channel)) throw new ChannelGone(`${channel} is no longer in IRC_URL.`);
    if (!this.joined.has(channel)) throw new Error(`The bot is not in ${channel}.`);
    const { text, repeats } = news;
    const start = repeats?.replace(/^"|…?"$/g, '').slice(0, 40) ?? '';
    const isSeen = repeats && [...this.typed.entries()].some(([line, at]) => at === channel && line.includes(start));
    const said = { ...news, text: isSeen ? text.replace(`\n${repeats}`, '') : text };
    await this.queue.announce(channel, linesOf(this.people.calling(said)));
  }

  /** Only while they share a channel with the bot, since a nick alone may be anyone's. */
  sayTo(account: string, { text }: Message): void {
    this.queue.reply(account, { verb: 'NOTICE', to: () => this.people.holding(account)?.nick, lines: linesOf(text) });
  }

  async quit(): Promise<void> {
    this.client.connection.end('QUIT :Stopping');
    const impatience = setTimeout(() => this.client.connection.end(undefined, true), QUIT_MS);
    await Promise.all([this.ended, this.commands.finished()]);
    clearTimeout(impatience);
  }

  private watchServer(): void {
    const { client, options } = this;
    const giveUp = (why: string) => {
      this.farewell ??= why;
      client.connection.end(undefined, true);
    };
    client.on('nick in use', ({ nick }) => this.rejoining ?? client.raw(`NICK ${nick}_`));
    client.on('nick invalid', ({ reason }) => this.rejoining ?? giveUp(`The server refused the nick: ${reason}`));
    client.on('sasl failed', ({ reason }) =>
      giveUp(
        reason === 'fail'
          ? 'The server refused IRC_ACCOUNT and IRC_PASSWORD.'
          : `The server cannot log the bot in by SASL (${reason}). Its services may be down.`,
      ),
    );
    client.on('ping timeout', () => giveUp('The server stopped answering.'));
    client.on('registered', () => {
      this.rejoining ??= setInterval(() => this.rejoin(), Math.max(REJOIN_AFTER * options.paceMs, 200));
      this.rejoin();
    });
    client.on('pong', ({ message }) => this.queue.confirm(message));
    client.on('irc error', ({ error, channel, reason = error }) => {
      if (channel !== undefined) this.refused(channel, reason);
      else if (!this.rejoining || error === 'irc') this.farewell ??= plain(reason);
    });
    client.on('unknown command', ({ command, params: [, channel = '', reason = ''] }) => {
      if (JOIN_REFUSALS.includes(command)) this.refused(channel, reason);
    });
    client.on('privmsg', (event) => this.hear(event));
  }

  private watchPeople(): void {
    const { client, people } = this;
    const isMe = (nick: string) => client.caseCompare(nick, client.user.nick);
    const leave = (nick: string, channel: string) => {
      if (!isMe(nick)) return people.part(nick, channel);
      this.joined.delete(client.caseLower(channel));
      people.lose(channel);
      this.refused(channel, 'The bot was put out of it, and will join again.');
    };
    client.on('join', ({ nick, channel, time = 0, account }) => {
      people.arrive(nick, channel);
      people.identify(nick, account);
      if (!isMe(nick)) return;
      if (this.joined.size === 0) this.lapsed = this.endVisits((visit) => !people.holding(visit), true);
      this.joined.set(client.caseLower(channel), time);
      void this.tellOfLapse(client.caseLower(channel));
    });
    client.on('userlist', ({ channel, users }) => {
      for (const { nick } of users) people.arrive(nick, channel);
      this.desk.report('connected');
    });
    client.on('part', ({ nick, channel }) => leave(nick, channel));
    client.on('kick', ({ kicked, channel }) => leave(kicked, channel));
    client.on('quit', ({ nick }) => people.quit(nick));
    client.on('nick', ({ nick, new_nick }) => people.rename(nick, new_nick));
    client.on('account', ({ nick, account }) => people.identify(nick, account));
  }

  private hear(event: Spoken): void {
    const { client } = this;
    if (!event.nick) return;
    if (client.caseCompare(event.target, client.user.nick)) return void this.commands.hear(event, undefined);
    const channel = this.channelNamed(event.target);
    const joinedAt = channel === undefined ? undefined : this.joined.get(channel);
    // A server may play a channel's history to whoever joins, and those commands have had their turn.
    if (channel === undefined || joinedAt === undefined || event.batch || (event.time ?? Infinity) < joinedAt) return;
    const text = this.commands.hear(event, channel);
    if (text !== undefined) this.typed.set(text.replaceAll('"', "'").replace(/\s+/g, ' '), channel);
  }

  /** Also takes back the bot's nick, which its own last connection may have been holding. */
  private rejoin(): void {
    const { client, options } = this;
    const missing = options.channels.filter((channel) => !this.joined.has(client.caseLower(channel)));
    if (missing.length > 0) client.raw(`JOIN ${missing.join(',')}`);
    if (!client.caseCompare(client.user.nick, options.nick)) client.raw(`NICK ${options.nick}`);
  }

  private refused(channel: string, reason: string): void {
    const why = plain(`${channel}: ${reason}`);
    this.queue.refuse(this.client.caseLower(channel), new Error(why));
    this.desk.report(this.joined.size > 0 ? 'connected' : 'down', why);
  }

  /** A visit that has ended names nobody, so this only tidies members' pages. What it misses goes at the next connection. */
  private endVisits(hasEnded: (visit: string) => boolean, always = false): Promise<boolean> {
    if (!always && this.client.network.cap.isEnabled('account-tag')) return Promise.resolve(false);
    return this.commands
      .finished()
      .then(() => this.desk.unlink((account) => isVisit(account) && hasEnded(account)))
      .catch(() => false);
  }

  private async tellOfLapse(channel: string): Promise<void> {
    if (!(await this.lapsed) || this.greeted.has(channel) || this.client.network.cap.isEnabled('account-tag')) return;
    this.greeted.add(channel);
    this.queue.reply(channel, { verb: 'PRIVMSG', to: () => channel, lines: [LINK_AGAIN] });
  }

  private close(error: Error | false): string {
    clearInterval(this.rejoining);
    // With several addresses to try, a failure has a code and no message.
    const fault = error && (error.message || (error as NodeJS.ErrnoException).code);
    const why = this.farewell ?? (fault || 'The server closed the connection.');
    this.queue.close(new Error(why));
    return why;
  }
}
