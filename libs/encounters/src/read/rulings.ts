import {
  askedIn,
  type Change,
  type FightHistory,
  momentAfter,
  type Outcome,
  outcomeOf,
  reversedIn,
  sameData,
  type State,
  stateOf,
  timelineAsRuled,
} from '#engine';
import { Refusal } from '#refusal';
import { type PlayedOn, playedOnFrom } from '../account/played-on';
import { accountOf, type RulingAccount } from '../account/ruling-account';
import type { MadeRuling } from '../encounter';
import { type Settlement, settlementsOf } from './doubts';
import { type ReplayStep, showStep } from './replay';
import type { ViewedFight } from './viewed-fight';

export interface RulingView extends RulingAccount {
  readonly id: string;
  readonly author: string;
  readonly time: string;
  readonly reason: string;
  readonly dispute?: string;
  /** It only took actions back at the table. */
  readonly undo?: true;
  /** How many actions the fight had when it was made. */
  readonly after: number;
  readonly changes: readonly Change[];
  /** What each of its answers came to. */
  readonly settles: readonly Settlement[];
  readonly outcome: { readonly before: Outcome; readonly after: Outcome };
  /** It left the fight open from this action. */
  readonly suspendedFrom?: number;
  readonly reversed: boolean;
  readonly playedOn?: PlayedOn;
}

/** What a ruling does to a fight, action by action. */
export interface RulingEffect {
  readonly before: State;
  readonly after: State;
  readonly suspendedFrom?: number;
  /** The first of the actions that come out differently, each with the state after it. */
  readonly steps: readonly { readonly action: number; readonly before: ReplayStep; readonly after: ReplayStep }[];
  /** How many come out differently in all. */
  readonly changed: number;
}

const MOST_STEPS_COMPARED = 200;

export function viewRulings(viewed: ViewedFight): RulingView[] {
  const reversed = reversedIn(viewed.encounter.history.rulings);
  return viewed.encounter.rulings.map((made) => viewRuling(viewed, made, reversed));
}

export function viewRuling(
  { encounter, filter }: ViewedFight,
  made: MadeRuling,
  reversed = reversedIn(encounter.history.rulings),
): RulingView {
  const { ruling, author, time, reason, dispute, undo, before, after } = made;
  const { steps, rulings } = encounter.history;
  return {
    id: ruling.id,
    author,
    time,
    reason,
    dispute,
    undo,
    after: ruling.after,
    changes: askedIn(ruling).map((change) => filter.change(change)),
    ...accountOf(encounter, filter, made),
    settles: encounter.hiddenWords.mask(
      settlementsOf(steps, rulings.slice(0, rulings.findIndex(({ id }) => id === ruling.id) + 1)),
    ),
    outcome: { before: outcomeOf(before), after: outcomeOf(after) },
    suspendedFrom: ruling.suspendedFrom,
    reversed: reversed.has(ruling.id),
    playedOn: playedOnFrom(encounter.history, ruling),
  };
}

export function findRuling({ encounter }: ViewedFight, id: string): MadeRuling {
  const made = encounter.rulings.find(({ ruling }) => ruling.id === id);
  if (!made) throw new Refusal('not-found', 'This fight has no such ruling.');
  return made;
}

/** The effect of one of a history's rulings on the fight as it then was. For a preview, the history is a copy. */
export function effectOf(viewed: ViewedFight, history: FightHistory, id: string): RulingEffect {
  const index = history.rulings.findIndex((ruling) => ruling.id === id);
  const ruling = history.rulings[index];
  if (!ruling) throw new Refusal('not-found', 'This fight has no such ruling.');
  const played = { opening: history.opening, steps: history.steps.slice(0, ruling.after) };
  const before = timelineAsRuled({ ...played, rulings: history.rulings.slice(0, index) });
  const after = timelineAsRuled({ ...played, rulings: history.rulings.slice(0, index + 1) });

  const steps = ruling.steps.slice(0, MOST_STEPS_COMPARED).flatMap(({ number: action }) => {
    const [was, is] = [before, after].map((timeline) => {
      const moment = timeline.moments[action - 1];
      return moment && { ...showStep(viewed, momentAfter(timeline, action - 1), moment), state: stateOf(moment.fight) };
    });
    return was && is && !sameData(was, is) ? [{ action, before: was, after: is }] : [];
  });
  return {
    before: stateOf(momentAfter(before, ruling.after)),
    after: stateOf(momentAfter(after, ruling.after)),
    suspendedFrom: ruling.suspendedFrom,
    steps,
    changed: steps.length + Math.max(0, ruling.steps.length - MOST_STEPS_COMPARED),
  };
}
