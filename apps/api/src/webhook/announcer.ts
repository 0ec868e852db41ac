import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { encounterAggregate, streamOfEncounter } from '#encounters';
import { DamagedEvent, Keyring } from '#evidence';
import { Repository } from '#event-store';
import { type Announcement, announcements, kindOfStream, ReadModels, WEBHOOK_STREAM } from '#projections';
import { Members } from '../access/members.service';
import { titleOf } from '../disputes/title';
import { Links } from '../http/links';
import { Chores } from '../read-models/chores';
import { LOGGER } from '../tokens';
import { deliver, type Failure, headline } from './discord';
import { unlockUrl } from './locked-url';
import { type WebhookEvent, type WebhookState, webhookState } from './webhook-state';

const CLAIM_MS = 60_000;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 3_600_000;
/** With the waits above, about a day. */
const MAX_FAILURES = 32;

const later = (time: string, milliseconds: number) => new Date(Date.parse(time) + milliseconds).toISOString();

function claim(
  announcement: string,
  { target, ended, claimedUntil, lastFailure }: WebhookState,
  time: string,
): WebhookEvent[] {
  const isHeld = [claimedUntil, lastFailure?.retryAt].some((until) => until && time < until);
  if (!target || isHeld || ended.has(announcement)) return [];
  return [{ type: 'AnnouncementClaimed', data: { announcement, until: later(time, CLAIM_MS) } }];
}

function conclude(announcement: string, failure: Failure | undefined, failures: number, time: string): WebhookEvent {
  if (!failure) return { type: 'AnnouncementSent', data: { announcement } };
  const { reason, worthRetrying, waitMs = 0 } = failure;
  if (!worthRetrying || failures >= MAX_FAILURES)
    return { type: 'AnnouncementAbandoned', data: { announcement, reason } };
  const wait = Math.min(LONGEST_RETRY_MS, Math.max(waitMs, FIRST_RETRY_MS * 2 ** failures));
  return { type: 'AnnouncementFailed', data: { announcement, reason, retryAt: later(time, wait) } };
}

/**
 * Sends announcements in order. A node first claims one in the log, so that only it sends, and then records how it
 * went. If it dies in between, the claim runs out and the message goes again: that is the only way to get one twice.
 */
@Injectable()
export class Announcer {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly keyring: Keyring,
    private readonly members: Members,
    private readonly links: Links,
    @Inject(LOGGER) private readonly log: Logger,
    chores: Chores,
  ) {
    chores.schedule({
      name: 'Announcing to the webhook',
      wokenBy: ({ stream, events }) => kindOfStream(stream) === 'disputes' || events[0]?.type === 'RulingMade',
      run: (stopping) => this.sendAllDue(stopping),
    });
  }

  private async sendAllDue(stopping: AbortSignal): Promise<void> {
    while (!stopping.aborted) {
      const target = await this.repository.read(webhookState, WEBHOOK_STREAM, (state) => state.target);
      const next = target && (await this.readModels.query(announcements, (all) => all.oldestSince(target.since)));
      if (!next) return;
      const [url, content] = [unlockUrl(target.url, this.keyring), await this.contentOf(next)];
      if (!(await this.record((state, time) => claim(next.id, state, time)))) return;

      const failure = await deliver(url, content);
      if (failure) this.log.warn({ announcement: next.id, reason: failure.reason }, 'The webhook failed.');
      await this.record(({ failures }, time) => [conclude(next.id, failure, failures, time)]);
    }
  }

  /** Says whether anything was stored. */
  private record(decide: (state: WebhookState, time: string) => WebhookEvent[]): Promise<boolean> {
    return this.repository.execute(webhookState, {
      stream: WEBHOOK_STREAM,
      author: 'service',
      decide: (state, { time }) => decide(state, time),
      answer: (_state, { events }) => events.length > 0,
    });
  }

  private async contentOf({ encounter, author, news }: Announcement): Promise<string> {
    const nameOf = await this.members.names();
    const link = this.links.to(news.dispute === undefined ? `/fights/${encounter}` : `/disputes/${news.dispute}`);
    return `${headline(news, nameOf(author), await this.titleOf(encounter))}\n${link}`;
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
