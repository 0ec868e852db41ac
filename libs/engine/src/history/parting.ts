import { sameData } from '../data';
import { stateOf } from '../fight/state';
import { diceOf, valuesOf } from '../judge/step';
import type { Moment, Timeline } from './timeline';

/** What a reader is shown of a step, less its wording and its findings. */
const essenceOf = ({ step, fight }: Moment) => [
  step.standing,
  step.action.target,
  diceOf(step).map(({ combatant, purpose, faces }) => [combatant, purpose, faces]),
  valuesOf(step),
  stateOf(fight),
];

/** The first action at which readings of one fight differ: 0 for the opening, and null if they never do. */
export function partingOf(first: Timeline, ...others: readonly Timeline[]): number | null {
  if (others.some(({ start }) => !sameData(stateOf(start), stateOf(first.start)))) return 0;
  const parting = first.moments.find((moment, index) => {
    const essence = essenceOf(moment);
    return others.some(({ moments }) => !sameData(essence, essenceOf(moments[index] ?? moment)));
  });
  return parting?.step.number ?? null;
}
