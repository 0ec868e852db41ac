import type { DiceCommitment } from '#evidence';
import type { EncounterEvent, Payload } from './events/catalogue';

/** One committed seed, from its commitment to the result that ends its use. */
export interface SeedRecord extends DiceCommitment {
  readonly sideSeeds: Payload<'SeedAdded'>[];
  /** How many dice have been drawn from it. */
  drawn: number;
  /** A fight has ended on it, so it is public, or may be. It never rolls again. */
  spent: boolean;
  seed?: string;
}

/** What a fight's events say of the server's dice. */
export class DiceRecord {
  readonly seeds: SeedRecord[] = [];
  /** The next die's number. It runs on through every ruling and every new seed, so that no draw is made twice. */
  counter = 0;

  /** The seed that the next die would come from. */
  get live(): SeedRecord | undefined {
    const last = this.seeds.at(-1);
    return last?.spent ? undefined : last;
  }

  /** Those that a side has added, to any of the server's. */
  seedsOf(side: string): string[] {
    return this.seeds.flatMap(({ sideSeeds }) => sideSeeds).flatMap((added) => (added.side === side ? added.seed : []));
  }

  note(event: EncounterEvent): void {
    const last = this.seeds.at(-1);
    switch (event.type) {
      case 'EncounterOpened':
        return event.data.commitment && this.commit(event.data.commitment);
      case 'DiceCommitted':
        return this.commit(event.data);
      case 'SeedAdded':
        return void last?.sideSeeds.push(event.data);
      case 'DiceRolled':
        if (event.data.source !== 'server' || !last) return;
        last.drawn += event.data.faces.length;
        this.counter += event.data.faces.length;
        return;
      case 'ResultRecorded':
        if (last) last.spent = true;
        return;
      case 'SeedRevealed':
        if (last) Object.assign(last, { spent: true, seed: event.data.seed });
        return;
      default:
        return;
    }
  }

  private commit({ key, nonce, commitment }: DiceCommitment): void {
    this.seeds.push({ key, nonce, commitment, sideSeeds: [], drawn: 0, spent: false });
  }
}
