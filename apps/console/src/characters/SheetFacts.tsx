import { differencesBetween, isData, isEntry, type Data, type RulesetDescription } from '#engine';
import { Fragment } from 'react';
import { asData, asList, asSchema, type Schema } from '../forms/schema';
import { inWords, labelOf } from '../lib/words';
import { entryInWords } from '../tables/EntryFacts';
import { Becomes } from '../ui';

/** A list of things with parts of their own gets a line each. */
function written(value: unknown, { table, items }: Schema): string {
  const line = (item: unknown) =>
    table && isEntry(item)
      ? [item.name, entryInWords(item, asSchema(items))].filter(Boolean).join(': ')
      : inWords(item);
  return asList(value).some(isData) ? asList(value).map(line).join('\n') : inWords(value);
}

interface SheetFactsProps {
  readonly sheet: Data;
  /** Gives the parts their order, and says which are secret. */
  readonly ruleset?: RulesetDescription;
}

export function SheetFacts({ sheet, ruleset }: SheetFactsProps) {
  const secretParts = ruleset?.secretParts ?? [];
  const fields = asData(ruleset?.sheet['properties']);
  const order = Object.keys(fields);
  const withheld = secretParts.filter((name) => !(name in sheet));
  const parts = Object.entries(sheet).filter(
    ([, value]) => typeof value !== 'object' || Object.keys(value ?? {}).length > 0,
  );
  return (
    <dl className="facts">
      {parts
        .toSorted(([a], [b]) => order.indexOf(a) - order.indexOf(b))
        .map(([name, value]) => (
          <Fragment key={name}>
            <dt>
              {labelOf(name)}
              {secretParts.includes(name) && ' (secret)'}
            </dt>
            <dd className="lines">{written(value, asData(fields[name]))}</dd>
          </Fragment>
        ))}
      {withheld.map((name) => (
        <Fragment key={name}>
          <dt>{labelOf(name)}</dt>
          <dd className="muted">Secret: for the owner and staff</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function SheetChanges({ before, after }: { before: Data; after: Data }) {
  const changed = differencesBetween(before, after);
  if (changed.length === 0) return <p className="muted small">No change that you can see.</p>;
  return (
    <dl className="facts">
      {changed.map(({ path, before: was, after: is }) => (
        <Fragment key={path.join(' ')}>
          <dt>{labelOf(path.join(' '))}</dt>
          <dd>
            <Becomes before={inWords(was)} after={inWords(is)} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
