import type { Logger } from 'pino';
import type { DisputeEnd, Telling } from '#application';
import { Refusal } from '#refusal';
import { accountsOf } from '../accounts';
import type { Setting } from '../language/call';
import { ChannelGone, type News } from '../port';
import { disputeEndOf } from './disputes';
import { bulletinFor } from './news';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

/**
 * Says what happens in each channel's fights, in order. It reads the log, so an action is told the same way wherever
 * it was taken, and it records how far it has come only once the platform has the message.
 */
export class Narrator {
  private readonly speaking = new Map<string, Promise<void>>();
  private readonly failures = new Map<string, { readonly waitMs: number; readonly until: number }>();
  /** By channel: what was said and could not yet be recorded is not said again by this node. */
  private readonly said = new Map<string, Set<string>>();

  constructor(
    private readonly setting: Setting,
    private readonly log: Logger,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** It does not wait for what it starts, so that one slow channel holds up no other. */
  async wake(isOnDuty: () => Promise<boolean>): Promise<void> {
    const { useCases, platform } = this.setting;
    for (const arrival of await useCases.channels.arrivals(platform.network)) {
      await useCases.channels.admit(arrival).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      });
    }
    for (const { channel } of await this.due()) {
      if (this.speaking.has(channel) || (this.failures.get(channel)?.until ?? 0) > Date.now()) continue;
      const speaking = this.speakIn(channel, isOnDuty).finally(() => this.speaking.delete(channel));
      this.speaking.set(channel, speaking);
    }
  }

  async settle(): Promise<void> {
    await Promise.all(this.speaking.values());
    this.failures.clear();
  }

  private async due(): Promise<(Telling | DisputeEnd)[]> {
    const { useCases, platform } = this.setting;
    return [
      ...(await useCases.channels.due(platform.network)),
      ...(await useCases.channels.disputeEnds(platform.network)),
    ];
  }

  private async speakIn(channel: string, isOnDuty: () => Promise<boolean>): Promise<void> {
    const { channels } = this.setting.useCases;
    try {
      while (await isOnDuty()) {
        const next = (await this.due()).find((due) => due.channel === channel);
        if (!next) return;
        await ('dispute' in next ? this.tellEnd(next) : this.tellNext(next)).catch(async (error: unknown) => {
          if (error instanceof ChannelGone) {
            await ('dispute' in next ? channels.toldDisputeEnd(next) : channels.drop(next, next.encounter));
          }
          throw error;
        });
        this.failures.delete(channel);
      }
    } catch (error) {
      const waitMs = Math.min(LONGEST_RETRY_MS, 2 * (this.failures.get(channel)?.waitMs ?? FIRST_RETRY_MS / 2));
      this.failures.set(channel, { waitMs, until: Date.now() + waitMs });
      this.log.debug({ err: error, channel }, 'A fight could not be told, and will be tried again.');
      this.onFailure(error);
    }
  }

  private async tellEnd(end: DisputeEnd): Promise<void> {
    const { encounters, channels } = this.setting.useCases;
    const news = await encounters.readAsOnlooker(end.encounter, (viewed) => disputeEndOf(viewed, end, this.setting));
    await this.sayOnce(end.channel, end.channel, news);
    await channels.toldDisputeEnd(end);
    this.said.delete(end.channel);
  }

  /** `at` is the channel itself, or the one for its dice. */
  private async sayOnce(channel: string, at: string, news: News): Promise<void> {
    const said = this.said.get(channel) ?? new Set();
    this.said.set(channel, said);
    if (!said.has(news.key)) await this.setting.platform.say(at, news);
    said.add(news.key);
  }

  private async tellNext(telling: Telling): Promise<void> {
    const { useCases, platform } = this.setting;
    const { encounter, channel } = telling;
    const nameOf = await useCases.members.names();
    const [{ revision, news, dice, tracker, members = [] }, head] = await useCases.encounters.readAsOnlooker(
      encounter,
      (viewed) => [bulletinFor(viewed, telling, this.setting, nameOf), viewed.head.revision] as const,
    );
    const say = (at: string, message: News) => this.sayOnce(channel, at, message);

    if (dice && telling.dice !== null) {
      await say(telling.dice, dice).catch((error: unknown) => {
        if (!(error instanceof ChannelGone)) throw error;
        return say(channel, dice);
      });
    }
    if (news) await say(channel, { ...news, calls: await accountsOf(this.setting, members) });
    // A tracker that cannot be shown must not hold the fight up. The next one says all that this would have.
    const shown = await (tracker && platform.track?.(channel, tracker, telling.tracker ?? undefined))?.catch(
      (error: unknown) => void this.onFailure(error),
    );
    await useCases.channels.told(telling, { revision, head, tracker: shown });
    this.said.delete(channel);
  }
}
