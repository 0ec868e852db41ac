import {
  removeWebhook,
  requireAsSeen,
  type Seen,
  setWebhook,
  unlockUrl,
  viewWebhook,
  WEBHOOK_STREAM,
  webhookAggregate,
  type WebhookEvent,
  type WebhookState,
  type WebhookTest,
  type WebhookView,
} from '#community';
import type { CommandContext, Repository } from '#event-store';
import type { Keyring } from '#evidence';
import { Refusal } from '#refusal';
import type { Links } from '../links';
import { deliver } from './deliver';

export class Webhook {
  constructor(
    private readonly repository: Repository,
    private readonly keyring: Keyring,
    private readonly links: Links,
  ) {}

  view(): Promise<WebhookView> {
    return this.repository.read(webhookAggregate, WEBHOOK_STREAM, viewWebhook);
  }

  set(context: CommandContext, url: string, seen: Seen = {}): Promise<WebhookView> {
    return this.execute(context, (state) => {
      requireAsSeen(viewWebhook(state), seen);
      return setWebhook(url, this.keyring);
    });
  }

  remove(context: CommandContext): Promise<WebhookView> {
    return this.execute(context, removeWebhook);
  }

  async test(): Promise<WebhookTest> {
    const { target, stopped } = await this.repository.read(webhookAggregate, WEBHOOK_STREAM, (state) => state);
    if (!target) throw new Refusal('conflict', 'No webhook is set.');
    if (stopped) throw new Refusal('conflict', 'This address was refused, and is not tried again. Set a new one.');
    const url = unlockUrl(target.url, this.keyring);
    const { failure } = await deliver(url, 'Disputes and rulings will be announced here.', this.links);
    return { delivered: !failure, reason: failure?.reason ?? null };
  }

  private execute(context: CommandContext, decide: (state: WebhookState) => WebhookEvent[]): Promise<WebhookView> {
    return this.repository.execute(webhookAggregate, {
      ...context,
      stream: WEBHOOK_STREAM,
      decide,
      answer: viewWebhook,
    });
  }
}
