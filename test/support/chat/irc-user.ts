import { connect, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Client } from '../client';
import { until } from '../until';
import { nextMoveAfter } from './games';

export const BOT = 'referee';
const PATIENCE_MS = 20_000;

export interface Heard {
  readonly raw: string;
  readonly from: string;
  readonly command: string;
  readonly target: string;
  readonly text: string;
}

/** A person's IRC client. It shares no code with the bot's, and keeps every line that it is sent. */
export class IrcUser {
  readonly heard: Heard[] = [];
  private socket!: Socket;

  constructor(
    private readonly port: number,
    public nick: string,
  ) {}

  async connect(...channels: string[]): Promise<this> {
    const from = this.heard.length;
    this.socket = connect({ port: this.port, host: '127.0.0.1', noDelay: true });
    const lines = createInterface({ input: this.socket, crlfDelay: Infinity }).on('error', () => undefined);
    lines.on('line', (raw) => {
      const [, from = '', command, target = '', text = ''] = /^(?::([^! ]+)\S* )?(\S+)(?: :?(\S+))?(?: :?(.*))?/s.exec(
        raw,
      );
      if (command === 'PING') this.send(`PONG ${target}`);
      else this.heard.push({ raw, from, command, target, text });
    });
    this.send(`NICK ${this.nick}\r\nUSER user 0 * :User`);
    await this.hears(({ command }) => command === '001', from);
    for (const channel of channels) await this.does(`JOIN ${channel}`, ({ command }) => command === '366');
    return this;
  }

  send(line: string): void {
    this.socket.write(`${line}\r\n`);
  }

  hears(wanted: (line: Heard) => boolean, from = 0): Promise<Heard> {
    return until(() => this.heard.slice(from).find(wanted), PATIENCE_MS).catch(() => {
      const last = this.heard.slice(-12).map(({ raw }) => raw);
      throw new Error(`${this.nick} waited for ${wanted.toString()} after:\n${last.join('\n')}`);
    });
  }

  does(line: string, wanted: (line: Heard) => boolean): Promise<Heard> {
    const from = this.heard.length;
    this.send(line);
    return this.hears(wanted, from);
  }

  /** Gives the bot's first line after it that matches. */
  says(target: string, text: string, answer = /./): Promise<Heard> {
    return this.does(`PRIVMSG ${target} :${text}`, ({ from, text }) => from === BOT && answer.test(text));
  }

  /** Waits for services, which link to the server a moment after it starts. */
  async tellsNickServ(text: string, answer: RegExp): Promise<void> {
    const isAnswer = ({ from, command, text }: Heard) =>
      command === '401' || (from === 'NickServ' && answer.test(text));
    const isUp = async () => (await this.does('ISON NickServ', ({ command }) => command === '303')).text !== '';
    await until(isUp);
    await this.does(`PRIVMSG NickServ :${text}`, isAnswer);
  }

  async seesTheBotIn(channel: string): Promise<void> {
    const names = async () => (await this.does(`NAMES ${channel}`, ({ command }) => command === '353')).text;
    await until(async () => new RegExp(`[ :@]${BOT}\\b`).test(await names()));
  }

  async links(member: Client): Promise<void> {
    const { code } = await member.create('/v1/me/link-codes', {});
    await this.says(BOT, `!link ${code}`, /now linked/);
  }

  /** The bot's messages in a channel, each put together from its lines. */
  told(channel: string): string[] {
    const lines = this.heard.filter(
      (line) => line.from === BOT && line.command === 'PRIVMSG' && line.target === channel,
    );
    return lines
      .map(({ text }) => text)
      .join('\n')
      .replaceAll('\n… ', ' ')
      .split('\n');
  }

  async quit(): Promise<void> {
    if (!this.socket.closed) await this.does('QUIT', ({ command }) => command === 'ERROR');
    this.socket.destroy();
  }
}

/** The last word of whatever the bot says of whose move it is, wherever its lines break. */
export const PROMPT = /(wren|kit|away)\)$|REASON$/;

/** Makes the move that the bot's last prompt asks for. Says whether there was one. */
export async function playOn(channel: string, players: Record<string, IrcUser>, typedIn = channel): Promise<boolean> {
  const [watcher] = Object.values(players);
  const move = nextMoveAfter(watcher.told(channel).findLast((text) => PROMPT.test(text)) ?? '');
  if (!move) return false;
  const from = watcher.heard.length;
  players[move.fighter].send(`PRIVMSG ${typedIn} :!${move.command}`);
  await watcher.hears(({ target, text }) => target === channel && PROMPT.test(text), from);
  return true;
}
