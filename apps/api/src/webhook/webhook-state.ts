import type { Aggregate } from '#event-store';
import type { AnnouncementEnded } from '#projections';
import type { LockedUrl } from './locked-url';
import type { WebhookView } from './webhook.types';

// Stored events: never change their meaning.
export type WebhookEvent =
  | { type: 'WebhookSet'; data: { host: string; url: LockedUrl } }
  | { type: 'WebhookRemoved'; data: object }
  | { type: 'AnnouncementClaimed'; data: { announcement: string; until: string } }
  | { type: 'AnnouncementFailed'; data: { announcement: string; reason: string; retryAt: string } }
  | AnnouncementEnded;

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

export const webhookState: Aggregate<WebhookState, WebhookEvent> = {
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

export function viewOf({ target, lastSentAt, lastFailure }: WebhookState): WebhookView {
  return { host: target?.host ?? null, since: target?.since ?? null, lastSentAt, lastFailure };
}
