import { hasRole, type Member } from '#access';
import { type DisputeQueue, type QueuedDispute, summariseAudit } from '#disputes';
import { DamagedEvent } from '#evidence';
import { disputeQueue, type QueueFilter, type QueueRow, type ReadModels } from '#projections';
import { Refusal } from '#refusal';
import { askerOf, type Encounters } from '../encounters/encounters';
import type { FightWork } from '../work/fight-work';
import type { Disputes } from './disputes';

export interface QueueRequest {
  readonly state?: QueueFilter['state'];
  /** With it, `state` is `all` unless it is given. */
  readonly complaint?: QueueFilter['complaint'];
  /** A member's id, `me` or `none`. */
  readonly assignee?: string;
  /** Only those of the caller's own fights, which is all that a player ever gets. */
  readonly mine?: boolean;
  readonly after?: string;
  readonly limit?: number;
}

const cursorOf = ({ waitingSince, id }: QueueRow) => `${waitingSince}_${id}`;

function readCursor(cursor: string): QueueFilter['after'] {
  const [waitingSince, id] = cursor.split('_');
  if (waitingSince && id) return { waitingSince, id };
  throw new Refusal('invalid', 'after must be the `next` of an earlier page.', { field: 'after' });
}

export class Queue {
  constructor(
    private readonly readModels: ReadModels,
    private readonly disputes: Disputes,
    private readonly encounters: Encounters,
    private readonly work: FightWork,
  ) {}

  async page(caller: Member, request: QueueRequest): Promise<DisputeQueue> {
    const { complaint, state = complaint ? 'all' : 'open', assignee, after, limit = 25 } = request;
    const filter: QueueFilter = {
      state,
      complaint,
      assignee: assignee === 'me' ? caller.id : assignee === 'none' ? null : assignee,
      party: hasRole(caller, 'staff') && !request.mine ? undefined : caller.id,
      after: after === undefined ? undefined : readCursor(after),
      limit: limit + 1,
    };
    const rows = await this.readModels.query(disputeQueue, (queue) => queue.page(filter));
    const disputes = await Promise.all(rows.slice(0, limit).map((row) => this.entryFor(caller, row)));
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return { disputes: disputes.filter((dispute) => dispute !== undefined), next: last ? cursorOf(last) : null };
  }

  private async entryFor(caller: Member, { id, encounter }: QueueRow): Promise<QueuedDispute | undefined> {
    try {
      const { thread, ...view } = await this.disputes.view(caller, encounter, id);
      const fight = await this.encounters.view(encounter, askerOf(caller));
      const audit = summariseAudit(await this.work.audit(fight.encounter), view.action);
      return { ...view, messages: thread.filter(({ kind }) => kind === 'message').length, audit };
    } catch (error) {
      // A damaged fight is reported among the stopped streams. It must not take the whole queue down.
      if (error instanceof DamagedEvent) return undefined;
      throw error;
    }
  }
}
