import type { Aggregate, Happened } from '#evidence';
import type { LockedUrl } from './locked-url';

export const WEBHOOK_STREAM = 'webhook';

export type WebhookEvent =
  | Happened<'WebhookSet', { host: string; url: LockedUrl }>
  | Happened<'WebhookRemoved', object>
  | Happened<'AnnouncementClaimed', { announcement: string; until: string }>
  | Happened<'AnnouncementFailed', { announcement: string; reason: string; retryAt: string }>
  // The checkpoint. It names an announcement, not a position, so it holds on any node and after a restore.
  | Happened<'AnnouncementSent' | 'AnnouncementAbandoned', { announcement: string; reason?: string }>;

export interface WebhookState {
  /** Nothing from before `since` is announced. */
  readonly target?: { readonly host: string; readonly url: LockedUrl; readonly since: string } | undefined;
  /** Until then one node is sending, and the others leave it be. */
  readonly claimedUntil?: string | undefined;
  readonly failures: number;
  readonly lastFailure: WebhookView['lastFailure'];
  readonly lastSentAt: string | null;
  readonly ended: Set<string>;
}

export const webhookAggregate: Aggregate<WebhookState, WebhookEvent> = {
  initial: () => ({ failures: 0, lastFailure: null, lastSentAt: null, ended: new Set() }),
  evolve(state, { type, data, envelope: { time } }) {
    switch (type) {
      case 'WebhookSet':
        // A mended address is sent what the broken one missed.
        return { ...state, target: { ...data, since: state.target?.since ?? time }, failures: 0, lastFailure: null };
      case 'WebhookRemoved':
        return { ...state, target: undefined, failures: 0, lastFailure: null };
      case 'AnnouncementClaimed':
        return { ...state, claimedUntil: data.until };
      case 'AnnouncementFailed': {
        const lastFailure = { time, reason: data.reason, retryAt: data.retryAt };
        return { ...state, claimedUntil: undefined, failures: state.failures + 1, lastFailure };
      }
      case 'AnnouncementSent':
      case 'AnnouncementAbandoned': {
        state.ended.add(data.announcement);
        const lastFailure = data.reason === undefined ? null : { time, reason: data.reason, retryAt: null };
        return {
          ...state,
          claimedUntil: undefined,
          failures: 0,
          lastFailure,
          lastSentAt: lastFailure ? state.lastSentAt : time,
        };
      }
    }
  },
};

export interface WebhookView {
  /** Of the URL, whose rest is a secret and is never shown again. Null when there is no webhook. */
  readonly host: string | null;
  readonly since: string | null;
  readonly lastSentAt: string | null;
  /** Cleared by the next delivery. */
  readonly lastFailure: { readonly time: string; readonly reason: string; readonly retryAt: string | null } | null;
}

export interface WebhookTest {
  readonly delivered: boolean;
  readonly reason: string | null;
}

export function viewWebhook({ target, lastSentAt, lastFailure }: WebhookState): WebhookView {
  return { host: target?.host ?? null, since: target?.since ?? null, lastSentAt, lastFailure };
}
