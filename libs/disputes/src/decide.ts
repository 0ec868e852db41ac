import { barTo, type Member } from '#access';
import type { Stamp } from '#evidence';
import { Refusal, refusalOf } from '#refusal';
import { type Dispute, type DisputesById, decidedUnderAppeal, evolveDisputes, isAppealed } from './dispute';
import type { DisputeEvent, DisputeOutcome, Plea } from './events';

const DAY_MS = 24 * 60 * 60 * 1000;
/** Far longer than an append may take. */
const RULING_TAKES_MS = 60_000;
export const MAX_THREAD_ENTRIES = 500;

/** Who is asking, about which fight, and when. */
export interface DisputeContext {
  readonly actor: Member;
  /** The members whose characters are in the fight. */
  readonly parties: readonly string[];
  /** The members whose decision on one of its disputes is under appeal. */
  readonly underAppeal: readonly string[];
  readonly actions: number;
  /** When the service recorded the fight's present result. Undefined while it has none. */
  readonly decidedAt: string | undefined;
  readonly windowDays: number;
  readonly now: string;
}

/** A ruling on the fight, as far as it concerns a dispute. */
export interface FightRuling extends Stamp {
  readonly id: string;
  readonly reason: string;
  readonly dispute?: string | undefined;
}

type Who = Pick<DisputeContext, 'actor' | 'parties' | 'underAppeal'>;

const forbidden = (rule: string, message: string) => new Refusal('forbidden', message, { rule: `dispute.${rule}` });
const conflict = (rule: string, message: string) => new Refusal('conflict', message, { rule: `dispute.${rule}` });
const toAnother = () =>
  forbidden(
    'appeal-to-another',
    'An appeal goes to someone other than the one who first decided, who stands aside from the fight until it is heard.',
  );

const barToHandling = ({ actor, parties, underAppeal }: Who) =>
  barTo(actor, 'handle-dispute', { party: parties.includes(actor.id), appealed: underAppeal.includes(actor.id) });
const isImpartial = (who: Who) => barToHandling(who) === undefined;

function requireImpartial(who: Who): void {
  const bar = barToHandling(who);
  if (bar === 'role') throw forbidden('staff-only', 'Only staff handle a dispute.');
  if (bar === 'appealed') throw toAnother();
  if (bar) throw forbidden('own-fight', 'Staff cannot handle a fight that their own character is in.');
}

function requireOpen({ state }: Dispute): void {
  if (state !== 'open') throw conflict('closed', `This dispute is no longer open: it was ${state}.`);
}

export function requireFitToDecide(dispute: Dispute, who: Who): void {
  requireImpartial(who);
  requireOpen(dispute);
  // The appeal may have come since the context was gathered.
  if (decidedUnderAppeal(dispute) === who.actor.id) throw toAnother();
}

/** Impartial staff may plead at any time, and for someone else. A party has the window, which starts at `since`. */
function pleaded({ reason, onBehalfOf }: Plea, since: string | undefined, context: DisputeContext) {
  const { actor, parties, windowDays, now } = context;
  if (barToHandling(context) === 'appealed') throw toAnother();
  if (!isImpartial(context)) {
    if (!parties.includes(actor.id)) {
      throw forbidden('not-a-party', 'Only staff and those who took part may contest a fight.');
    }
    if (onBehalfOf !== undefined) {
      throw forbidden('on-behalf', 'Only staff who are not in the fight may speak for someone else.');
    }
    if (since !== undefined && Date.parse(now) > Date.parse(since) + windowDays * DAY_MS) {
      throw conflict('window', `The ${windowDays} days for this have passed. Staff can still do it for you.`);
    }
  }
  return {
    data: { reason, onBehalfOf },
    detach: onBehalfOf === undefined ? [['reason']] : [['reason'], ['onBehalfOf']],
  };
}

export interface Complaint extends Plea {
  /** Without it, the whole fight is contested. */
  readonly action?: number | undefined;
}

function whatIsLeft(dispute: Dispute): string {
  if (dispute.state === 'open') return 'Add to that dispute instead.';
  if (dispute.decision && !isAppealed(dispute)) return 'To go further, appeal against the decision.';
  const end = dispute.state === 'withdrawn' ? 'You withdrew that dispute' : 'That dispute has had its appeal';
  return `${end}, but staff can open another for you.`;
}

export function contest(
  disputes: DisputesById,
  id: string,
  complaint: Complaint,
  context: DisputeContext,
): DisputeEvent[] {
  const { actor, parties, actions, decidedAt } = context;
  const { action } = complaint;
  if (action !== undefined && action > actions) {
    throw new Refusal('invalid', `There is no action ${action}: this fight has ${actions}.`, { field: 'action' });
  }
  const earlier = [...disputes.values()].find(({ opening }) => opening.author === actor.id);
  if (earlier && !isImpartial(context))
    throw conflict('once', `You have already contested this fight. ${whatIsLeft(earlier)}`);
  const { data, detach } = pleaded(complaint, decidedAt, context);
  return [{ type: 'DisputeOpened', data: { dispute: id, ...data, action, parties }, detach }];
}

export function post(dispute: Dispute, text: string): DisputeEvent[] {
  requireOpen(dispute);
  if (dispute.thread.length >= MAX_THREAD_ENTRIES) {
    throw conflict('thread-full', `A thread holds ${MAX_THREAD_ENTRIES} entries.`);
  }
  return [{ type: 'MessagePosted', data: { dispute: dispute.id, text }, detach: [['text']] }];
}

/** Entries are numbered from 1. */
export function hideText(dispute: Dispute, entry: number, who: Who): DisputeEvent[] {
  const item = dispute.thread[entry - 1];
  if (!item) throw new Refusal('not-found', 'The thread has no entry with that number.');
  requireImpartial(who);
  return item.hidden ? [] : [{ type: 'MessageHidden', data: { dispute: dispute.id, entry } }];
}

export function assign(dispute: Dispute, assignee: Member | null, who: Who): DisputeEvent[] {
  requireImpartial(who);
  requireOpen(dispute);
  // It is not the sender who lacks a right.
  const unfit = assignee && refusalOf(() => requireFitToDecide(dispute, { ...who, actor: assignee }));
  if (unfit) throw new Refusal('conflict', unfit.message, unfit.details);
  const id = assignee?.id ?? null;
  return id === dispute.assignee ? [] : [{ type: 'DisputeAssigned', data: { dispute: dispute.id, assignee: id } }];
}

/**
 * A ruling goes into the fight's stream, where a decision cannot race it. So it is announced here first, and until
 * it is stored, or has surely failed, nothing else may close the dispute.
 */
export function announceRuling(dispute: Dispute, context: DisputeContext): DisputeEvent[] {
  requireFitToDecide(dispute, context);
  const until = new Date(Date.parse(context.now) + RULING_TAKES_MS).toISOString();
  return [{ type: 'RulingAnnounced', data: { dispute: dispute.id, until } }];
}

function requireNoRulingOnItsWay({ awaitsRulingUntil = '' }: Dispute, now: string): void {
  if (now < awaitsRulingUntil)
    throw conflict('being-ruled', 'A ruling on this dispute is being stored. Look again in a moment.');
}

/** Settles a dispute without changing the fight. */
export function decide(
  dispute: Dispute,
  outcome: DisputeOutcome,
  reason: string,
  context: DisputeContext,
): DisputeEvent[] {
  requireFitToDecide(dispute, context);
  requireNoRulingOnItsWay(dispute, context.now);
  return [{ type: 'DisputeDecided', data: { dispute: dispute.id, outcome, reason }, detach: [['reason']] }];
}

/** A ruling that names a dispute is already on the fight's record, so nothing can refuse what follows from it. */
export function settleByRuling(disputes: DisputesById, { id: ruling, dispute = '' }: FightRuling): DisputeEvent[] {
  const isDue = disputes.get(dispute)?.thread.every((item) => item.ruling !== ruling);
  return isDue ? [{ type: 'DisputeDecided', data: { dispute, outcome: 'upheld', ruling } }] : [];
}

/** The disputes as they will be once every ruling's settlement is stored, which is a second append. */
export function asSettled(stored: DisputesById, rulings: readonly FightRuling[]): DisputesById {
  const disputes = new Map(stored);
  for (const ruling of rulings) {
    for (const event of settleByRuling(disputes, ruling)) evolveDisputes(disputes, { ...event, envelope: ruling });
  }
  return disputes;
}

export function withdraw(dispute: Dispute, context: DisputeContext): DisputeEvent[] {
  const { author, onBehalfOf } = dispute.plea;
  const theirs = author === context.actor.id || (onBehalfOf !== undefined && isImpartial(context));
  if (!theirs) throw forbidden('not-yours', 'Only whoever raised it may withdraw it.');
  requireOpen(dispute);
  requireNoRulingOnItsWay(dispute, context.now);
  // Withdrawing an appeal leaves the first decision standing.
  return [{ type: 'DisputeWithdrawn', data: { dispute: dispute.id, leaves: dispute.decision?.kind ?? 'withdrawn' } }];
}

/** Either side may appeal: a dispute that is upheld has a loser too. */
export function appeal(dispute: Dispute, plea: Plea, context: DisputeContext): DisputeEvent[] {
  if (isAppealed(dispute)) throw conflict('one-appeal', 'This dispute has already been appealed.');
  if (!dispute.decision) throw conflict('undecided', 'There is no decision to appeal.');
  const { data, detach } = pleaded(plea, dispute.decision.time, context);
  return [{ type: 'DisputeAppealed', data: { dispute: dispute.id, ...data }, detach }];
}

const COMMANDS = ['post', 'assign', 'decide', 'withdraw', 'appeal', 'hide'] as const;

export type DisputeCommand = (typeof COMMANDS)[number];

/** What the actor may do now. It asks the decisions themselves, so that no client has to copy their rules. */
export function commandsOpenTo(dispute: Dispute, context: DisputeContext): DisputeCommand[] {
  const tries: Record<DisputeCommand, () => unknown> = {
    post: () => post(dispute, ''),
    assign: () => assign(dispute, null, context),
    decide: () => decide(dispute, 'rejected', '', context),
    withdraw: () => withdraw(dispute, context),
    appeal: () => appeal(dispute, { reason: '' }, context),
    hide: () => hideText(dispute, 1, context),
  };
  return COMMANDS.filter((command) => !refusalOf(tries[command]));
}
