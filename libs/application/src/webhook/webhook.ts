import {
  removeWebhook,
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
import { deliver } from './discord';

export class Webhook {
  constructor(
    private readonly repository: Repository,
    private readonly keyring: Keyring,
  ) {}

  view(): Promise<WebhookView> {
    return this.repository.read(webhookAggregate, WEBHOOK_STREAM, viewWebhook);
  }

  set(context: CommandContext, url: string): Promise<WebhookView> {
    return this.execute(context, () => setWebhook(url, this.keyring));
  }

  remove(context: CommandContext): Promise<WebhookView> {
    return this.execute(context, removeWebhook);
  }

  async test(): Promise<WebhookTest> {
    const target = await this.repository.read(webhookAggregate, WEBHOOK_STREAM, (state) => state.target);
    if (!target) throw new Refusal('conflict', 'No webhook is set.');
    const failure = await deliver(unlockUrl(target.url, this.keyring), 'Disputes and rulings will be announced here.');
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
