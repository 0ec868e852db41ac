import { type Answer, type Client, until } from '../../support';
import type { Chance } from './chance';
import { onCleanUp } from './processes';
import { type Command, Sender } from './sender';

export const RULESET = 'trait-challenge';
const WRITERS = 6;
const ACTIONS_A_FIGHT = 2000;
export const PROGRESS_MS = 120_000;

const sheet = (physical: number) => ({ traits: { physical, social: 5, mental: 5 }, health: 1 });
const PAIR = ['ash', 'bo'].map((id, index) => ({ id, name: id, sheet: sheet(10 - index) }));

/** What the service acknowledged. Its mark is the action's text, the fight's title or the ruling's reason: see `markOf`. */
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

/** One turn of a writer. The mark is this turn's alone. */
export type Round = (chance: Chance, mark: string) => Promise<void>;

/** Writers that race in the same few fights, record fights that move the board, and rule on them. */
export class Load {
  readonly receipts: Receipt[] = [];
  /** Answers that no fault excuses. */
  readonly surprises: string[] = [];
  readonly liveFights: string[] = [];
  readonly sender: Sender;
  private readonly characters: string[] = [];
  private actions = 0;
  private isRunning = true;
  private readonly writers: Promise<void>[] = [];

  constructor(
    clients: readonly Client[],
    private readonly chance: Chance,
  ) {
    this.sender = new Sender(clients);
    onCleanUp(() => ((this.sender.isAbandoned = true), this.finish()));
  }

  async start(): Promise<this> {
    const chance = this.chance.fork('set-up');
    for (const [index, name] of ['Ash', 'Bo', 'Cyra', 'Dov', 'Eir'].entries()) {
      const character = { name, ruleset: RULESET, sheet: sheet(10 - index) };
      this.characters.push((await this.send(chance, name, '/v1/characters', character)).id);
    }
    for (const mark of ['first', 'second', 'third']) await this.openLiveFight(chance, mark);
    for (let writer = 0; writer < WRITERS; writer += 1) this.add(String(writer), (...turn) => this.write(...turn));
    return this;
  }

  /** Starts one more writer, which takes its turn again and again until the load is finished. */
  add(writer: string, round: Round): void {
    const chance = this.chance.fork(`writer ${writer}`);
    const keepWriting = async () => {
      for (let count = 0; this.isRunning; count += 1) await round(chance, `${writer}-${count}`);
    };
    this.writers.push(keepWriting().catch((error) => void this.surprises.push(String(error))));
  }

  /** Waits until so many more commands have been acknowledged. */
  async progress(commands: number): Promise<void> {
    const goal = this.sender.acknowledged + commands;
    await until(() => this.surprises.length > 0 || this.sender.acknowledged >= goal, PROGRESS_MS);
    if (this.surprises.length > 0) throw new Error(this.surprises.join('\n'));
  }

  /** Waits until the service has answered 503 once more. */
  async refusal(): Promise<void> {
    const before = this.sender.unavailable;
    await until(() => this.surprises.length > 0 || this.sender.unavailable > before, PROGRESS_MS);
  }

  async finish(): Promise<void> {
    this.isRunning = false;
    await Promise.all(this.writers);
  }

  private async write(chance: Chance, mark: string): Promise<void> {
    const choice = chance.below(300);
    if (choice < 30) await this.recordDuel(chance, mark);
    // Over 1 MiB, so it takes two appends, and a fault can fall between them.
    else if (choice === 30) await this.open(chance, wordyFight(mark, 140));
    else await this.act(chance, mark);
  }

  private async act(chance: Chance, mark: string): Promise<void> {
    if (++this.actions % ACTIONS_A_FIGHT === 0) await this.openLiveFight(chance, `after ${mark}`);
    const fight = chance.pick(this.liveFights.slice(-3));
    const action = { type: 'test', actor: chance.pick(PAIR).id, category: 'mental', difficulty: 40, text: mark };
    await this.play(chance, fight, action);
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

  async play(
    chance: Chance,
    fight: string,
    action: { text: string } & Record<string, unknown>,
    from?: Command['from'],
  ): Promise<void> {
    const path = `/v1/encounters/${fight}/actions`;
    const { revision, hash } = await this.sender.send(chance, { key: action.text, path, body: action, from });
    this.receipts.push({ mark: action.text, fight, revision, hash });
  }

  async open(chance: Chance, file: { title: string } & Record<string, unknown>): Promise<string> {
    const { id, revision, hash } = await this.send(chance, file.title, '/v1/encounters', file);
    this.receipts.push({ mark: file.title, fight: id, revision, hash });
    return id;
  }

  private send(chance: Chance, key: string, path: string, body: unknown): Promise<Answer['body']> {
    return this.sender.send(chance, { key, path, body });
  }
}
