import type { Announcement } from '#projections';

const MAX_QUOTED_LENGTH = 120;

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
