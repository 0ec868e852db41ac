import type { Member, Named } from '#access';
import { type AuditReport, decidesTheFight, stillCounts } from '#engine';
import { refusalOf } from '#refusal';
import { assign, commandsOpenTo, contest, type DisputeContext, type FightRuling } from './decide';
import { type Dispute, type DisputesById, isAppealed, type ThreadItem } from './dispute';
import { standingOf } from './standing';
import type { AuditSummary, DisputeView, FightDisputes, ThreadEntry } from './view.types';

/** What a dispute needs to know of its fight, and of whoever is asking. */
export interface DisputedFight extends DisputeContext {
  readonly encounter: DisputeView['encounter'];
  readonly rulings: readonly FightRuling[];
  /** The ids of those that have been reversed. */
  readonly reversed: ReadonlySet<string>;
  readonly staff: readonly Member[];
  readonly nameOf: (member: string) => string;
}

const named = (id: string, { nameOf }: DisputedFight): Named => ({ id, name: nameOf(id) });

function viewOfEntry(entry: ThreadItem, number: number, fight: DisputedFight): ThreadEntry {
  const { kind, author, time, text, hidden = false, onBehalfOf = null, assignee, ruling = null } = entry;
  return {
    number,
    kind,
    author: named(author, fight),
    time,
    text: (ruling === null || hidden ? text : fight.rulings.find(({ id }) => id === ruling)?.reason) ?? null,
    hidden,
    onBehalfOf,
    assignee: assignee ? named(assignee, fight) : null,
    ruling,
  };
}

export function viewDispute(dispute: Dispute, fight: DisputedFight): DisputeView {
  const { id, action = null, state, assignee, opening, plea } = dispute;
  const thread = dispute.thread.map((entry, index) => viewOfEntry(entry, index + 1, fight));
  return {
    id,
    encounter: fight.encounter,
    action,
    state,
    ...standingOf(dispute, (ruling) => fight.reversed.has(ruling)),
    appealed: isAppealed(dispute),
    appeal: thread.find(({ kind }) => kind === 'appealed') ?? null,
    // From the thread, where staff may have hidden it.
    reason: thread[0]?.text ?? null,
    onBehalfOf: thread[0]?.onBehalfOf ?? null,
    openedBy: named(opening.author, fight),
    openedAt: opening.time,
    waitingSince: plea.time,
    assignee: assignee === null ? null : named(assignee, fight),
    thread,
    may: commandsOpenTo(dispute, fight),
    assignable: fight.staff
      .filter((member) => !refusalOf(() => assign(dispute, member, fight)))
      .map(({ id, name }) => ({ id, name })),
  };
}

export function viewDisputes(disputes: DisputesById, fight: DisputedFight): FightDisputes {
  return {
    disputes: [...disputes.values()].map((dispute) => viewDispute(dispute, fight)),
    cannotOpen: refusalOf(() => contest(disputes, '', { reason: '' }, fight))?.message ?? null,
  };
}

export function summariseAudit(
  { findings, doubts, asPlayed, byRules }: AuditReport,
  contested: number | null,
): AuditSummary {
  const upheld = findings.filter((finding) => !finding.cleared);
  const counting = findings.filter(stillCounts);
  const decisive = findings.filter(decidesTheFight);
  const onAction = upheld.filter(({ action }) => action === contested);
  const first = onAction.find(decidesTheFight) ?? decisive[0] ?? onAction.find(stillCounts) ?? counting[0];
  return {
    findings: upheld.length,
    doubts: doubts.length,
    decisive: decisive.length,
    ruled: upheld.length - counting.length,
    onAction: onAction.length,
    first: first ? { action: first.action, rule: first.rule, message: first.message } : null,
    winnerAsPlayed: asPlayed.winner,
    winnerByRules: byRules.winner,
  };
}
