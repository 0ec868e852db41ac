import { Injectable } from '@nestjs/common';
import { type Dispute, type DisputeEvent, disputesStream, type Docket, evolve, settleByRuling } from '#disputes';
import { encounterAggregate, type MadeRuling, streamOfEncounter } from '#encounters';
import { type Aggregate, type Command, Repository } from '#event-store';
import { disputeQueue, ReadModels } from '#projections';
import { Chores } from '../read-models/chores';

const docket: Aggregate<Map<string, Dispute>, DisputeEvent> = {
  initial: () => new Map(),
  evolve: (disputes, event) => disputes.set(event.data.dispute, evolve(disputes.get(event.data.dispute), event)),
};

/**
 * Reads and writes a fight's disputes. A ruling is stored with the fight and its dispute is settled here, in a second
 * append. So that a crash between the two never shows, every use settles first, and a chore does if nobody asks.
 */
@Injectable()
export class Dockets {
  constructor(
    private readonly repository: Repository,
    readModels: ReadModels,
    chores: Chores,
  ) {
    chores.schedule({
      name: 'Settling the disputes that rulings name',
      run: async () => {
        const unsettled = await readModels.query(disputeQueue, (queue) => queue.unsettledEncounters());
        const outcomes = await Promise.allSettled(unsettled.map((encounter) => this.settle(encounter)));
        for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
      },
    });
  }

  async read<Result>(encounter: string, look: (docket: Docket) => Result): Promise<Result> {
    await this.settle(encounter);
    return this.repository.read(docket, disputesStream(encounter), look);
  }

  async execute<Answer>(
    encounter: string,
    command: Omit<Command<Docket, DisputeEvent, Answer>, 'stream'>,
  ): Promise<Answer> {
    await this.settle(encounter);
    return this.repository.execute(docket, { ...command, stream: disputesStream(encounter) });
  }

  async settle(encounter: string): Promise<void> {
    const rulings = await this.repository.read(
      encounterAggregate,
      streamOfEncounter(encounter),
      (reader): MadeRuling[] => (reader.encounter?.rulings ?? []).filter(({ dispute }) => dispute !== undefined),
    );
    for (const { dispute: id = '', ruling, author } of rulings) {
      await this.repository.execute(docket, {
        stream: disputesStream(encounter),
        author,
        decide(disputes) {
          const dispute = disputes.get(id);
          return dispute ? settleByRuling(dispute, ruling.id) : [];
        },
        answer: () => undefined,
      });
    }
  }
}
