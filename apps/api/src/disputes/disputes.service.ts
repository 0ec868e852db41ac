import { Injectable } from '@nestjs/common';
import { assign, hideText, objectionToJudge, open } from '#disputes';
import type { Decided, Dispute, DisputeEvent, Docket, Objection, Person, Situation } from '#disputes';
import { type CommandContext, idFor } from '#event-store';
import { disputeQueue, ReadModels } from '#projections';
import type { Member } from '../access/access.types';
import { Members } from '../access/members.service';
import { Clock } from '../clock';
import type { DisputeCheck } from '../encounters/dispute-check';
import { Refusal } from '../refusal';
import type { OpenDisputeDto } from './disputes.dto';
import type { DisputeView, FightDisputes } from './disputes.types';
import { Dockets } from './dockets';
import { Hearings, personOf } from './hearings';
import { type Hearing, viewOf } from './views';

const noSuchDispute = () => new Refusal('not-found', 'There is no dispute with that id.');

function refusalOf({ about, rule, message }: Objection): Refusal {
  return new Refusal(about === 'person' ? 'forbidden' : 'conflict', message, { rule });
}

function eventsOf(decided: Decided): readonly DisputeEvent[] {
  if ('objection' in decided) throw refusalOf(decided.objection);
  return decided.events;
}

function disputeIn(docket: Docket, id: string): Dispute {
  const dispute = docket.get(id);
  if (!dispute) throw noSuchDispute();
  return dispute;
}

@Injectable()
export class Disputes implements DisputeCheck {
  constructor(
    private readonly dockets: Dockets,
    private readonly hearings: Hearings,
    private readonly members: Members,
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  async encounterOf(id: string): Promise<string> {
    const encounter = await this.readModels.query(disputeQueue, (queue) => queue.encounterOf(id));
    if (encounter === undefined) throw noSuchDispute();
    return encounter;
  }

  async view(caller: Member, encounter: string, id: string): Promise<DisputeView> {
    const hearing = await this.hearings.of(caller, encounter);
    return this.dockets.read(encounter, (docket) =>
      viewOf(disputeIn(docket, id), hearing, this.clock.now().toISOString()),
    );
  }

  async ofFight(caller: Member, encounter: string): Promise<FightDisputes> {
    const hearing = await this.hearings.of(caller, encounter);
    const now = this.clock.now().toISOString();
    return this.dockets.read(encounter, (docket) => {
      const tried = open(docket, '', { reason: '' }, { ...hearing, now });
      const disputes = [...docket.values()].map((dispute) => viewOf(dispute, hearing, now));
      return { disputes, cannotOpen: 'objection' in tried ? tried.objection.message : null };
    });
  }

  async open(caller: Member, context: CommandContext, encounter: string, plea: OpenDisputeDto): Promise<DisputeView> {
    const hearing = await this.hearings.of(caller, encounter);
    if (plea.action !== undefined && plea.action > hearing.actions) {
      throw new Refusal('invalid', `There is no action ${plea.action}: this fight has ${hearing.actions}.`, {
        field: 'action',
      });
    }
    const id = idFor(`dispute of ${encounter}`, context.author, context.key);
    return this.execute(context, hearing, id, (docket, situation) => open(docket, id, plea, situation));
  }

  async change(
    caller: Member,
    context: CommandContext,
    id: string,
    decide: (dispute: Dispute, situation: Situation) => Decided,
  ): Promise<DisputeView> {
    const hearing = await this.hearings.of(caller, await this.encounterOf(id));
    return this.execute(context, hearing, id, (docket, situation) => decide(disputeIn(docket, id), situation));
  }

  async assign(caller: Member, context: CommandContext, id: string, assignee: string): Promise<DisputeView> {
    const person = assignee === 'none' ? null : await this.personWithId(assignee === 'me' ? caller.id : assignee);
    return this.change(caller, context, id, (dispute, situation) => assign(dispute, person, situation));
  }

  hide(caller: Member, context: CommandContext, id: string, entry: number): Promise<DisputeView> {
    return this.change(caller, context, id, (dispute, situation) => {
      if (!dispute.thread[entry - 1]) throw new Refusal('not-found', 'The thread has no entry with that number.');
      return hideText(dispute, entry, situation);
    });
  }

  async beforeRuling(encounter: string, id: string, caller: Member): Promise<void> {
    const hearing = await this.hearings.of(caller, encounter);
    const dispute = await this.dockets.read(encounter, (docket) => docket.get(id));
    if (!dispute) throw new Refusal('invalid', 'This fight has no dispute with that id.', { field: 'dispute' });
    const objection = objectionToJudge(dispute, hearing);
    if (objection) throw refusalOf(objection);
  }

  afterRuling(encounter: string): Promise<void> {
    return this.dockets.settle(encounter);
  }

  private async personWithId(id: string): Promise<Person> {
    const member = await this.members.find(id);
    if (!member) throw new Refusal('invalid', 'assignee is not the id of a member.', { field: 'assignee' });
    return personOf(member);
  }

  private execute(
    context: CommandContext,
    hearing: Hearing,
    id: string,
    decide: (docket: Docket, situation: Situation) => Decided,
  ): Promise<DisputeView> {
    return this.dockets.execute(hearing.encounter.id, {
      ...context,
      decide: (docket, { time }) => eventsOf(decide(docket, { ...hearing, now: time })),
      answer: (docket, { time }) => viewOf(disputeIn(docket, id), hearing, time),
    });
  }
}
