import { countOf, entryOf } from '../data';
import type { DiceSource } from '../fight/facts';
import type { Action } from '../rules/action';
import type { RollOptions } from '../rules/table';
import type { Draw, Judging } from './judging';

export interface Poured {
  readonly faces: readonly number[];
  readonly source: DiceSource;
}

/** Where an action's dice come from: its report, what the server rolled for it before, or the server's dice now. */
export class DiceCup {
  private taken: Record<string, number> = {};

  constructor(
    private readonly action: Action,
    private readonly judging: Judging,
  ) {}

  /** The next die of this purpose. */
  one(draw: Draw, impliedBy: RollOptions['impliedBy']): Poured | undefined {
    const index = countOf(this.taken, draw.purpose);
    const poured = this.pour(draw, index, index + 1);
    const total = impliedBy && entryOf(this.action.claims, impliedBy.value);
    if (poured || !impliedBy || typeof total !== 'number') return poured;
    return { faces: [total - impliedBy.less], source: 'reported' };
  }

  /** A pool takes all that is left under its purpose, so that one of the wrong size is seen as such. */
  pool(draw: Draw, last: boolean): Poured | undefined {
    const index = countOf(this.taken, draw.purpose);
    return this.pour(draw, index, last ? Infinity : index + draw.count);
  }

  /** Purposes with reported dice that no rule asked for. */
  leftovers(): string[] {
    const reported = Object.entries(this.action.rolls ?? {});
    return reported
      .filter(([purpose, faces]) => listed(faces).length > countOf(this.taken, purpose))
      .map(([purpose]) => purpose);
  }

  putBack(): void {
    this.taken = {};
  }

  private pour(draw: Draw, from: number, to: number): Poured | undefined {
    const { judging } = this;
    if (judging.mode !== 'rejudge' && judging.dice) return { faces: judging.dice(draw), source: 'server' };
    const reported = entryOf(this.action.rolls, draw.purpose);
    const had = reported ?? (judging.mode === 'rejudge' ? entryOf(judging.serverRolls, draw.purpose) : undefined);
    const faces = listed(had ?? []).slice(from, to);
    if (faces.length === 0) return undefined;
    this.taken[draw.purpose] = from + faces.length;
    return { faces, source: reported === undefined ? 'server' : 'reported' };
  }
}

function listed(faces: number | readonly number[]): readonly number[] {
  return typeof faces === 'number' ? [faces] : faces;
}
