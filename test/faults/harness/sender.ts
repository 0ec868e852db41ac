import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Answer, Client } from '../../support';
import type { Chance } from './chance';

const RETRY_MS = 50;

export interface Command {
  readonly key: string;
  readonly path: string;
  readonly body?: unknown;
  /** By default, the admin. */
  readonly from?: { readonly apiKey: string };
  /** Its answer tells how things stand now, and so a repeat's may differ. */
  readonly answersWithThePresent?: boolean;
}

export const headersOf = (from: Command['from']): Record<string, string> =>
  from ? { authorization: `Bearer ${from.apiKey}` } : {};

/** Behaves as a careful bot would: each command goes to any node, under one Idempotency-Key, until it is acknowledged. */
export class Sender {
  acknowledged = 0;
  unavailable = 0;
  unanswered = 0;
  /** The longest that any request has waited for its answer. */
  longestWaitMs = 0;
  isAbandoned = false;
  /** Is told of each command as it leaves, and for which node. */
  onSending: ((path: string, node: number) => void) | undefined;

  constructor(private readonly clients: readonly Client[]) {}

  /** Now and then it sends an acknowledged command again, which must get the same answer. */
  async send(chance: Chance, { key, path, body, from, answersWithThePresent }: Command): Promise<Answer['body']> {
    const post = (client: Client) => {
      this.onSending?.(path, this.clients.indexOf(client));
      return client.post(path, body, { ...headersOf(from), 'idempotency-key': key });
    };
    const [what, firstNode] = [`${key} at ${path}`, chance.below(this.clients.length)];
    const answer = await this.insist(what, firstNode, 201, post);
    this.acknowledged += 1;
    // There are far more actions than anything else.
    if (chance.below(path.endsWith('/actions') ? 25 : 4) > 0) return answer;
    const again = await this.insist(what, firstNode + 1, 201, post);
    if (answersWithThePresent || isDeepStrictEqual(again, answer)) return answer;
    throw new Error(`The repeat of ${what} got ${JSON.stringify(again)}, and not ${JSON.stringify(answer)}`);
  }

  read(chance: Chance, path: string, from?: Command['from']): Promise<Answer['body']> {
    return this.insist(path, chance.below(this.clients.length), 200, (client) => client.get(path, headersOf(from)));
  }

  private async insist(what: string, firstNode: number, status: number, ask: (client: Client) => Promise<Answer>) {
    const began = Date.now();
    for (let node = firstNode; !this.isAbandoned; node += 1) {
      const answer = await ask(this.clients[node % this.clients.length]!).catch(() => undefined);
      if (answer?.status === status) {
        this.longestWaitMs = Math.max(this.longestWaitMs, Date.now() - began);
        return answer.body;
      }
      if (answer === undefined) this.unanswered += 1;
      else if (answer.status === 503) this.unavailable += 1;
      else throw new Error(`${what} got ${answer.status} ${JSON.stringify(answer.body)}`);
      await delay(RETRY_MS);
    }
    throw new Error('The test ended first.');
  }
}
