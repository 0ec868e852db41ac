import {
  abandon,
  begin,
  callOff,
  type Duel,
  type DuelEvent,
  duelIn,
  duelsAggregate,
  duelsStream,
  expire,
} from '#duels';
import { decideOpening, encounterAggregate, streamOfEncounter } from '#encounters';
import { idFor, type Repository } from '#event-store';
import type { Keyring } from '#evidence';
import { duels, type ReadModels } from '#projections';
import { Refusal } from '#refusal';
import type { BackgroundJobs } from '../background-jobs';
import type { Clock } from '../clock';
import type { Matchmaker } from './matchmaker';

const SERVICE = 'service';

/** It follows from the duel alone, so every attempt on every node meets the same stream. No request can name it. */
export const fightIdOf = (duel: string): string => idFor('duel-fight', SERVICE, duel);

/**
 * What follows from a duel without anyone's say: its fight, or its expiry. The agreement is stored first, then the
 * fight, then that it began. Each step can be taken twice, so any node finishes what another left.
 */
export class DuelFights {
  constructor(
    private readonly repository: Repository,
    private readonly keyring: Keyring,
    private readonly matchmaker: Matchmaker,
    private readonly readModels: ReadModels,
    clock: Clock,
    jobs: BackgroundJobs,
  ) {
    jobs.schedule({
      name: 'Opening agreed duels, and expiring challenges',
      run: async () => {
        const due = await readModels.query(duels, (queries) => queries.due(clock.now().toISOString()));
        const settle = (duel: Duel) =>
          duel.state === 'agreed'
            ? this.open(duel)
            : this.record(duel, (stored) => expire(stored, clock.now().toISOString()));
        // One that fails must not hold up the others.
        for (const settled of await Promise.allSettled(due.map(settle))) {
          if (settled.status === 'rejected') throw settled.reason;
        }
      },
    });
  }

  /** Gives the duel as begun or, if someone can no longer take part, as called off. */
  async open(duel: Duel): Promise<Duel> {
    const id = fightIdOf(duel.id);
    try {
      await this.repository.execute(encounterAggregate, {
        stream: streamOfEncounter(id),
        // Whoever opens a fight may run it, so it is never one of its players.
        author: duel.gm ?? SERVICE,
        decide: async ({ encounter }, { time }) => {
          if (encounter) return [];
          const { file, registerNotes } = await this.matchmaker.fightOf(duel, { encounter: id, now: time });
          return decideOpening({ id, file, time, keyring: this.keyring, registerNotes, openedByParty: false });
        },
        answer: () => undefined,
      });
    } catch (error) {
      if (!(error instanceof Refusal) || error.details.rule !== 'duel.unfit') throw error;
      return this.record(duel, (stored) => callOff(stored, error.message));
    }
    return this.record(duel, (stored) => begin(stored, id));
  }

  /** Ends the open challenges of a member who has left, since nobody could accept them. */
  async callOffThoseOf(member: string): Promise<void> {
    for (const duel of await this.readModels.query(duels, (queries) => queries.openTo(member)))
      await this.record(duel, abandon);
  }

  private record({ id, challenger }: Duel, decide: (stored: Duel) => DuelEvent[]): Promise<Duel> {
    return this.repository.execute(duelsAggregate, {
      stream: duelsStream(challenger.player),
      author: SERVICE,
      decide: (challenges) => decide(duelIn(challenges, id)),
      answer: (challenges) => duelIn(challenges, id),
    });
  }
}
