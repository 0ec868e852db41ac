import { type Dispute, type Docket, isAppealed } from './docket';
import type { DisputeEvent, Outcome } from './events';

const DAY_MS = 24 * 60 * 60 * 1000;
export const MAX_THREAD_ENTRIES = 500;

/** Who is asking, about which fight, and when. */
export interface Situation {
  readonly actor: Person;
  /** The members whose characters are in the fight. */
  readonly parties: readonly string[];
  /** When the service recorded the fight's present result. Undefined while it has none. */
  readonly decidedAt: string | undefined;
  readonly windowDays: number;
  readonly now: string;
}

export interface Person {
  readonly id: string;
  readonly isStaff: boolean;
}

export interface Plea {
  readonly reason: string;
  readonly onBehalfOf?: string | undefined;
}

export interface Objection {
  /** Whether the fault lies with who is asking, or with the state that the dispute is in. */
  readonly about: 'person' | 'state';
  readonly rule: `dispute.${string}`;
  readonly message: string;
}

export type Decided = { readonly events: readonly DisputeEvent[] } | { readonly objection: Objection };

const person = (rule: string, message: string): Objection => ({ about: 'person', rule: `dispute.${rule}`, message });
const state = (rule: string, message: string): Objection => ({ about: 'state', rule: `dispute.${rule}`, message });

function unless(objection: Objection | undefined | false, ...events: DisputeEvent[]): Decided {
  return objection ? { objection } : { events };
}

/** In their own fight, staff are players. */
export function isImpartial({ actor, parties }: Pick<Situation, 'actor' | 'parties'>): boolean {
  return actor.isStaff && !parties.includes(actor.id);
}

export function mayRead({ actor, parties }: Pick<Situation, 'actor' | 'parties'>): boolean {
  return actor.isStaff || parties.includes(actor.id);
}

function ifClosed({ state: now }: Dispute): Objection | undefined {
  return now === 'open' ? undefined : state('closed', `This dispute is no longer open: it was ${now}.`);
}

function ifPartial(situation: Pick<Situation, 'actor' | 'parties'>): Objection | undefined {
  if (!situation.actor.isStaff) return person('staff-only', 'Only staff handle a dispute.');
  return isImpartial(situation)
    ? undefined
    : person('own-fight', 'Staff cannot handle a fight that their own character is in.');
}

/** Why this person may not take on or decide this dispute. */
export function objectionToJudge(
  dispute: Dispute,
  situation: Pick<Situation, 'actor' | 'parties'>,
): Objection | undefined {
  const objection = ifPartial(situation) ?? ifClosed(dispute);
  if (objection || dispute.decision?.author !== situation.actor.id) return objection;
  return person('appeal-to-another', 'An appeal goes to someone other than the one who first decided.');
}

/** Impartial staff may plead at any time, and for someone else. A party has the window, which starts at `since`. */
function objectionToPlea({ onBehalfOf }: Plea, since: string | undefined, situation: Situation): Objection | undefined {
  const { actor, parties, windowDays, now } = situation;
  if (isImpartial(situation)) return undefined;
  if (!parties.includes(actor.id))
    return person('not-a-party', 'Only staff and those who took part may contest a fight.');
  if (onBehalfOf !== undefined)
    return person('on-behalf', 'Only staff who are not in the fight may speak for someone else.');
  if (since === undefined || Date.parse(now) <= Date.parse(since) + windowDays * DAY_MS) return undefined;
  return state('window', `The ${windowDays} days for this have passed. Staff can still do it for you.`);
}

function pleaded({ reason, onBehalfOf }: Plea) {
  return {
    data: { reason, onBehalfOf },
    detach: onBehalfOf === undefined ? [['reason']] : [['reason'], ['onBehalfOf']],
  };
}

export function open(
  docket: Docket,
  id: string,
  plea: Plea & { action?: number | undefined },
  situation: Situation,
): Decided {
  const { actor, parties, decidedAt } = situation;
  const again = !isImpartial(situation) && [...docket.values()].some(({ opening }) => opening.author === actor.id);
  const { data, detach } = pleaded(plea);
  return unless(
    again
      ? state('once', 'You have already contested this fight. Add to that dispute instead.')
      : objectionToPlea(plea, decidedAt, situation),
    { type: 'DisputeOpened', data: { dispute: id, ...data, action: plea.action, parties }, detach },
  );
}

export function post(dispute: Dispute, text: string): Decided {
  const full = dispute.thread.length >= MAX_THREAD_ENTRIES;
  return unless(ifClosed(dispute) ?? (full && state('thread-full', `A thread holds ${MAX_THREAD_ENTRIES} entries.`)), {
    type: 'MessagePosted',
    data: { dispute: dispute.id, text },
    detach: [['text']],
  });
}

/** Entries are numbered from 1. */
export function hideText(dispute: Dispute, entry: number, situation: Situation): Decided {
  if (dispute.thread[entry - 1]?.hidden) return unless(ifPartial(situation));
  return unless(ifPartial(situation), { type: 'MessageHidden', data: { dispute: dispute.id, entry } });
}

export function assign(dispute: Dispute, assignee: Person | null, situation: Situation): Decided {
  const unfit = assignee && objectionToJudge(dispute, { ...situation, actor: assignee });
  const objection =
    ifPartial(situation) ?? ifClosed(dispute) ?? (unfit ? { ...unfit, about: 'state' as const } : undefined);
  const id = assignee?.id ?? null;
  if (id === dispute.assignee) return unless(objection);
  return unless(objection, { type: 'DisputeAssigned', data: { dispute: dispute.id, assignee: id } });
}

/** Settles a dispute without changing the fight. */
export function decide(dispute: Dispute, outcome: Outcome, reason: string, situation: Situation): Decided {
  return unless(objectionToJudge(dispute, situation), {
    type: 'DisputeDecided',
    data: { dispute: dispute.id, outcome, reason },
    detach: [['reason']],
  });
}

/** A ruling that names a dispute is already on the fight's record, so nothing can object to what follows from it. */
export function settleByRuling(dispute: Dispute, ruling: string): readonly DisputeEvent[] {
  if (dispute.thread.some((entry) => entry.ruling === ruling)) return [];
  return [{ type: 'DisputeDecided', data: { dispute: dispute.id, outcome: 'upheld', ruling } }];
}

export function withdraw(dispute: Dispute, situation: Situation): Decided {
  const { author, onBehalfOf } = dispute.plea;
  const theirs = author === situation.actor.id || (onBehalfOf !== undefined && isImpartial(situation));
  return unless(theirs ? ifClosed(dispute) : person('not-yours', 'Only whoever raised it may withdraw it.'), {
    type: 'DisputeWithdrawn',
    // Withdrawing an appeal leaves the first decision standing.
    data: { dispute: dispute.id, leaves: dispute.decision?.kind ?? 'withdrawn' },
  });
}

/** Either side may appeal: a dispute that is upheld has a loser too. */
export function appeal(dispute: Dispute, plea: Plea, situation: Situation): Decided {
  if (isAppealed(dispute)) return { objection: state('one-appeal', 'This dispute has already been appealed.') };
  if (!dispute.decision) return { objection: state('undecided', 'There is no decision to appeal.') };
  const { data, detach } = pleaded(plea);
  return unless(objectionToPlea(plea, dispute.decision.time, situation), {
    type: 'DisputeAppealed',
    data: { dispute: dispute.id, ...data },
    detach,
  });
}

export const DEEDS = ['post', 'assign', 'decide', 'withdraw', 'appeal', 'hide'] as const;

export type Deed = (typeof DEEDS)[number];

/** What the actor may do now. It asks the decisions themselves, so that no client has to copy their rules. */
export function deedsOpenTo(dispute: Dispute, situation: Situation): Deed[] {
  const tried: Record<Deed, Decided> = {
    post: post(dispute, ''),
    assign: assign(dispute, null, situation),
    decide: decide(dispute, 'rejected', '', situation),
    withdraw: withdraw(dispute, situation),
    appeal: appeal(dispute, { reason: '' }, situation),
    hide: hideText(dispute, 1, situation),
  };
  return DEEDS.filter((deed) => 'events' in tried[deed]);
}
