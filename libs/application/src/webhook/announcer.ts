import type { Logger } from 'pino';
import {
  claimAnnouncement,
  concludeAnnouncement,
  unlockUrl,
  WEBHOOK_STREAM,
  webhookAggregate,
  type WebhookEvent,
  type WebhookState,
} from '#community';
import { encounterAggregate, streamOfEncounter, titleOf } from '#encounters';
import type { Repository } from '#event-store';
import { DamagedEvent, type Keyring } from '#evidence';
import { type Announcement, announcements, kindOfStream, type ReadModels } from '#projections';
import type { BackgroundJobs } from '../background-jobs';
import type { Members } from '../community/members';
import type { Links } from '../links';
import { deliver } from './deliver';
import { headline } from './headline';

/**
 * Sends announcements in order. A node first claims one in the log, so that only it sends, and then records how it
 * went. If it dies in between, the claim runs out and the message goes again: that is the only way to get one twice.
 */
export class Announcer {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly keyring: Keyring,
    private readonly members: Members,
    private readonly links: Links,
    private readonly log: Logger,
    jobs: BackgroundJobs,
  ) {
    jobs.schedule({
      name: 'Announcing to the webhook',
      wokenBy: ({ stream, events }) =>
        kindOfStream(stream) === 'disputes' || ['RulingMade', 'WebhookSet'].includes(events[0]?.type ?? ''),
      run: (stopping) => this.sendAllDue(stopping),
    });
  }

  private async sendAllDue(stopping: AbortSignal): Promise<void> {
    while (!stopping.aborted) {
      const target = await this.repository.read(webhookAggregate, WEBHOOK_STREAM, ({ target, stopped }) =>
        stopped ? undefined : target,
      );
      const next = target && (await this.readModels.query(announcements, (all) => all.oldestSince(target.since)));
      if (!next) return;
      const [url, content] = [unlockUrl(target.url, this.keyring), await this.contentOf(next)];
      if (!(await this.record((state, time) => claimAnnouncement(next.id, target.url, state, time)))) return;

      const delivery = await deliver(url, content, this.links);
      if (delivery.failure) this.log.warn({ announcement: next.id, ...delivery.failure }, 'The webhook failed.');
      await this.record((state, time) => [concludeAnnouncement(next.id, target.url, delivery, state, time)]);
    }
  }

  /** Says whether anything was stored. */
  private record(decide: (state: WebhookState, time: string) => WebhookEvent[]): Promise<boolean> {
    return this.repository.execute(webhookAggregate, {
      stream: WEBHOOK_STREAM,
      author: 'service',
      decide: (state, { time }) => decide(state, time),
      answer: (_state, { events }) => events.length > 0,
    });
  }

  private async contentOf(announcement: Announcement): Promise<string> {
    const { encounter, author, news } = announcement;
    const nameOf = await this.members.names();
    const link = this.links.to(news.dispute === undefined ? `/fights/${encounter}` : `/disputes/${news.dispute}`);
    return `${headline(announcement, nameOf(author), await this.titleOf(encounter))}\n${link}`;
  }

  private async titleOf(id: string): Promise<string> {
    try {
      return await this.repository.read(encounterAggregate, streamOfEncounter(id), ({ encounter }) =>
        encounter ? titleOf(encounter) : id,
      );
    } catch (error) {
      // One damaged fight must not hold up the news of the others.
      if (error instanceof DamagedEvent) return id;
      throw error;
    }
  }
}
