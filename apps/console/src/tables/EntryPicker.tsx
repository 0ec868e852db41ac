import { Plus, X } from 'lucide-react';
import type { ComponentType } from 'react';
import {
  type Data,
  entryNameIn,
  entryOf,
  isEntry,
  isReference,
  listingOf,
  ownFieldsIn,
  type Reference,
  sameData,
} from '#engine';
import type { TableView } from '#tables';
import { useMe } from '../api/session';
import { asSchema, blankOf, type Schema, withEntry } from '../forms/schema';
import { type FieldProps, useErrorAt } from '../forms/scope';
import { labelOf, singular } from '../lib/words';
import { Badge, Button, Select } from '../ui';
import { entryInWords } from './EntryFacts';
import { useTables } from './queries';

/** For a sheet's schema: the table of each part, if the community has put anything in it. */
export function useTablesOf({ ruleset }: Schema): (part: Schema) => TableView | undefined {
  const tables = useTables(useMe() ? ruleset : undefined).data?.tables;
  return (part) => tables?.find(({ id, entries }) => id === part.table && entries.length > 0);
}

interface PickerProps extends FieldProps {
  readonly table: TableView;
  /** Draws whatever is typed rather than picked. */
  readonly Field: ComponentType<FieldProps>;
}

const listingIn = ({ id, entries }: TableView, name: string) => listingOf({ [id]: entries }, id, name);

const naming = (entry: string, own: Data): Reference => (Object.keys(own).length === 0 ? entry : { ...own, entry });

/** A list or a single field of a sheet, whose things are each picked from a table or spelled out. */
export function EntryPicker({ schema, label, path, value, onChange, table, Field }: PickerProps) {
  const isList = schema.type === 'array';
  const itemSchema = isList ? asSchema(schema.items) : schema;
  const items: unknown[] = [value ?? []].flat();
  const change = (changed: readonly unknown[]) => onChange(isList ? changed : changed[0]);
  const error = useErrorAt(path);

  const held = items.map((item) =>
    listingIn(table, isReference(item) ? entryNameIn(item) : isEntry(item) ? item.name : ''),
  );
  const free = table.entries.filter((listing) => !listing.removed && !held.includes(listing));
  return (
    <fieldset className="group whole stack tight">
      <legend>{label}</legend>
      {isList && error && <p className="field-error">{error}</p>}
      {items.map((item, index) => {
        const listing = held[index];
        const field = {
          schema: itemSchema,
          label: isList ? `${singular(label)} ${index + 1}` : `${label}, spelled out`,
          path: isList ? `${path}[${index}]` : path,
          required: false,
          value: item,
          onChange: (changed: unknown) =>
            change(changed === undefined ? items.toSpliced(index, 1) : items.with(index, changed)),
        };
        if (isReference(item)) return <Named key={index} {...field} {...{ table, Field }} reference={item} />;
        const own = Object.entries(isEntry(item) ? item : {}).filter(
          ([name, part]) => table.own.includes(name) && !sameData(part, listing?.entry[name]),
        );
        return (
          <div key={index} className="stack tight">
            <Field {...field} />
            {listing && !listing.removed && (
              <div className="row">
                <Button compact onClick={() => field.onChange(naming(listing.entry.name, Object.fromEntries(own)))}>
                  Use the table's {listing.entry.name}
                </Button>
              </div>
            )}
          </div>
        );
      })}
      {items.length < (isList ? (schema.maxItems ?? Infinity) : 1) && (
        <div className="row bottom">
          <div className="grow">
            <Select
              label={`Pick from the table of ${table.id}`}
              blank={free.length > 0 ? 'Choose…' : 'None is left'}
              choices={free.map(({ entry }) => [entry.name, entry.name])}
              value=""
              onChange={(name) => change([...items, name])}
            />
          </div>
          <Button
            icon={Plus}
            aria-label={`Spell out one of ${label}`}
            onClick={() => change([...items, blankOf(itemSchema)])}
          >
            Spell out one
          </Button>
        </div>
      )}
    </fieldset>
  );
}

function Named({ reference, table, path, onChange, Field }: PickerProps & { reference: Reference }) {
  const { entry = { name: entryNameIn(reference) }, removed } = listingIn(table, entryNameIn(reference)) ?? {};
  const schema: Schema = table.schema;
  const own = ownFieldsIn(reference);
  const error = useErrorAt(path);
  return (
    <div role="group" aria-label={entry.name} className="stack tight">
      <div className="row">
        <div className="grow">
          <strong>{entry.name}</strong> {removed && <Badge tone="warn">Removed from the table</Badge>}
          <p className="muted small">{entryInWords(entry, schema)}</p>
          {error && <p className="field-error">{error}</p>}
        </div>
        <Button
          compact
          variant="quiet"
          icon={X}
          aria-label={`Remove ${entry.name}`}
          onClick={() => onChange(undefined)}
        />
      </div>
      {table.own.length > 0 && (
        <div className="fields">
          {table.own.map((name) => (
            <Field
              key={name}
              schema={{ ...entryOf(schema.properties, name), default: entryOf<unknown>(entry, name) }}
              label={labelOf(name)}
              path={`${path}.${name}`}
              required={false}
              value={entryOf(own, name)}
              onChange={(part) => onChange(naming(entry.name, withEntry(own, name, part)))}
            />
          ))}
        </div>
      )}
    </div>
  );
}
