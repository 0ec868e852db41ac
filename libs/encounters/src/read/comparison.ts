import {
  type FightHistory,
  lastMoment,
  partingOf,
  type Ruleset,
  type State,
  stateOf,
  timelineOf,
  type View,
} from '#engine';
import type { Receipt } from './overview';

export interface Comparison extends Receipt {
  readonly asPlayed: State;
  readonly byRules: State;
  /** Only once there has been a ruling. */
  readonly asRuled?: State;
  /** The first action at which the views differ in a die, a value or the state. 0 is the opening, and null is none. */
  readonly partsAt: number | null;
}

export function compareViews(ruleset: Ruleset, history: FightHistory): Omit<Comparison, keyof Receipt> {
  const timeline = (view: View) => timelineOf(view, history, () => ruleset);
  const [asPlayed, byRules] = [timeline('as-played'), timeline('by-rules')];
  const asRuled = history.rulings.length > 0 ? timeline('as-ruled') : undefined;
  return {
    asPlayed: stateOf(lastMoment(asPlayed)),
    byRules: stateOf(lastMoment(byRules)),
    asRuled: asRuled && stateOf(lastMoment(asRuled)),
    partsAt: partingOf(asPlayed, byRules, ...(asRuled ? [asRuled] : [])),
  };
}
