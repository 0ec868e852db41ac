import { entryOf, type Data, type RulesetDescription } from '#engine';
import { useState } from 'react';
import { labelOfField } from '../lib/field-labels';
import { asData, hasFields, narrowed, withEntry, type Schema } from './schema';
import { SchemaForm } from './SchemaForm';
import type { Scope } from './scope';

interface ActionFieldsProps extends Pick<Scope, 'combatants' | 'suggestions'> {
  readonly ruleset: RulesetDescription;
  /** An action, with at least its `type`. */
  readonly value: Data;
  readonly onChange: (action: Data) => void;
  /** Fields to leave out, such as `actor`, or `rolls` and `claims` when the server rolls. */
  readonly without?: readonly string[];
  /** Given these, every other optional field is folded away. */
  readonly foremost?: readonly string[];
  readonly error?: Error | null;
  readonly path?: string;
}

const SETS = ['rolls', 'claims'];
const SELDOM_USED = ['distance', 'modifiers'];
const NEVER_TYPED = ['type', 'source', 'assumptions'];

/** The fields of one action of any game. */
export function ActionFields({ ruleset, value, onChange, without = [], foremost, path, ...scope }: ActionFieldsProps) {
  const whole: Schema = ruleset.actions.find(({ type }) => type === value['type'])?.schema ?? {};
  const schema = narrowed(whole, (name) => !without.includes(name) && !NEVER_TYPED.includes(name));
  const isSeldom = (name: string) =>
    (foremost ? !foremost.includes(name) : SELDOM_USED.includes(name)) &&
    !SETS.includes(name) &&
    !schema.required?.includes(name);
  const seldom = narrowed(schema, isSeldom);
  const usual = narrowed(schema, (name) => !isSeldom(name) && !SETS.includes(name));
  const [startedWithSeldom] = useState(() =>
    Object.keys(seldom.properties ?? {}).some((name) => value[name] !== undefined),
  );
  const common = { ...scope, sheet: ruleset.sheet, value, onChange, path };
  return (
    <div className="stack">
      {hasFields(usual) && <SchemaForm {...common} schema={usual} />}
      {SETS.map((name) => {
        const set = entryOf(schema.properties, name);
        const change = (parts: Data) =>
          onChange(withEntry(value, name, Object.keys(parts).length > 0 ? parts : undefined));
        return (
          set &&
          hasFields(set) && (
            <fieldset key={name} className="group">
              <legend>{labelOfField(name)}</legend>
              <SchemaForm
                {...scope}
                schema={set}
                path={path ? `${path}.${name}` : name}
                value={asData(value[name])}
                onChange={change}
              />
            </fieldset>
          )
        );
      })}
      {hasFields(seldom) && (
        <details open={startedWithSeldom || undefined}>
          <summary>More options</summary>
          <SchemaForm {...common} schema={seldom} />
        </details>
      )}
    </div>
  );
}
