import { lastMoment, partingOf, type State, stateOf } from '#engine';
import type { Receipt } from './overview';
import { timelineIn } from './remember';
import type { ViewedFight } from './viewed-fight';

export interface Comparison extends Receipt {
  readonly asPlayed: State;
  readonly byRules: State;
  /** Only once there has been a ruling. */
  readonly asRuled?: State;
  /** The first action at which the views differ in a die, a value or the state. 0 is the opening, and null is none. */
  readonly partsAt: number | null;
}

export function compareViews({ encounter, ruleset, head }: ViewedFight): Comparison {
  const asPlayed = timelineIn(encounter, 'as-played', ruleset);
  const byRules = timelineIn(encounter, 'by-rules', ruleset);
  const asRuled = encounter.rulings.length > 0 ? timelineIn(encounter, 'as-ruled', ruleset) : undefined;
  return {
    asPlayed: stateOf(lastMoment(asPlayed)),
    byRules: stateOf(lastMoment(byRules)),
    asRuled: asRuled && stateOf(lastMoment(asRuled)),
    partsAt: partingOf(asPlayed, byRules, ...(asRuled ? [asRuled] : [])),
    ...head,
  };
}
