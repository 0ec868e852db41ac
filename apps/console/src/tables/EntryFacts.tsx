import { Fragment } from 'react';
import { type Data, entryOf, isData } from '#engine';
import type { FieldChange } from '#tables';
import type { Schema } from '../forms/schema';
import { inWords, labelOf } from '../lib/words';
import { Becomes } from '../ui';

function factsOf(data: Data, { properties = {}, required = [] }: Schema): string[] {
  return [...new Set([...required, ...Object.keys({ ...properties, ...data })])].flatMap((name) => {
    const [value, field = {}] = [entryOf(data, name), entryOf(properties, name)];
    if (isData(value)) return factsOf(value, field);
    if (name === 'name' || value === undefined || value === field.default) return [];
    return value === true ? labelOf(name) : `${labelOf(name)} ${inWords(value)}`;
  });
}

/** What an entry does, on one line. A field that is at its default goes unsaid. */
export const entryInWords = (entry: Data, schema: Schema): string => factsOf(entry, schema).join(' · ');

export function FieldChanges({ changes }: { changes: readonly FieldChange[] }) {
  if (changes.length === 0) return null;
  return (
    <dl className="facts">
      {changes.map(({ field, before, after }) => (
        <Fragment key={field}>
          <dt>{labelOf(field.slice(field.lastIndexOf('.') + 1))}</dt>
          <dd>
            <Becomes before={inWords(before)} after={inWords(after)} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
