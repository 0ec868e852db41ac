import { Injectable } from '@nestjs/common';
import { type CommandContext, Repository } from '#event-store';
import { Keyring } from '#evidence';
import { WEBHOOK_STREAM } from '#projections';
import { Refusal } from '../refusal';
import { deliver } from './discord';
import { lockUrl, unlockUrl } from './locked-url';
import { viewOf, type WebhookEvent, type WebhookState, webhookState } from './webhook-state';
import type { WebhookTest, WebhookView } from './webhook.types';

const THIS_MACHINE = ['localhost', '127.0.0.1', '[::1]'];

/** Plain HTTP is for a relay on the same machine. Anywhere else it would show the secret to the network. */
function hostOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isSafe = url?.protocol === 'https:' || (url?.protocol === 'http:' && THIS_MACHINE.includes(url.hostname));
  if (url && isSafe && url.username + url.password === '') return url.host;
  throw new Refusal('invalid', 'url must be an https:// address, with no user name or password.', { field: 'url' });
}

@Injectable()
export class Webhook {
  constructor(
    private readonly repository: Repository,
    private readonly keyring: Keyring,
  ) {}

  view(): Promise<WebhookView> {
    return this.repository.read(webhookState, WEBHOOK_STREAM, viewOf);
  }

  set(context: CommandContext, url: string): Promise<WebhookView> {
    const data = { host: hostOf(url), url: lockUrl(url, this.keyring) };
    return this.execute(context, () => [{ type: 'WebhookSet', data }]);
  }

  remove(context: CommandContext): Promise<WebhookView> {
    return this.execute(context, ({ target }) => (target ? [{ type: 'WebhookRemoved', data: {} }] : []));
  }

  async test(): Promise<WebhookTest> {
    const target = await this.repository.read(webhookState, WEBHOOK_STREAM, (state) => state.target);
    if (!target) throw new Refusal('conflict', 'No webhook is set.');
    const failure = await deliver(unlockUrl(target.url, this.keyring), 'Disputes and rulings will be announced here.');
    return { delivered: !failure, reason: failure?.reason ?? null };
  }

  private execute(context: CommandContext, decide: (state: WebhookState) => WebhookEvent[]): Promise<WebhookView> {
    return this.repository.execute(webhookState, { ...context, stream: WEBHOOK_STREAM, decide, answer: viewOf });
  }
}
