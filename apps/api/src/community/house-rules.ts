import type { HouseRules } from './community.types';

export interface HouseRulesChange {
  readonly ruleset: string;
  readonly options: HouseRules;
  readonly time: string;
}

/**
 * By ruleset, the house rules in force at a moment. A community had its house rules before it had this service, so the
 * first that it set also cover fights from before the service's first start, as a character's first sheet does.
 */
export function houseRulesAt(
  changes: readonly HouseRulesChange[],
  at: string,
  firstStart: string,
): Record<string, HouseRules> {
  const time = Date.parse(at);
  const inForce =
    time < Date.parse(firstStart) ? changes.toReversed() : changes.filter((change) => Date.parse(change.time) <= time);
  return Object.fromEntries(inForce.map(({ ruleset, options }) => [ruleset, options]));
}
