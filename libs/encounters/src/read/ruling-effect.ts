import { type Fight, type FightHistory, sameData, type State, stateOf, type Stepwise, unfoldingAsRuled } from '#engine';
import { Refusal } from '#refusal';
import { type ReplayStep, showStep } from './replay';
import type { ViewedFight } from './viewed-fight';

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

/** The effect of one of a history's rulings on the fight as it then was. For a preview, the history is a copy. */
export function* findingEffect(viewed: ViewedFight, history: FightHistory, id: string): Stepwise<RulingEffect> {
  const index = history.rulings.findIndex((ruling) => ruling.id === id);
  const ruling = history.rulings[index];
  if (!ruling) throw new Refusal('not-found', 'This fight has no such ruling.');
  const compared = new Set(ruling.steps.slice(0, MOST_STEPS_COMPARED).map(({ number }) => number));
  const played = { opening: history.opening, steps: history.steps.slice(0, ruling.after) };

  function* underFirst(rulings: number): Stepwise<{ shown: Map<number, ReplayStep>; end: Fight }> {
    const { start, moments } = unfoldingAsRuled({ ...played, rulings: history.rulings.slice(0, rulings) });
    const shown = new Map<number, ReplayStep>();
    let end = start;
    for (const moment of moments) {
      const { step, fight } = moment;
      if (compared.has(step.number))
        shown.set(step.number, { ...showStep(viewed, end, moment), state: stateOf(fight) });
      end = fight;
      yield;
    }
    return { shown, end };
  }

  const [before, after] = [yield* underFirst(index), yield* underFirst(index + 1)];
  const steps = [...compared].flatMap((action) => {
    const [was, is] = [before.shown.get(action), after.shown.get(action)];
    return was && is && !sameData(was, is) ? [{ action, before: was, after: is }] : [];
  });
  return {
    before: stateOf(before.end),
    after: stateOf(after.end),
    suspendedFrom: ruling.suspendedFrom,
    steps,
    changed: steps.length + Math.max(0, ruling.steps.length - MOST_STEPS_COMPARED),
  };
}
