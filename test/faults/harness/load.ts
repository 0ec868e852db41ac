import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type Answer, type Client, until } from '../../support';
import type { Chance } from './chance';
import { onCleanUp } from './processes';

export const RULESET = 'trait-challenge';
const WRITERS = 6;
const ACTIONS_A_FIGHT = 2000;
const RETRY_MS = 50;
const PROGRESS_MS = 120_000;

const sheet = (physical: number) => ({ traits: { physical, social: 5, mental: 5 }, health: 1 });
const PAIR = ['ash', 'bo'].map((id, index) => ({ id, name: id, sheet: sheet(10 - index) }));

/** What the service acknowledged. Its mark is the action's text, the fight's title or the ruling's reason. */
export interface Receipt {
  readonly mark: string;
  readonly fight: string;
  readonly revision?: number;
  readonly hash?: string;
}

/** A fight of so many posts, each as long as a post may be. */
export function wordyFight(title: string, posts: number) {
  const actions = Array.from({ length: posts }, () => ({ type: 'post', actor: 'ash', text: 'x'.repeat(8000) }));
  return { title, ruleset: RULESET, combatants: PAIR, actions };
}

/**
 * Writers that behave as a careful bot would: each command goes to any node, under one Idempotency-Key, until it is
 * acknowledged. They race in the same few fights, record duels that move the board, and rule on them.
 */
export class Load {
  readonly receipts: Receipt[] = [];
  /** Answers that no fault excuses. */
  readonly surprises: string[] = [];
  readonly liveFights: string[] = [];
  unavailable = 0;
  unanswered = 0;
  /** The longest that any command has waited for its acknowledgement. */
  longestWaitMs = 0;
  private readonly characters: string[] = [];
  private actions = 0;
  private state: 'running' | 'finishing' | 'abandoned' = 'running';
  private writers: Promise<void>[] = [];

  constructor(
    private readonly clients: readonly Client[],
    private readonly chance: Chance,
  ) {
    onCleanUp(() => ((this.state = 'abandoned'), Promise.all(this.writers)));
  }

  async start(): Promise<this> {
    const chance = this.chance.fork('set-up');
    for (const [index, name] of ['Ash', 'Bo', 'Cyra', 'Dov', 'Eir'].entries()) {
      const character = { name, ruleset: RULESET, sheet: sheet(10 - index) };
      this.characters.push((await this.send(chance, name, '/v1/characters', character)).id);
    }
    for (const mark of ['first', 'second', 'third']) await this.openLiveFight(chance, mark);
    this.writers = Array.from({ length: WRITERS }, (_, writer) =>
      this.write(writer).catch((error) => void this.surprises.push(String(error))),
    );
    return this;
  }

  /** Waits until so many more commands have been acknowledged. */
  async progress(commands: number): Promise<void> {
    const goal = this.receipts.length + commands;
    await until(() => this.surprises.length > 0 || this.receipts.length >= goal, PROGRESS_MS);
    if (this.surprises.length > 0) throw new Error(this.surprises.join('\n'));
  }

  /** Waits until the service has answered 503 once more. */
  async refusal(): Promise<void> {
    const before = this.unavailable;
    await until(() => this.surprises.length > 0 || this.unavailable > before, PROGRESS_MS);
  }

  async finish(): Promise<void> {
    this.state = 'finishing';
    await Promise.all(this.writers);
  }

  private async write(writer: number): Promise<void> {
    const chance = this.chance.fork(`writer ${writer}`);
    for (let count = 0; this.state === 'running'; count += 1) {
      const mark = `${writer}-${count}`;
      const choice = chance.below(300);
      if (choice < 30) await this.recordDuel(chance, mark);
      // Over 1 MiB, so it takes two appends, and a fault can fall between them.
      else if (choice === 30) await this.open(chance, wordyFight(mark, 140));
      else await this.act(chance, mark);
    }
  }

  private async act(chance: Chance, mark: string): Promise<void> {
    if (++this.actions % ACTIONS_A_FIGHT === 0) await this.openLiveFight(chance, `after ${mark}`);
    const fight = chance.pick(this.liveFights.slice(-3));
    const action = { type: 'test', actor: chance.pick(PAIR).id, category: 'mental', difficulty: 40, text: mark };
    const { revision, hash } = await this.send(chance, mark, `/v1/encounters/${fight}/actions`, action);
    this.receipts.push({ mark, fight, revision, hash });
  }

  private async recordDuel(chance: Chance, mark: string): Promise<void> {
    const pair = chance.shuffle(this.characters).slice(0, 2);
    const [quicker, slower] = this.characters.filter((id) => pair.includes(id));
    const combatants = [
      { id: 'a', character: quicker },
      { id: 'b', character: slower },
    ];
    const actions = [{ type: 'challenge', actor: 'a', target: 'b', rolls: { challenge: 1 + chance.below(50) } }];
    const playedAt = new Date(Date.UTC(2024, 0, 1, chance.below(17_000))).toISOString();
    const fight = await this.open(chance, { title: mark, ruleset: RULESET, playedAt, combatants, actions });
    if (chance.below(3) > 0) return;

    const ruling = { reason: `ruling on ${mark}`, changes: [{ type: 'declare', winner: 'b' }] };
    await this.send(chance, ruling.reason, `/v1/encounters/${fight}/rulings`, ruling);
    this.receipts.push({ mark: ruling.reason, fight });
  }

  private async openLiveFight(chance: Chance, title: string): Promise<void> {
    this.liveFights.push(await this.open(chance, { title, ruleset: RULESET, combatants: PAIR }));
  }

  private async open(chance: Chance, file: { title: string } & Record<string, unknown>): Promise<string> {
    const { id, revision, hash } = await this.send(chance, file.title, '/v1/encounters', file);
    this.receipts.push({ mark: file.title, fight: id, revision, hash });
    return id;
  }

  /** Now and then it sends an acknowledged command again, which must get the same answer. */
  private async send(chance: Chance, key: string, path: string, body: unknown): Promise<Answer['body']> {
    const firstNode = chance.below(this.clients.length);
    const answer = await this.insist(firstNode, key, path, body);
    if (chance.below(25) === 0 && !isDeepStrictEqual(await this.insist(firstNode + 1, key, path, body), answer)) {
      throw new Error(`The repeat of ${key} at ${path} got another answer.`);
    }
    return answer;
  }

  private async insist(firstNode: number, key: string, path: string, body: unknown): Promise<Answer['body']> {
    const began = Date.now();
    for (let node = firstNode; this.state !== 'abandoned'; node += 1) {
      const client = this.clients[node % this.clients.length]!;
      const answer = await client.post(path, body, { 'idempotency-key': key }).catch(() => undefined);
      if (answer?.status === 201) {
        this.longestWaitMs = Math.max(this.longestWaitMs, Date.now() - began);
        return answer.body;
      }
      if (answer === undefined) this.unanswered += 1;
      else if (answer.status === 503) this.unavailable += 1;
      else throw new Error(`${key} at ${path} got ${answer.status} ${JSON.stringify(answer.body)}`);
      await delay(RETRY_MS);
    }
    throw new Error('The test ended first.');
  }
}
