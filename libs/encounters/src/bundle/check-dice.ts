import { commitmentTo, drawDie, sha256 } from '#evidence';
import { DiceRecord, type SeedRecord } from '../dice-record';
import type { RecordedEvent } from '../events/catalogue';
import { demand } from './failure';

type Roll = Extract<RecordedEvent, { type: 'DiceRolled' }>;

/** Draws every server die again, and holds the seeds to their order: commit, add, roll, reveal, and never roll again. */
export class DiceCheck {
  private readonly counted = { checked: 0, reported: 0 };
  private readonly record = new DiceRecord();
  private waiting: Roll[] = [];
  private ending: RecordedEvent | undefined;

  get tally() {
    return { ...this.counted, unrevealed: this.waiting.reduce((sum, { data }) => sum + data.faces.length, 0) };
  }

  accept(event: RecordedEvent): void {
    this.check(event, this.record.live);
    this.record.note(event);
    if (event.envelope.closes && this.ending) demand(false, this.ending, 'the seed of its dice was never revealed');
  }

  private check(event: RecordedEvent, live: SeedRecord | undefined): void {
    switch (event.type) {
      case 'DiceCommitted':
        return demand(!live, event, 'it replaces a seed that was still in use');
      case 'SeedAdded': {
        const { seed, words } = event.data;
        demand(words === undefined || sha256(words) === seed, event, 'its seed does not follow from its words');
        return demand(live?.drawn === 0, event, 'it adds a seed after the first roll');
      }
      case 'DiceRolled':
        return this.checkRoll(event, live);
      case 'ResultRecorded':
        if (this.waiting.length > 0) this.ending = event;
        return;
      case 'SeedRevealed': {
        const { seed } = event.data;
        const promised = this.record.seeds.at(-1);
        // Or the server could drop a seed that the sides had added to, in the middle of a fight, for one that suits it.
        demand(!live, event, 'it gives up a seed before the fight is over');
        demand(typeof seed === 'string', event, 'its seed has been left out');
        demand(promised?.commitment === commitmentTo(seed), event, 'its seed is not the one that was committed to');
        return this.drawAgain(seed, promised);
      }
      default:
        return;
    }
  }

  private checkRoll(roll: Roll, live: SeedRecord | undefined): void {
    const { source, faces, counter } = roll.data;
    if (source !== 'server') {
      demand(this.record.seeds.length === 0, roll, "its die was reported, in a fight with the server's dice");
      this.counted.reported += faces.length;
      return;
    }
    demand(live, roll, 'its die has no seed that was committed to and still secret');
    demand(counter === this.record.counter, roll, `it is draw ${counter}, where draw ${this.record.counter} was due`);
    this.waiting.push(roll);
  }

  private drawAgain(seed: string, promised: SeedRecord): void {
    const sideSeeds = promised.sideSeeds.map((side) => side.seed);
    for (const roll of this.waiting) {
      const { during: action, purpose, sides, faces, counter = 0 } = roll.data;
      for (const [index, face] of faces.entries()) {
        const drawn = drawDie(seed, { sideSeeds, counter: counter + index, action, purpose, sides });
        demand(face === drawn, roll, `it shows ${face}, where the seed gives ${drawn}`);
        this.counted.checked += 1;
      }
    }
    this.waiting = [];
    this.ending = undefined;
  }
}
