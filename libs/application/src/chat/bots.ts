import {
  type Attendance,
  attend,
  type BotEvent,
  type BotList,
  type BotNode,
  botsAggregate,
  type Duty,
  isHeldBy,
  release,
  streamOfBots,
  viewBot,
} from '#community';
import type { Repository } from '#event-store';
import { DAY_MS } from '#standings';
import type { Clock } from '../clock';

/** Which node runs each chat bot, and how the bot fares. */
export class Bots {
  constructor(
    private readonly repository: Repository,
    private readonly clock: Clock,
  ) {}

  async list(): Promise<BotList> {
    const now = this.clock.now();
    return { bots: [...(await this.duties(now)).values()].map((duty) => viewBot(duty, now.toISOString())) };
  }

  async isHeldBy(bot: string, node: BotNode): Promise<boolean> {
    return isHeldBy((await this.duties(this.clock.now())).get(bot), node);
  }

  /** For each node to call every few seconds. Says whether the bot is this node's to run. */
  async attend(attendance: Attendance): Promise<boolean> {
    return isHeldBy(await this.record(attendance.bot, (duty, time) => attend(duty, attendance, time)), attendance);
  }

  async release(bot: string, node: BotNode): Promise<void> {
    await this.record(bot, (duty, time) => release(duty, node, time));
  }

  private async duties(now: Date): Promise<Map<string, Duty>> {
    return new Map([...(await this.dayBefore(now)), ...(await this.dayOf(now))]);
  }

  private dayOf(day: Date): Promise<Map<string, Duty>> {
    return this.repository.read(botsAggregate, streamOfBots(day), (duties) => new Map(duties));
  }

  private dayBefore(day: Date): Promise<Map<string, Duty>> {
    return this.dayOf(new Date(day.getTime() - DAY_MS));
  }

  private async record(bot: string, decide: (duty: Duty | undefined, time: string) => BotEvent[]) {
    const now = this.clock.now();
    const earlier = (await this.dayBefore(now)).get(bot);
    return this.repository.execute(botsAggregate, {
      stream: streamOfBots(now),
      author: 'service',
      decide: (duties, { time }) => decide(duties.get(bot) ?? earlier, time),
      answer: (duties) => duties.get(bot) ?? earlier,
    });
  }
}
