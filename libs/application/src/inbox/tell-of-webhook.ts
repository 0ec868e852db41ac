import type { Webhook } from '../webhook/webhook';
import type { Teller } from './telling';

export function tellOfWebhook(webhook: Webhook): Teller<'webhook'> {
  return async () => {
    const { lastFailure } = await webhook.view();
    const text = `The webhook has stopped. ${lastFailure?.reason ?? ''} Set a new address, and it is sent what it missed.`;
    return () => ({ text, path: '/admin/community', waiting: true });
  };
}
