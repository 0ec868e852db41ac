import { deedsOpenTo, type Dispute, type Entry, isAppealed, type Situation } from '#disputes';
import type { AuditReport } from '#engine';
import type { AuditSummary, DisputeView, Named, ThreadEntry } from './disputes.types';

/** What a dispute needs to know of its fight, and of whoever is asking. */
export interface Hearing extends Omit<Situation, 'now'> {
  readonly encounter: DisputeView['encounter'];
  readonly actions: number;
  /** The reason for each ruling, which is kept with the fight. */
  readonly reasons: ReadonlyMap<string, string>;
  readonly nameOf: (member: string) => string;
}

const named = (id: string, { nameOf }: Hearing): Named => ({ id, name: nameOf(id) });

function viewOfEntry(entry: Entry, number: number, hearing: Hearing): ThreadEntry {
  const { kind, author, time, text, hidden = false, onBehalfOf = null, assignee, ruling = null } = entry;
  return {
    number,
    kind,
    author: named(author, hearing),
    time,
    text: (ruling === null || hidden ? text : hearing.reasons.get(ruling)) ?? null,
    hidden,
    onBehalfOf,
    assignee: assignee ? named(assignee, hearing) : null,
    ruling,
  };
}

export function viewOf(dispute: Dispute, hearing: Hearing, now: string): DisputeView {
  const { id, action = null, state, assignee, opening, plea } = dispute;
  const thread = dispute.thread.map((entry, index) => viewOfEntry(entry, index + 1, hearing));
  return {
    id,
    encounter: hearing.encounter,
    action,
    state,
    appealed: isAppealed(dispute),
    // From the thread, where staff may have hidden it.
    reason: thread[0]?.text ?? null,
    onBehalfOf: thread[0]?.onBehalfOf ?? null,
    openedBy: named(opening.author, hearing),
    openedAt: opening.time,
    waitingSince: plea.time,
    assignee: assignee === null ? null : named(assignee, hearing),
    thread,
    may: deedsOpenTo(dispute, { ...hearing, now }),
  };
}

export function summaryOf(
  { findings, doubts, asPlayed, byRules }: AuditReport,
  contested: number | null,
): AuditSummary {
  const upheld = findings.filter((finding) => !finding.cleared);
  const decisive = upheld.filter((finding) => finding.decisive);
  const onAction = upheld.filter(({ action }) => action === contested);
  const first = onAction.find((finding) => finding.decisive) ?? decisive[0] ?? onAction[0] ?? upheld[0];
  return {
    findings: upheld.length,
    doubts: doubts.length,
    decisive: decisive.length,
    onAction: onAction.length,
    first: first ? { action: first.action, rule: first.rule, message: first.message } : null,
    winnerAsPlayed: asPlayed.winner,
    winnerByRules: byRules.winner,
  };
}
