import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';

/** Lines that may go at once after a silence. Servers allow five or more. */
const BURST = 4;
const MOST_REPLIES = 30;
const MOST_REPLIES_TO_ONE = 5;

/** Where a line goes, asked as it is sent. Undefined once there is nobody there. */
export type Addressee = () => string | undefined;

interface Parcel {
  readonly verb: 'PRIVMSG' | 'NOTICE';
  readonly to: Addressee;
  readonly lines: readonly string[];
}

interface Pending {
  readonly channel: string;
  readonly lines: readonly string[];
  readonly settle: (error?: Error) => void;
}

/**
 * One connection's lines, at a pace that no server takes for a flood. A fight's news goes before replies, which are
 * dropped when too many wait, so that nobody can hold a fight up by asking for help.
 */
export class SendQueue {
  private readonly news: Pending[] = [];
  private readonly replies: (Parcel & { readonly asker: string })[] = [];
  private readonly unconfirmed = new Map<string, Pending>();
  private readonly closing = new AbortController();
  private isSending = false;
  private freeAt = 0;

  constructor(
    private readonly write: (line: string) => void,
    private readonly paceMs: number,
  ) {}

  /** IRC acknowledges nothing, but a server answers in order: the PONG to a PING behind them shows that it has the lines. */
  announce(channel: string, lines: readonly string[]): Promise<void> {
    return new Promise((resolve, reject) => {
      this.closing.signal.throwIfAborted();
      this.news.push({ channel, lines, settle: (error) => (error ? reject(error) : resolve()) });
      void this.send();
    });
  }

  reply(asker: string, parcel: Parcel): void {
    const waiting = this.replies.filter((reply) => reply.asker === asker).length;
    if (this.replies.length >= MOST_REPLIES || waiting >= MOST_REPLIES_TO_ONE) return;
    this.replies.push({ ...parcel, asker });
    void this.send();
  }

  confirm(token: string): void {
    this.unconfirmed.get(token)?.settle();
    this.unconfirmed.delete(token);
  }

  /** The server would not pass on what was said there. */
  refuse(channel: string, error: Error): void {
    for (const pending of this.unconfirmed.values()) if (pending.channel === channel) pending.settle(error);
  }

  close(error: Error): void {
    this.closing.abort(error);
    for (const pending of [...this.news, ...this.unconfirmed.values()]) pending.settle(error);
  }

  private async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    try {
      while (this.news.length + this.replies.length > 0) await this.sendNext();
    } catch (error) {
      if (!this.closing.signal.aborted) throw error;
    } finally {
      this.isSending = false;
    }
  }

  private async sendNext(): Promise<void> {
    const pending = this.news.shift();
    if (!pending) return this.sendLines(this.replies.shift());
    const token = randomUUID();
    this.unconfirmed.set(token, pending);
    await this.sendLines({ verb: 'PRIVMSG', to: () => pending.channel, lines: pending.lines });
    // The PING is paid for afterwards, so that as little time as possible lies between a line and its receipt.
    this.freeAt += this.paceMs;
    this.write(`PING ${token}`);
  }

  private async sendLines(parcel: Parcel | undefined): Promise<void> {
    for (const line of parcel?.lines ?? []) {
      this.freeAt = Math.max(this.freeAt, performance.now() - BURST * this.paceMs) + this.paceMs;
      await delay(Math.max(0, this.freeAt - performance.now()), undefined, { signal: this.closing.signal });
      const target = parcel?.to();
      if (parcel && target !== undefined) this.write(`${parcel.verb} ${target} :${line}`);
    }
  }
}
