import type { Delivery } from '#community';
import type { Links } from '../links';
import { version } from '../version';

const TIMEOUT_MS = 5000;
const SUPPRESS_EMBEDS = 4;
const FORUM_NEEDS_A_THREAD = 220_001;
/** The address is gone or its secret is wrong, and Discord bans whoever goes on trying it. */
const DEAD_ADDRESS = [401, 403, 404];

/** Posts one message that can ping nobody. */
export async function deliver(address: string, content: string, links: Links): Promise<Delivery> {
  const url = new URL(address);
  // Without it, Discord says nothing of a message that it did not save.
  url.searchParams.set('wait', 'true');
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'user-agent': `DiscordBot (${links.to('')}, ${version()})` },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return await readAnswer(response);
  } catch {
    return { failure: { reason: 'It could not be reached, or did not answer in time.', then: 'retry' }, waitMs: 0 };
  }
}

const inMilliseconds = (seconds: unknown) => Math.max(0, Math.ceil(Number(seconds) * 1000) || 0);

async function readAnswer(response: Response): Promise<Delivery> {
  const { ok, status, headers } = response;
  // A receiver that is not Discord may answer with anything.
  const body = (await response.json().catch(() => null)) as { code?: unknown; retry_after?: unknown } | null;
  const isSpent = headers.get('x-ratelimit-remaining') === '0';
  const waits = [headers.get('retry-after'), body?.retry_after, isSpent ? headers.get('x-ratelimit-reset-after') : 0];
  const waitMs = Math.max(...waits.map(inMilliseconds));
  if (ok) return { waitMs };

  if (body?.code === FORUM_NEEDS_A_THREAD) {
    const reason = "Its channel is a forum. Add ?thread_id= and a post's id to the address.";
    return { failure: { reason, then: 'stop' }, waitMs };
  }
  const isPassing = status >= 500 || status === 408 || status === 429;
  const then = DEAD_ADDRESS.includes(status) ? 'stop' : isPassing ? 'retry' : 'drop';
  return { failure: { reason: `It answered ${status}.`, then }, waitMs };
}
