import type { FightHistory } from '../history/fight-history';
import type { JudgeContext } from '../judge/judging';
import type { Ruleset } from '../rules/ruleset';
import { splitSheet } from '../rules/sheets';

/** Whether someone may see a combatant's secrets. */
export type Knows = (combatant: string) => boolean;

/** As much of a history as it takes to ask what may happen next. */
export interface Standpoint extends Pick<FightHistory, 'setup' | 'fight' | 'sheets' | 'suspendedFrom'> {
  readonly steps: { readonly length: number };
}

/** Plain data, which later actions leave as it is. */
export function standpointOf({ setup, fight, sheets, suspendedFrom, steps }: FightHistory): Standpoint {
  return { setup, fight, sheets: new Map(sheets), suspendedFrom, steps: { length: steps.length } };
}

/** A context without the secrets that the asker may not see, so that no answer can depend on one. */
export function contextFor(ruleset: Ruleset, { sheets }: Standpoint, knows: Knows): JudgeContext {
  const seen = [...sheets].map(([id, sheet]) => [id, knows(id) ? sheet : splitSheet(ruleset, sheet).open] as const);
  return { ruleset, sheets: new Map(seen) };
}
