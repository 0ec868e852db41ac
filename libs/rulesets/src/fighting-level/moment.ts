import type { Fight, Stage } from '#engine';
import type { Blow, FightingLevel } from './game';

/** What has only just happened, for the rules that apply straight after it. */
export interface Moment {
  /** Who has just defended, and so may move out of turn. */
  readonly defended?: string;
  /** The defence that is being made found no slot to take. */
  readonly unpaid?: true;
  /** A hit that landed at once, since its target had no slot to meet it with. */
  readonly landed?: { readonly by: string; readonly on: string; readonly blow: Blow; readonly hpLost: number };
}

export function momentOf({ notes }: Fight<FightingLevel>): Moment {
  return notes.moment ?? {};
}

export function beginMoment(stage: Stage<FightingLevel>): void {
  stage.note(null, 'moment', null);
}

export function addToMoment(stage: Stage<FightingLevel>, more: Moment): void {
  stage.note(null, 'moment', { ...momentOf(stage.fight), ...more });
}
