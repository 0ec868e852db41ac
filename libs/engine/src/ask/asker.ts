import type { Chronicle } from '../history/chronicle';
import type { Bench } from '../judge/stance';
import type { Ruleset } from '../rules/ruleset';
import { splitSheet } from '../rules/sheets';

/** Whether someone may see a combatant's secrets. */
export type Knows = (combatant: string) => boolean;

/** A bench without the secrets that the asker may not see, so that no answer can depend on one. */
export function benchFor(ruleset: Ruleset, { sheets }: Chronicle, knows: Knows): Bench {
  const seen = [...sheets].map(([id, sheet]) => [id, knows(id) ? sheet : splitSheet(ruleset, sheet).open] as const);
  return { ruleset, sheets: new Map(seen) };
}
