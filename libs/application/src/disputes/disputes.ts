import { BUILT_IN_ADMIN, type Member, readsDisputes } from '#access';
import {
  announceRuling,
  asSettled,
  assign,
  type Complaint,
  contest,
  type Dispute,
  type DisputeContext,
  type DisputedFight,
  type DisputeEvent,
  disputeIn,
  disputesAggregate,
  type DisputesById,
  disputesStream,
  type DisputeView,
  type FightDisputes,
  hiddenAsIn,
  noSuchDispute,
  requireFitToDecide,
  settleByRuling,
  viewDispute,
  viewDisputes,
} from '#disputes';
import { decidedAt, encounterAggregate, streamOfEncounter, titleOf, type ViewedFight } from '#encounters';
import { reversedIn } from '#engine';
import { type CommandContext, idFor, type Repository } from '#event-store';
import { disputeQueue, type ReadModels } from '#projections';
import { Refusal } from '#refusal';
import type { BackgroundJobs } from '../background-jobs';
import type { Clock } from '../clock';
import type { Community } from '../community/community';
import type { Members } from '../community/members';
import type { Conflicts } from '../conflicts';
import { askerOf, type Encounters } from '../encounters/encounters';
import { rulingsOf } from './rulings-of';

type Decide = (dispute: Dispute, context: DisputeContext) => DisputeEvent[];

function namedBy(stored: DisputesById, { rulings }: DisputedFight, id: string): Dispute {
  const dispute = asSettled(stored, rulings).get(id);
  if (!dispute) throw new Refusal('invalid', 'This fight has no dispute with that id.', { field: 'dispute' });
  return dispute;
}

/**
 * A ruling is stored with its fight, and its dispute is settled by a second append. A crash between the two never
 * shows: a query works the settlement out, and the next command or a background job stores it.
 */
export class Disputes {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
    private readonly encounters: Encounters,
    private readonly community: Community,
    private readonly members: Members,
    private readonly conflicts: Conflicts,
    jobs: BackgroundJobs,
  ) {
    jobs.schedule({ name: 'Settling the disputes that rulings name', run: () => this.settleAll() });
  }

  async encounterOf(id: string): Promise<string> {
    const encounter = await this.readModels.query(disputeQueue, (queue) => queue.encounterOf(id));
    if (encounter === undefined) throw noSuchDispute();
    return encounter;
  }

  view(caller: Member, encounter: string, id: string): Promise<DisputeView> {
    return this.read(caller, encounter, (disputes, fight) => viewDispute(disputeIn(disputes, id), fight));
  }

  ofFight(caller: Member, encounter: string): Promise<FightDisputes> {
    return this.read(caller, encounter, viewDisputes);
  }

  open(caller: Member, context: CommandContext, encounter: string, complaint: Complaint): Promise<DisputeView> {
    const id = idFor(`dispute of ${encounter}`, context.author, context.key);
    return this.execute(caller, context, encounter, id, (disputes, fight) => contest(disputes, id, complaint, fight));
  }

  async change(caller: Member, context: CommandContext, id: string, decide: Decide): Promise<DisputeView> {
    const encounter = await this.encounterOf(id);
    return this.execute(caller, context, encounter, id, (disputes, fight) => decide(disputeIn(disputes, id), fight));
  }

  /** To a member's id, `me` or `none`. */
  async assign(caller: Member, context: CommandContext, id: string, to: string): Promise<DisputeView> {
    const assignee = to === 'none' ? null : await this.members.find(to === 'me' ? caller.id : to);
    if (assignee === undefined)
      throw new Refusal('invalid', 'assignee is not the id of a member.', { field: 'assignee' });
    return this.change(caller, context, id, (dispute, fight) => assign(dispute, assignee, fight));
  }

  /** Refuses a ruling that may not settle this dispute. */
  async requireFitToRule(viewed: ViewedFight, caller: Member, id: string): Promise<void> {
    const fight = await this.contextOf(viewed, caller);
    await this.repository.read(disputesAggregate, disputesStream(fight.encounter.id), (stored) =>
      requireFitToDecide(namedBy(stored, fight, id), fight),
    );
  }

  /** The last step before a ruling is stored, taken while its fight is locked. */
  async announceRuling(viewed: ViewedFight, caller: Member, id: string): Promise<void> {
    const fight = await this.contextOf(viewed, caller);
    await this.repository.execute(disputesAggregate, {
      stream: disputesStream(fight.encounter.id),
      author: caller.id,
      decide: (stored, { time }) => announceRuling(namedBy(stored, fight, id), { ...fight, now: time }),
      answer: () => undefined,
    });
  }

  async settle(id: string): Promise<void> {
    const rulings = await this.repository.read(encounterAggregate, streamOfEncounter(id), ({ encounter }) =>
      rulingsOf(encounter),
    );
    for (const ruling of rulings.filter(({ dispute }) => dispute !== undefined)) {
      await this.repository.execute(disputesAggregate, {
        stream: disputesStream(id),
        author: ruling.author,
        decide: (disputes) => settleByRuling(disputes, ruling),
        answer: () => undefined,
      });
    }
  }

  private async settleAll(): Promise<void> {
    const unsettled = await this.readModels.query(disputeQueue, (queue) => queue.unsettledEncounters());
    const attempts = await Promise.allSettled(unsettled.map((encounter) => this.settle(encounter)));
    for (const attempt of attempts) if (attempt.status === 'rejected') throw attempt.reason;
  }

  private async read<Result>(
    caller: Member,
    encounter: string,
    look: (disputes: DisputesById, fight: DisputedFight) => Result,
  ): Promise<Result> {
    const fight = await this.fightOf(caller, encounter);
    return this.repository.read(disputesAggregate, disputesStream(encounter), (stored) =>
      look(asSettled(stored, fight.rulings), fight),
    );
  }

  private async execute(
    caller: Member,
    context: CommandContext,
    encounter: string,
    id: string,
    decide: (disputes: DisputesById, context: DisputeContext) => DisputeEvent[],
  ): Promise<DisputeView> {
    const fight = await this.fightOf(caller, encounter);
    await this.settle(encounter);
    return this.repository.execute(disputesAggregate, {
      ...context,
      stream: disputesStream(encounter),
      decide: (disputes, { time }) => decide(disputes, { ...fight, now: time }),
      answer: (disputes, { time }, present) =>
        viewDispute(hiddenAsIn(disputeIn(present, id), disputeIn(disputes, id)), { ...fight, now: time }),
    });
  }

  private fightOf(caller: Member, id: string): Promise<DisputedFight> {
    return this.encounters.read(id, askerOf(caller), (viewed) => this.contextOf(viewed, caller));
  }

  /** From the streams themselves, so that none of it is stale. */
  private async contextOf({ encounter, viewer }: ViewedFight, actor: Member): Promise<DisputedFight> {
    const parties = [...viewer.parties];
    if (!readsDisputes(actor, parties)) {
      const message = "A fight's disputes are for staff and those who took part.";
      throw new Refusal('forbidden', message, { rule: 'dispute.not-a-party' });
    }
    const [settings, nameOf, staff, underAppeal] = await Promise.all([
      this.community.settings(),
      this.members.names(),
      this.members.staff(),
      this.conflicts.underAppealOn(encounter),
    ]);
    return {
      ...{ actor, parties, underAppeal, nameOf },
      staff: actor.id === BUILT_IN_ADMIN.id ? [actor, ...staff] : staff,
      encounter: { id: encounter.id, title: titleOf(encounter), ruleset: encounter.opened.ruleset },
      actions: encounter.actions.length,
      decidedAt: decidedAt(encounter),
      rulings: rulingsOf(encounter),
      reversed: reversedIn(encounter.history.rulings),
      windowDays: settings.disputeWindowDays,
      now: this.clock.now().toISOString(),
    };
  }
}
