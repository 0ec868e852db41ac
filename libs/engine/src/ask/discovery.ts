import { type Counts, type Data, isData } from '../data';
import { actionSchemaOf } from '../input/action';
import { jsonSchemaOf } from '../input/parse';
import { actionRulesOf } from '../rules/common-actions';
import { CORE_RULES, ruleId } from '../rules/core-rules';
import type { RuleText, Ruleset } from '../rules/ruleset';
import { tablePartsOf, type TableRule } from '../tables/table';

export interface TableDescription {
  readonly id: string;
  readonly summary: string;
  /** The parts of a sheet that may name its entries. */
  readonly parts: readonly string[];
  /** The fields of an entry that a sheet may set for itself. */
  readonly own: readonly string[];
  readonly schema: Data;
}

export interface ActionDescription {
  readonly type: string;
  readonly summary: string;
  /** Only a GM may ever send it. Others may still have a field that is the GM's alone. */
  readonly gmOnly: boolean;
  readonly rolls: Counts;
  /** The rule behind each value. */
  readonly values: Readonly<Record<string, string>>;
  readonly schema: Data;
}

/** All that a form or a bot needs to play a game that it has never heard of. The schemas are JSON Schema. */
export interface RulesetDescription extends Pick<
  Ruleset,
  'id' | 'version' | 'name' | 'summary' | 'credit' | 'exampleSheet'
> {
  /** With everything spelled out. A part that may name entries instead has their `table`, and the whole its `ruleset`. */
  readonly sheet: Data;
  readonly tables: readonly TableDescription[];
  readonly secretParts: readonly string[];
  /** Completes "A GM must …". Null where players can fight by themselves. */
  readonly needsGm: string | null;
  /** Lost hit points go with a character into later fights. */
  readonly harmLasts: boolean;
  /** One with a list of `readings` settles an unclear rule; the others are the game's own numbers. */
  readonly houseRules: Data;
  readonly actions: readonly ActionDescription[];
  readonly rules: readonly { readonly id: string; readonly says: string }[];
}

export function describeRuleset(ruleset: Ruleset): RulesetDescription {
  const { id, version, name, summary, credit, exampleSheet, secretParts = [] } = ruleset;
  const rules = Object.entries<RuleText>({ ...ruleset.rules, ...CORE_RULES });
  const actions = Object.entries(actionRulesOf(ruleset)).map(([type, rule]) => ({
    type,
    summary: rule.summary,
    gmOnly: typeof rule.gmOnly === 'string',
    rolls: rule.rolls ?? {},
    values: Object.fromEntries(
      Object.entries(rule.values ?? {}).map(([value, of]) => [value, ruleId(ruleset, of.rule)]),
    ),
    schema: jsonSchemaOf(actionSchemaOf(type, rule)),
  }));
  return {
    ...{ id, version, name, summary, credit, exampleSheet, secretParts, actions },
    needsGm: ruleset.needsGm ?? null,
    harmLasts: !ruleset.career?.healsAtOnce,
    sheet: sheetSchemaOf(ruleset),
    tables: Object.entries(ruleset.tables ?? {}).map(([table, rule]) => describeTable(table, rule)),
    houseRules: jsonSchemaOf(ruleset.houseRules),
    rules: rules.map(([rule, { says }]) => ({ id: ruleId(ruleset, rule), says })),
  };
}

export function describeTable(id: string, { summary, entry, parts = [id], own = [] }: TableRule): TableDescription {
  return { id, summary, parts, own, schema: jsonSchemaOf(entry) };
}

function sheetSchemaOf(ruleset: Ruleset): Data {
  const schema = jsonSchemaOf(ruleset.sheet);
  const { properties } = schema;
  if (!ruleset.tables || !isData(properties)) return schema;
  const marked = tablePartsOf(ruleset).map(
    ({ part, table }) => [part, { ...(properties[part] as Data), table }] as const,
  );
  return { ...schema, ruleset: ruleset.id, properties: { ...properties, ...Object.fromEntries(marked) } };
}
