import type { z } from 'zod';
import { type Data, isData } from '../data';
import type { Ruleset } from './ruleset';

type Place = readonly PropertyKey[];

/** The places in a value that its schema has no field for. */
export function strayParts(schema: z.ZodType, value: unknown): Place[] {
  const issues = schema.safeParse(value).error?.issues ?? [];
  return issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [],
  );
}

function without(value: unknown, [step, ...rest]: Place): unknown {
  if (Array.isArray(value)) return value.map((item: unknown, index) => (index === step ? without(item, rest) : item));
  if (!isData(value) || typeof step !== 'string') return value;
  const { [step]: part, ...others } = value;
  return rest.length === 0 ? others : { ...value, [step]: without(part, rest) };
}

const withoutAll = (value: Data, places: readonly Place[]) => places.reduce<unknown>(without, value) as Data;

/**
 * A sheet or house rules from under one version of a community's own game, as another version reads them: without the
 * parts that it lacks, and with its defaults for those that it adds. What still does not fit is left to be refused.
 */
export function fitted(ruleset: Ruleset, part: 'sheet' | 'houseRules', value: Data): Data {
  if (ruleset.definition === undefined) return value;
  const known = withoutAll(value, strayParts(ruleset[part], value));
  return ruleset[part].safeParse(known).data ?? known;
}

/** A sheet that was made by editing those `held`, less what they had and the game has since dropped. A mistyped part stays. */
export function withoutDropped(
  { definition, sheet: schema }: Ruleset,
  sheet: Data,
  held: readonly Data[] = [sheet],
): Data {
  if (definition === undefined) return sheet;
  const dropped = new Set(held.flatMap((each) => strayParts(schema, each).map((place) => place.at(-1))));
  return withoutAll(
    sheet,
    strayParts(schema, sheet).filter((place) => dropped.has(place.at(-1))),
  );
}
