import type { ChatRequest, Desk, Message, News, Platform, Reply } from '#chat';
import { inBytes } from '#engine';
import type { Client } from '../client';
import { until } from '../until';

/** A chat platform in memory. */
export class Room implements Platform {
  readonly name = 'Room';
  readonly network = 'room';
  readonly medium = inBytes(1000);
  desk: Desk | undefined;
  readonly said: (News & { channel: string })[] = [];
  readonly whispered: (Message & { account: string })[] = [];
  readonly trackers: string[] = [];
  /** While it is set, nothing can be said. */
  fault: Error | undefined;

  spell = (command: string) => `!${command}`;
  channelNamed = (words: string) => (words.startsWith('#') ? words : undefined);

  start(desk: Desk) {
    this.desk = desk;
    desk.report('connected');
  }

  async stop() {
    this.desk = undefined;
  }

  async say(channel: string, news: News) {
    if (this.fault) throw this.fault;
    this.said.push({ ...news, channel });
  }

  async sayTo(account: string, message: Message) {
    this.whispered.push({ ...message, account });
  }

  async track(_channel: string, { text }: Message, shown = String(this.trackers.length)) {
    this.trackers[Number(shown)] = text;
    return shown;
  }

  async send(request: Omit<ChatRequest, 'name'>): Promise<Reply | undefined> {
    return (await until(() => this.desk)).answer({ name: request.account ?? 'someone', ...request });
  }

  /** Links an account of that name, and gives a way to speak from it. */
  async link(member: Client, account: string) {
    const { code } = await member.create('/v1/me/link-codes', {});
    await this.send({ account, text: `link ${code}` });
    return (channel: string | undefined, text: string, key?: string) => this.send({ account, channel, text, key });
  }

  in(channel: string) {
    return this.said.filter((news) => news.channel === channel);
  }

  hears(channel: string, pattern: RegExp) {
    return until(() => this.in(channel).find(({ text }) => pattern.test(text)), 10_000);
  }
}
