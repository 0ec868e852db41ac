import type { DisputeView, ThreadEntry } from '#disputes';
import type { DisputeNoticeKind } from '#projections';
import { DAY_MS } from '#standings';
import type { Community } from '../community/community';
import type { Disputes } from '../disputes/disputes';
import { inUtc, type Teller } from './telling';

const isDecision = ({ kind }: ThreadEntry) => kind === 'upheld' || kind === 'rejected';

function sentenceOf(kind: DisputeNoticeKind, author: string, dispute: DisputeView, decision?: ThreadEntry): string {
  const fight = `“${dispute.encounter.title}”`;
  const about = `the dispute about ${fight}`;
  const sentences: Record<DisputeNoticeKind, string> = {
    dispute: `${author} contested ${dispute.action === null ? '' : `action ${dispute.action} of `}${fight}, and opened a dispute.`,
    reply: `${author} replied in ${about}.`,
    decision: `${author} ${decision?.kind ?? 'decided'} ${about}${decision?.ruling ? ', with a ruling' : ''}.`,
    appeal: `${author} appealed against the decision on ${about}.`,
    'dispute-withdrawn': `${author} withdrew their ${dispute.appealed ? 'appeal in' : 'complaint in'} ${about}.`,
    'dispute-assigned': `${author} gave you ${about}.`,
    'dispute-to-decide': `${dispute.appealed ? 'An appeal' : 'A dispute'} about ${fight} waits for a decision.`,
  };
  return sentences[kind];
}

/** Nothing that anyone wrote in the thread is repeated: staff may yet hide it, and a direct message cannot be taken back. */
export function tellOfDisputes(disputes: Disputes, community: Community): Teller<'dispute'> {
  return async (id, { member, nameOf, now }) => {
    const dispute = await disputes.view(member, await disputes.encounterOf(id), id);
    const { disputeWindowDays } = await community.settings();
    const { assignee, may, thread, encounter } = dispute;
    const decides = may.includes('decide') && (assignee?.id ?? member.id) === member.id;

    return ({ kind, author, time }) => {
      if (kind === 'dispute-to-decide' && !decides) return undefined;
      // A ruling's decision is stored a moment after the ruling, whose time it may bear.
      const decision = thread.findLast(
        (entry) => isDecision(entry) && entry.author.id === author && entry.time <= time,
      );
      const closes = new Date(Date.parse(decision?.time ?? time) + disputeWindowDays * DAY_MS).toISOString();
      // Staff who may hide its words are impartial, and have no deadline.
      const deadline =
        kind === 'decision' && may.includes('appeal') && !may.includes('hide') && now <= closes ? closes : null;
      return {
        text:
          sentenceOf(kind, nameOf(author), dispute, decision) +
          (deadline ? ` You can appeal until ${inUtc(deadline)}.` : ''),
        path: `/disputes/${id}`,
        waiting: kind === 'dispute-to-decide',
        deadline,
        dispute: id,
        encounter: encounter.id,
      };
    };
  };
}
