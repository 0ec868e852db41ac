import { entryOf } from '#engine';
import { use, useState } from 'react';
import { sideLabel } from '../lib/sides';
import { inWords, labelOf } from '../lib/words';
import { Checkbox, Select, TextArea, TextField, type Labelled } from '../ui';
import { asList, asText, facesIn, numberOrText, type Schema } from './schema';
import { ScopeContext, useErrorAt, type FieldProps, type Scope } from './scope';

type Option = readonly [value: unknown, label: string];

function optionsOf(schema: Schema, { combatants }: Scope): readonly Option[] | undefined {
  if (schema.enum) return schema.enum.map((value) => [value, labelOf(inWords(value))]);
  if (schema.type === 'boolean')
    return [
      [true, 'Yes'],
      [false, 'No'],
    ];
  if (!combatants) return undefined;
  if (schema.format === 'combatant') return combatants.map(({ id, name }) => [id, name]);
  if (schema.format !== 'side') return undefined;
  return [...new Set(combatants.map(({ side }) => side))].map((side) => [side, sideLabel(combatants, side)]);
}

/** A field that holds one value. Left empty, it is not sent, and so takes its default. */
export function ScalarField({ schema, label, path, required, value, onChange }: FieldProps) {
  const scope = use(ScopeContext);
  const labelled = { label, hint: schema.description, error: useErrorAt(path) };
  const usual = schema.default === undefined ? undefined : inWords(schema.default);

  if (schema.sides !== undefined) {
    return (
      <FacesField
        {...labelled}
        label={schema.varies ? label : `${label} (d${schema.sides})`}
        value={value}
        onChange={onChange}
      />
    );
  }
  if (schema.const === true || (schema.type === 'boolean' && schema.default === false && !schema.readings)) {
    return <Checkbox {...labelled} checked={value === true} onChange={(checked) => onChange(checked || undefined)} />;
  }

  const options = optionsOf(schema, scope);
  if (options) {
    // In an action, to choose the default is the same as to leave it, so it is offered once.
    const preset: unknown = scope.combatants && schema.default;
    return (
      <Select
        {...labelled}
        whole={schema.format === 'combatant' || schema.format === 'side'}
        required={required}
        blank={
          preset !== undefined
            ? undefined
            : required
              ? 'Choose…'
              : usual === undefined
                ? '—'
                : `${labelOf(usual)} (default)`
        }
        choices={options.map(([option, text]) => [asText(option), text])}
        value={asText(value ?? preset)}
        onChange={(chosen) => onChange(options.find(([option]) => asText(option) === chosen)?.[0])}
      />
    );
  }

  const typed = { ...labelled, required, placeholder: usual, value: asText(value) };
  if (schema.type === 'integer' || schema.type === 'number') {
    // A phone's number pad has no minus sign.
    const inputMode = (schema.minimum ?? -1) < 0 ? 'text' : 'decimal';
    return <TextField {...typed} inputMode={inputMode} onChange={(text) => onChange(numberOrText(text))} />;
  }
  const setText = (text: string) => onChange(text === '' ? undefined : text);
  if (schema.format === 'prose') return <TextArea {...typed} rows={2} onChange={setText} />;
  return <TextField {...typed} suggestions={entryOf(scope.suggestions, path)} onChange={setText} />;
}

const writeFaces = (value: unknown) => (Array.isArray(value) ? asList(value).map(asText).join(' ') : asText(value));

function FacesField({ value, onChange, ...labelled }: Labelled & Pick<FieldProps, 'value' | 'onChange'>) {
  // The text is kept as typed, separators and all, for as long as it still means the value.
  const [typed, setTyped] = useState('');
  const type = (text: string) => {
    setTyped(text);
    onChange(facesIn(text));
  };
  const text = writeFaces(facesIn(typed)) === writeFaces(value) ? typed : writeFaces(value);
  return <TextField {...labelled} value={text} onChange={type} />;
}
