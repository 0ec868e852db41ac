import type { WebhookEvent } from '#community';
import type { Commit } from '#event-store';
import { everyoneWith } from './notice';
import type { Postbox } from './postbox';

export const webhookNotices = (box: Postbox) => (commit: Commit) => {
  const subject = box.subject('webhook', commit.stream, commit);
  for (const { type } of (commit as Commit<WebhookEvent>).events) {
    if (type === 'WebhookStopped') subject.tell([everyoneWith('admin')], 'webhook-stopped', { waits: true });
    if (type === 'WebhookSet' || type === 'WebhookRemoved') subject.remove('webhook-stopped');
  }
};
