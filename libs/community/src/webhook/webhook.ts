import type { Aggregate, Happened } from '#evidence';
import type { LockedUrl } from './locked-url';

export const WEBHOOK_STREAM = 'webhook';

export type WebhookEvent =
  | Happened<'WebhookSet', { host: string; url: LockedUrl }>
  | Happened<'WebhookRemoved', object>
  | Happened<'WebhookStopped', { reason: string }>
  | Happened<'AnnouncementClaimed', { announcement: string; until: string }>
  | Happened<'AnnouncementFailed', { announcement: string; reason: string; retryAt: string }>
  // The checkpoint. It names an announcement, not a position, so it holds on any node and after a restore.
  | Happened<
      'AnnouncementSent' | 'AnnouncementAbandoned',
      { announcement: string; reason?: string; pauseUntil?: string }
    >;

export interface WebhookState {
  /** Nothing from before `since` is announced. */
  readonly target?:
    { readonly host: string; readonly url: LockedUrl; readonly since: string; readonly setAt: string } | undefined;
  /** The address was refused, and is not used again. What is unsent waits for the next one. */
  readonly stopped: boolean;
  /** Until then nothing is sent: one node is sending already, or the other side's rate limit is spent. */
  readonly heldUntil?: string | undefined;
  readonly failures: number;
  readonly lastFailure: WebhookView['lastFailure'];
  readonly lastSentAt: string | null;
  readonly ended: Set<string>;
}

const UNTRIED = { stopped: false, failures: 0, lastFailure: null };

export const webhookAggregate: Aggregate<WebhookState, WebhookEvent> = {
  initial: () => ({ ...UNTRIED, lastSentAt: null, ended: new Set() }),
  evolve(state, { type, data, envelope: { time } }) {
    switch (type) {
      case 'WebhookSet':
        // A mended address is sent what the broken one missed.
        return { ...state, ...UNTRIED, target: { ...data, since: state.target?.since ?? time, setAt: time } };
      case 'WebhookRemoved':
        return { ...state, ...UNTRIED, target: undefined };
      case 'WebhookStopped':
        return {
          ...state,
          stopped: true,
          heldUntil: undefined,
          lastFailure: { time, reason: data.reason, retryAt: null },
        };
      case 'AnnouncementClaimed':
        return { ...state, heldUntil: data.until };
      case 'AnnouncementFailed': {
        const lastFailure = { time, reason: data.reason, retryAt: data.retryAt };
        return { ...state, heldUntil: undefined, failures: state.failures + 1, lastFailure };
      }
      case 'AnnouncementSent':
      case 'AnnouncementAbandoned': {
        state.ended.add(data.announcement);
        const lastFailure = data.reason === undefined ? null : { time, reason: data.reason, retryAt: null };
        return {
          ...state,
          heldUntil: data.pauseUntil,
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
  /** When the present address was set. It stands for the address in a change's `was`. */
  readonly setAt: string | null;
  /** The address was refused. Announcements are kept until another is set. */
  readonly stopped: boolean;
  readonly lastSentAt: string | null;
  /** Cleared by the next delivery. */
  readonly lastFailure: { readonly time: string; readonly reason: string; readonly retryAt: string | null } | null;
}

export interface WebhookTest {
  readonly delivered: boolean;
  readonly reason: string | null;
}

export function viewWebhook({ target, stopped, lastSentAt, lastFailure }: WebhookState): WebhookView {
  return {
    host: target?.host ?? null,
    since: target?.since ?? null,
    setAt: target?.setAt ?? null,
    stopped,
    lastSentAt,
    lastFailure,
  };
}
