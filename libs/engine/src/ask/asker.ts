import type { FightHistory } from '../history/fight-history';
import type { JudgeContext } from '../judge/judging';
import type { Ruleset } from '../rules/ruleset';
import { splitSheet } from '../rules/sheets';

/** Whether someone may see a combatant's secrets. */
export type Knows = (combatant: string) => boolean;

/** A context without the secrets that the asker may not see, so that no answer can depend on one. */
export function contextFor(ruleset: Ruleset, { sheets }: FightHistory, knows: Knows): JudgeContext {
  const seen = [...sheets].map(([id, sheet]) => [id, knows(id) ? sheet : splitSheet(ruleset, sheet).open] as const);
  return { ruleset, sheets: new Map(seen) };
}
