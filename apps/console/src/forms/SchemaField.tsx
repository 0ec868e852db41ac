import { entryOf, sameData, type Data } from '#engine';
import { Plus, X } from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import { labelOfField } from '../lib/field-labels';
import { inWords, labelOf, singular } from '../lib/words';
import { EntryPicker, useTablesOf } from '../tables/EntryPicker';
import { Button, classes, Select } from '../ui';
import { ScalarField } from './ScalarField';
import {
  asData,
  asList,
  asSchema,
  asText,
  blankOf,
  fits,
  isCompound,
  variantsOf,
  withEntry,
  type Schema,
} from './schema';
import { pathTo, ScopeContext, useErrorAt, type FieldProps } from './scope';

/** Any part of a schema. The compound kinds are in one file because each holds the others. */
export function SchemaField(props: FieldProps) {
  const { sheet } = use(ScopeContext);
  const schema = props.schema.format === 'sheet' && sheet ? sheet : props.schema;
  const { path, value, onChange } = props;
  if (schema.sides === undefined && variantsOf(schema).length > 0) return <VariantField {...props} />;
  if (!isCompound(schema)) return <ScalarField {...props} />;
  return (
    <Group {...props}>
      {schema.prefixItems ? (
        <TupleFields {...props} />
      ) : schema.type === 'array' ? (
        <ListFields {...props} />
      ) : schema.properties ? (
        <ObjectFields {...{ schema, path, onChange }} value={asData(value)} />
      ) : (
        <RecordFields {...props} />
      )}
    </Group>
  );
}

function Group({ schema, label, path, required, onChange, children }: FieldProps & { children: ReactNode }) {
  const error = useErrorAt(path);
  return (
    <fieldset className="group whole stack tight">
      <legend className="row">
        {label}
        {!required && (
          <Button compact variant="quiet" icon={X} aria-label={`Remove ${label}`} onClick={() => onChange(undefined)} />
        )}
      </legend>
      {schema.description && <p className="hint">{schema.description}</p>}
      {error && <p className="field-error">{error}</p>}
      {children}
    </fieldset>
  );
}

interface ObjectProps extends Pick<FieldProps, 'schema' | 'path'> {
  readonly value: Data;
  readonly onChange: (value: Data) => void;
  readonly roomy?: boolean;
}

/** What is required comes first, and single values before groups. An optional list or group takes no room until it is added. */
export function ObjectFields({ schema, path, value, onChange, roomy }: ObjectProps) {
  const tableOf = useTablesOf(schema);
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]): FieldProps => ({
    schema: field,
    label: labelOfField(name),
    path: pathTo(path, name),
    required: schema.required?.includes(name) ?? false,
    value: entryOf(value, name),
    onChange: (part) => onChange(withEntry(value, name, part)),
  }));
  const isFixed = (field: FieldProps) => field.required && field.schema.const !== undefined;
  const singles = fields.filter((field) => !isCompound(field.schema) && !isFixed(field));
  const compounds = fields.filter((field) => isCompound(field.schema));
  const absent = compounds.filter(
    (field) =>
      !field.required &&
      !tableOf(field.schema) &&
      field.value === undefined &&
      isCompound(variantsOf(field.schema)[0] ?? field.schema),
  );
  const shown = [...singles, ...compounds.filter((field) => !absent.includes(field))].toSorted(
    (a, b) => Number(b.required) - Number(a.required),
  );
  const add = (field: FieldProps) =>
    field.onChange(field.schema.items ? [blankOf(asSchema(field.schema.items))] : blankOf(field.schema));
  return (
    <div className={classes('fields', roomy && 'roomy')}>
      {shown.map((field) => {
        const table = tableOf(field.schema);
        return table ? (
          <EntryPicker key={field.path} {...field} table={table} Field={SchemaField} />
        ) : (
          <SchemaField key={field.path} {...field} />
        );
      })}
      {absent.length > 0 && (
        <div className="row whole">
          {absent.map((field) => (
            <Button key={field.path} compact icon={Plus} aria-label={`Add ${field.label}`} onClick={() => add(field)}>
              {field.label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function TupleFields({ schema: { prefixItems = [], format }, path, value, onChange }: FieldProps) {
  const parts = prefixItems.map((_, index) => asList(value)[index]);
  return (
    <div className="fields">
      {prefixItems.map((item, index) => (
        <SchemaField
          key={index}
          schema={item}
          label={format === 'point' ? 'XY'.charAt(index) : `Part ${index + 1}`}
          path={`${path}[${index}]`}
          required
          value={parts[index]}
          onChange={(part) => onChange(parts.with(index, part))}
        />
      ))}
    </div>
  );
}

function Removable({ label, onRemove, children }: { label: string; onRemove: () => void; children: ReactNode }) {
  return (
    <div className="row bottom">
      <div className="grow fields">{children}</div>
      <Button variant="quiet" icon={X} aria-label={`Remove ${label}`} onClick={onRemove} />
    </div>
  );
}

function ListFields({ schema, label, path, value, onChange }: FieldProps) {
  const entries = asList(value);
  const item = asSchema(schema.items);
  return (
    <>
      {entries.map((entry, index) => {
        const place = {
          schema: item,
          label: `${singular(label)} ${index + 1}`,
          path: `${path}[${index}]`,
          value: entry,
        };
        const remove = () => onChange(entries.toSpliced(index, 1));
        const change = (changed: unknown) => onChange(entries.with(index, changed));
        // A group has its own button to remove it.
        return isCompound(item) ? (
          <SchemaField
            key={index}
            {...place}
            required={false}
            onChange={(changed) => (changed === undefined ? remove() : change(changed))}
          />
        ) : (
          <Removable key={index} label={place.label} onRemove={remove}>
            <SchemaField {...place} required onChange={change} />
          </Removable>
        );
      })}
      <div className="row">
        <Button
          compact
          icon={Plus}
          disabled={entries.length === schema.maxItems}
          onClick={() => onChange([...entries, blankOf(item)])}
        >
          Add to {label.toLowerCase()}
        </Button>
      </div>
    </>
  );
}

type Row = readonly [name: string, value: unknown];

const recordOf = (rows: readonly Row[]) =>
  Object.fromEntries(rows.filter(([name, part]) => name !== '' && part !== undefined));

/** Values under names of the player's choosing, such as skills. */
function RecordFields({ schema, label, path, value, onChange }: FieldProps) {
  // An object cannot hold a row that has no name yet, or the same name as another while it is being typed.
  const [typed, setTyped] = useState<readonly Row[]>([['', undefined]]);
  const rows = sameData(recordOf(typed), asData(value)) ? typed : Object.entries(asData(value));
  const change = (changed: readonly Row[]) => {
    setTyped(changed);
    onChange(recordOf(changed));
  };
  const item = asSchema(schema.additionalProperties);
  return (
    <>
      {rows.map(([name, part], index) => (
        <Removable key={index} label={name || 'this row'} onRemove={() => change(rows.toSpliced(index, 1))}>
          <ScalarField
            schema={schema.propertyNames ?? {}}
            label="Name"
            path={`${path}.*`}
            required={part !== undefined}
            value={name}
            onChange={(renamed) => change(rows.with(index, [asText(renamed), part]))}
          />
          <SchemaField
            schema={item}
            label={name ? labelOf(name) : 'Value'}
            path={pathTo(path, name)}
            required={name !== ''}
            value={part}
            onChange={(changed) => change(rows.with(index, [name, changed]))}
          />
        </Removable>
      ))}
      <div className="row">
        <Button compact icon={Plus} onClick={() => change([...rows, ['', blankOf(item)]])}>
          Add to {label.toLowerCase()}
        </Button>
      </div>
    </>
  );
}

function nameOfVariant(variant: Schema): string {
  const tag = [variant, ...Object.values(variant.properties ?? {})].find((part) => part.const !== undefined);
  if (tag) return labelOf(inWords(tag.const));
  if (variant.enum) return 'From a list';
  if (isCompound(variant)) return variant.properties ? 'In detail' : 'Itemised';
  return variant.type === 'string' ? 'In words' : variant.type === 'boolean' ? 'Yes or no' : 'A number';
}

/** A value that can be given in several ways, such as a total or its parts. */
function VariantField(props: FieldProps) {
  const { schema, label, value, onChange } = props;
  const variants = variantsOf(schema);
  const [picked, pick] = useState(0);
  const fitting = variants.findIndex((variant) => fits(variant, value));
  const index = fitting === -1 || fits(variants[picked] ?? {}, value) ? picked : fitting;
  const variant = { description: schema.description, default: schema.default, ...variants[index] };
  if (variants.length === 1) return <SchemaField {...props} schema={variant} />;
  const choose = (chosen: string) => {
    pick(Number(chosen));
    onChange(blankOf(variants[Number(chosen)] ?? {}));
  };
  return (
    <div className="fields whole">
      <Select
        label={`${label}, given as`}
        choices={variants.map((one, place) => [String(place), nameOfVariant(one)])}
        value={String(index)}
        onChange={choose}
      />
      {variant.const === undefined && <SchemaField {...props} schema={variant} />}
    </div>
  );
}
