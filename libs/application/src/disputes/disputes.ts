import { type Member, readsDisputes } from '#access';
import {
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
  type FightRuling,
  noSuchDispute,
  requireFitToDecide,
  settleByRuling,
  viewDispute,
  viewDisputes,
} from '#disputes';
import { decidedAt, type Encounter, encounterAggregate, streamOfEncounter, titleOf } from '#encounters';
import { reversedIn } from '#engine';
import { type CommandContext, idFor, type Repository } from '#event-store';
import { disputeQueue, type ReadModels } from '#projections';
import { Refusal, refusalOf } from '#refusal';
import type { BackgroundJobs } from '../background-jobs';
import type { Clock } from '../clock';
import type { Community } from '../community/community';
import type { Members } from '../community/members';
import { askerOf, type Encounters } from '../encounters/encounters';

type Decide = (dispute: Dispute, context: DisputeContext) => DisputeEvent[];

const rulingsOf = (encounter: Encounter | undefined): FightRuling[] =>
  (encounter?.rulings ?? []).map(({ ruling: { id }, author, time, reason, dispute }) => ({
    id,
    author,
    time,
    reason,
    dispute,
  }));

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

  /** Why the caller may not settle this dispute by a ruling. Ask while the fight is not locked. */
  async refusalOfRuling(caller: Member, encounter: string, id: string | undefined): Promise<Refusal | undefined> {
    if (id === undefined) return undefined;
    return this.read(caller, encounter, (disputes, fight) => {
      const dispute = disputes.get(id);
      if (!dispute) return new Refusal('invalid', 'This fight has no dispute with that id.', { field: 'dispute' });
      return refusalOf(() => requireFitToDecide(dispute, fight));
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
      answer: (disputes, { time }) => viewDispute(disputeIn(disputes, id), { ...fight, now: time }),
    });
  }

  /** From the streams themselves, so that none of it is stale. */
  private async fightOf(actor: Member, id: string): Promise<DisputedFight> {
    const [{ disputeWindowDays: windowDays }, nameOf, fight] = await Promise.all([
      this.community.settings(),
      this.members.names(),
      this.encounters.read(id, askerOf(actor), ({ encounter }) => ({
        encounter: { id, title: titleOf(encounter), ruleset: encounter.opened.ruleset },
        parties: [...encounter.participants],
        actions: encounter.actions.length,
        decidedAt: decidedAt(encounter),
        rulings: rulingsOf(encounter),
        reversed: reversedIn(encounter.history.rulings),
      })),
    ]);
    if (readsDisputes(actor, fight.parties))
      return { ...fight, actor, windowDays, nameOf, now: this.clock.now().toISOString() };
    const message = "A fight's disputes are for staff and those who took part.";
    throw new Refusal('forbidden', message, { rule: 'dispute.not-a-party' });
  }
}
