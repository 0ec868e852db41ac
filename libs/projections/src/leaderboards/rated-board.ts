import { inSlices } from '#event-store';
import { Ladder, type Subject } from '#standings';
import type { Period, Results } from '../fights/results';

export interface Scope extends Period {
  readonly subject: Subject;
}

/**
 * One board, kept in memory and brought up to date from the results. Whatever has changed since it was last rated,
 * it goes back once, to the earliest fight that is touched, and rates on from there into a new ladder. That takes
 * the old one's place only when it is whole.
 */
export class RatedBoard {
  ladder: Ladder;
  /** The last change to the results that the ladder takes in. */
  sequence = 0;
  private running: Promise<void> | undefined;

  constructor(
    readonly scope: Scope,
    readonly results: Results,
    private readonly signal: AbortSignal,
  ) {
    this.ladder = new Ladder(scope.subject);
  }

  async reach(sequence: number): Promise<void> {
    while (this.sequence < sequence) await (this.running ??= this.rate().finally(() => (this.running = undefined)));
  }

  private async rate(): Promise<void> {
    const { scope, results } = this;
    const sequence = results.latestSequence(scope.ruleset);
    const { from } = this.sequence === 0 ? scope : results.changesSince(scope, this.sequence);
    if (from !== null) {
      const ladder = this.ladder.before({ endedAt: from, encounter: '' });
      await inSlices(results.inPeriod({ ...scope, from }, sequence), (result) => ladder.add(result), this.signal);
      this.ladder = ladder;
    }
    this.sequence = sequence;
  }
}
