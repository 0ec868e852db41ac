import type { Keyring } from '#evidence';
import { Refusal } from '#refusal';
import { type LockedUrl, lockUrl } from './locked-url';
import type { WebhookEvent, WebhookState } from './webhook';

export interface Delivery {
  /** Absent if the message arrived. */
  readonly failure?: {
    /** It never holds the URL, or anything that the other side said. */
    readonly reason: string;
    /** Try the message again, drop it, or keep it and use this address no more. */
    readonly then: 'retry' | 'drop' | 'stop';
  };
  /** How long the other side asks to be left alone. */
  readonly waitMs: number;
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
/** Whatever the other side asks for. */
const LONGEST_PAUSE_MS = 86_400_000;
/** With the waits above, about a day. */
const MAX_FAILURES = 32;

const later = (time: string, milliseconds: number) => new Date(Date.parse(time) + milliseconds).toISOString();

export function claimAnnouncement(
  announcement: string,
  url: LockedUrl,
  state: WebhookState,
  time: string,
): WebhookEvent[] {
  const { stopped, ended, heldUntil, lastFailure } = state;
  const isHeld = [heldUntil, lastFailure?.retryAt].some((until) => until && time < until);
  if (!isInUse(url, state) || stopped || isHeld || ended.has(announcement)) return [];
  return [{ type: 'AnnouncementClaimed', data: { announcement, until: later(time, CLAIM_MS) } }];
}

export function concludeAnnouncement(
  announcement: string,
  url: LockedUrl,
  { failure, waitMs }: Delivery,
  state: WebhookState,
  time: string,
): WebhookEvent {
  const asked = Math.min(waitMs, LONGEST_PAUSE_MS);
  const pause = asked > 0 ? { pauseUntil: later(time, asked) } : {};
  if (!failure) return { type: 'AnnouncementSent', data: { announcement, ...pause } };
  const { reason, then } = failure;
  // The address was mended while this was on its way, and the new one is not to blame.
  if (!isInUse(url, state)) return { type: 'AnnouncementFailed', data: { announcement, reason, retryAt: time } };
  if (then === 'stop') return { type: 'WebhookStopped', data: { reason } };
  if (then === 'drop' || state.failures >= MAX_FAILURES)
    return { type: 'AnnouncementAbandoned', data: { announcement, reason, ...pause } };
  const wait = Math.max(asked, Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** state.failures));
  return { type: 'AnnouncementFailed', data: { announcement, reason, retryAt: later(time, wait) } };
}

const isInUse = ({ nonce }: LockedUrl, { target }: WebhookState) => target?.url.nonce === nonce;
