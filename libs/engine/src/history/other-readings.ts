import { entryOf, isData, type Data } from '../data';
import type { Fight } from '../fight/fight';
import { tellOutcome } from '../fight/narration';
import { outcomeOf, sameOutcome } from '../fight/state';
import { jsonSchemaOf } from '../input/parse';
import type { Ruleset } from '../rules/ruleset';
import type { FightHistory } from './fight-history';
import { retrialByRules } from './retrial';

/** A house rule on which the result hangs. */
export interface OtherReading {
  readonly option: string;
  readonly pinned: unknown;
  readonly instead: unknown;
  readonly winner: string | null;
  readonly message: string;
}

/** The end of the fight by the rules, and each reading of an unclear rule that would give it another winner. */
export function byRulesWithReadings(
  ruleset: Ruleset,
  history: FightHistory,
): { fight: Fight; readings: OtherReading[] } {
  const pinned = history.setup.options;
  const retrial = retrialByRules(ruleset, history, { quiet: true });
  const endUnder = (options: Data) => retrial.end(retrial.open({ ...history.setup, options }), history.steps);
  // A house rule that no rule looked at cannot matter, and most are never looked at.
  const consulted = new Set<string>();
  const fight = endUnder(watched(pinned, consulted));
  const outcome = outcomeOf(fight);

  const readings = [...consulted].flatMap((option) =>
    readingsOf(ruleset, option).flatMap((instead) => {
      if (instead === pinned[option]) return [];
      const other = outcomeOf(endUnder({ ...pinned, [option]: instead }));
      if (sameOutcome(other, outcome)) return [];
      const under = `With the house rule ${option} set to ${String(instead)} instead of ${String(pinned[option])}`;
      const message = `${under}, the fight by the rules would be ${tellOutcome(fight, other)}, not ${tellOutcome(fight, outcome)}.`;
      return [{ option, pinned: pinned[option], instead, winner: other.winner, message }];
    }),
  );
  return { fight, readings };
}

function readingsOf({ houseRules }: Ruleset, option: string): readonly unknown[] {
  const { properties } = jsonSchemaOf(houseRules);
  const described = isData(properties) ? entryOf(properties, option) : undefined;
  return isData(described) && Array.isArray(described.readings) ? described.readings : [];
}

function watched(options: Data, consulted: Set<string>): Data {
  const watching = {};
  for (const [name, value] of Object.entries(options)) {
    const get = () => {
      consulted.add(name);
      return value;
    };
    Object.defineProperty(watching, name, { get, enumerable: true });
  }
  return watching;
}
