import type { DeliveryFailure } from '#community';
import type { Announcement } from '#projections';

const TIMEOUT_MS = 5000;
const MAX_QUOTED_LENGTH = 120;
const SUPPRESS_EMBEDS = 4;

/** Inside a code span Discord shows no mention, link or formatting. The @ is broken up for other receivers. */
function quoted(text: string): string {
  const line = [...text.replace(/[\s\p{Cc}]+/gu, ' ')].slice(0, MAX_QUOTED_LENGTH).join('');
  return `\` ${line.replaceAll('`', "'").replaceAll('@', '@\u200b')} \``;
}

export function headline({ news, ofAppeal }: Announcement, author: string, title: string): string {
  const [who, fight] = [quoted(author), quoted(title)];
  const plea = ofAppeal ? 'appeal' : 'dispute';
  switch (news.kind) {
    case 'opened':
      return `${who} contests ${news.action === undefined ? '' : `action ${news.action} of `}${fight}.`;
    case 'appealed':
      return `${who} appeals against the decision on ${fight}.`;
    case 'withdrawn':
      return `${who} withdrew their plea about ${fight}.`;
    case 'upheld':
    case 'rejected':
      return `${who} ${news.kind} the ${plea} about ${fight}.`;
    case 'ruled':
      return `${who} ruled on ${fight} (${news.changes.join(', ')})${news.dispute ? `, upholding the ${plea}` : ''}.`;
  }
}

/** Posts one message that can ping nobody. Undefined means that it arrived. */
export async function deliver(url: string, content: string): Promise<DeliveryFailure | undefined> {
  let response: Response;
  try {
    response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  } catch {
    return { reason: 'It could not be reached, or did not answer in time.', worthRetrying: true };
  }
  await response.body?.cancel().catch(() => undefined);
  const { ok, status, headers } = response;
  if (ok) return undefined;
  const worthRetrying = status >= 500 || status === 408 || status === 429;
  return { reason: `It answered ${status}.`, worthRetrying, waitMs: Number(headers.get('retry-after')) * 1000 || 0 };
}
