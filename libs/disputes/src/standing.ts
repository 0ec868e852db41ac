import { type Dispute, isAppealed } from './dispute';
import type { DisputeState } from './events';

export type ComplaintState = DisputeState | 'overturned';

/** What has become of a complaint. A dispute's `state` does not say: after an appeal, it is the appeal's. */
export interface ComplaintStanding {
  readonly complaint: ComplaintState;
  /** "Overturned on appeal" */
  readonly standing: string;
}

const UNAPPEALED = { open: 'Open', upheld: 'Upheld', rejected: 'Rejected', withdrawn: 'Withdrawn' };

/** `isReversed` is asked about the ruling that first upheld the complaint. */
export function standingOf(dispute: Dispute, isReversed: (ruling: string) => boolean): ComplaintStanding {
  const { state, thread, opening, plea, decision } = dispute;
  const first = thread.find(({ kind }) => kind === 'upheld' || kind === 'rejected');
  const undone = first?.ruling !== undefined && isReversed(first.ruling);
  if (!isAppealed(dispute) || !first) {
    if (undone) return { complaint: 'overturned', standing: 'Upheld, then reversed' };
    return { complaint: state, standing: UNAPPEALED[state] };
  }

  const was = first.kind === 'upheld' ? 'upheld' : 'rejected';
  if (state === 'open') return { complaint: 'open', standing: `${UNAPPEALED[was]}, under appeal` };
  const isDecided = thread.filter(({ kind }) => kind === 'upheld' || kind === 'rejected').length > 1;
  if (!isDecided || decision?.kind === 'rejected') {
    const appeal = isDecided ? 'Appeal rejected' : 'Appeal withdrawn';
    if (undone) return { complaint: 'overturned', standing: `${appeal}, but the ruling was reversed` };
    return { complaint: was, standing: `${appeal}: complaint still ${was}` };
  }
  if (was === 'rejected') return { complaint: 'upheld', standing: 'Upheld on appeal' };
  // With no ruling to undo, it is overturned if the other side appealed. The complainant may only have wanted more.
  const overturned = first.ruling === undefined ? plea.author !== opening.author : undone;
  if (overturned) return { complaint: 'overturned', standing: 'Overturned on appeal' };
  return { complaint: 'upheld', standing: `Appeal upheld: first ${first.ruling ? 'ruling' : 'decision'} stands` };
}
