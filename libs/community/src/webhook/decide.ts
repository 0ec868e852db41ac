import type { Keyring } from '#evidence';
import { Refusal } from '#refusal';
import { lockUrl } from './locked-url';
import type { WebhookEvent, WebhookState } from './webhook';

export interface DeliveryFailure {
  /** It never holds the URL, or anything that the other side said. */
  readonly reason: string;
  readonly worthRetrying: boolean;
  readonly waitMs?: number;
}

const THIS_MACHINE = ['localhost', '127.0.0.1', '[::1]'];

/** Plain HTTP is for a relay on the same machine. Anywhere else it would show the secret to the network. */
function hostOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isSafe = url?.protocol === 'https:' || (url?.protocol === 'http:' && THIS_MACHINE.includes(url.hostname));
  if (url && isSafe && url.username + url.password === '') return url.host;
  throw new Refusal('invalid', 'url must be an https:// address, with no user name or password.', { field: 'url' });
}

export function setWebhook(url: string, keyring: Keyring): WebhookEvent[] {
  return [{ type: 'WebhookSet', data: { host: hostOf(url), url: lockUrl(url, keyring) } }];
}

export const removeWebhook = ({ target }: WebhookState): WebhookEvent[] =>
  target ? [{ type: 'WebhookRemoved', data: {} }] : [];

const CLAIM_MS = 60_000;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 3_600_000;
/** With the waits above, about a day. */
const MAX_FAILURES = 32;

const later = (time: string, milliseconds: number) => new Date(Date.parse(time) + milliseconds).toISOString();

export function claimAnnouncement(
  announcement: string,
  { target, ended, claimedUntil, lastFailure }: WebhookState,
  time: string,
): WebhookEvent[] {
  const isHeld = [claimedUntil, lastFailure?.retryAt].some((until) => until && time < until);
  if (!target || isHeld || ended.has(announcement)) return [];
  return [{ type: 'AnnouncementClaimed', data: { announcement, until: later(time, CLAIM_MS) } }];
}

export function concludeAnnouncement(
  announcement: string,
  failure: DeliveryFailure | undefined,
  failures: number,
  time: string,
): WebhookEvent {
  if (!failure) return { type: 'AnnouncementSent', data: { announcement } };
  const { reason, worthRetrying, waitMs = 0 } = failure;
  if (!worthRetrying || failures >= MAX_FAILURES)
    return { type: 'AnnouncementAbandoned', data: { announcement, reason } };
  const wait = Math.min(LONGEST_RETRY_MS, Math.max(waitMs, FIRST_RETRY_MS * 2 ** failures));
  return { type: 'AnnouncementFailed', data: { announcement, reason, retryAt: later(time, wait) } };
}
