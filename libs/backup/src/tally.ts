import { createHash } from 'node:crypto';
import { ChainChecker, type DamagedEvent } from '#evidence';
import type { BackedUpEvent } from './format';

export interface Summary {
  readonly events: number;
  readonly streams: number;
  readonly sha256: string;
  /** The first bad event of each stream whose chain does not verify. */
  readonly damage: readonly DamagedEvent[];
}

/** Counts a run of events, checks their chains, and digests them in a way that is the same in every store. */
export class Tally {
  private readonly chains = new ChainChecker();
  private readonly digest = createHash('sha256');

  get events(): number {
    return this.chains.events;
  }

  add(event: BackedUpEvent): void {
    this.chains.check(event);
    this.digest.update(`${event.stream}\n${event.id}\n${event.type}\n${event.data}\n${event.metadata}\n`);
  }

  summary(): Summary {
    const { events, streams, damage } = this.chains;
    return { events, streams, damage, sha256: this.digest.copy().digest('hex') };
  }
}
