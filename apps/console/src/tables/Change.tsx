import { Fragment } from 'react';
import { Link } from 'react-router';
import type { PreviewedChange } from '#tables';
import type { Schema } from '../forms/schema';
import { counted } from '../lib/words';
import { Badge, Checkbox } from '../ui';
import { entryInWords, FieldChanges } from './EntryFacts';

const LOOKS = {
  add: ['New', 'good'],
  change: ['Changed', 'accent'],
  remove: ['Removed', 'warn'],
  unchanged: ['Unchanged', 'neutral'],
  error: ['Error', 'bad'],
} as const;

type Shown = Pick<PreviewedChange, 'action' | 'name' | 'before' | 'after' | 'differences'> & Partial<PreviewedChange>;

/** One entry before and after, in a preview or in the history. */
export function Change({ change, schema }: { change: Shown; schema: Schema }) {
  const { action, name, row, before, after, differences, errors = [] } = change;
  const [label, tone] = LOOKS[action];
  const whole = action === 'add' ? after : action === 'remove' ? before : null;
  return (
    <>
      <div className="row">
        <strong>{name}</strong>
        <Badge tone={tone}>{label}</Badge>
        {row && <span className="muted small">Row {row}</span>}
      </div>
      {whole && <p className="muted small">{entryInWords(whole, schema)}</p>}
      <FieldChanges changes={differences} />
      {errors.map(({ field, message }, index) => (
        <p key={index} className="field-error">
          {field && `${field}: `}
          {message}
        </p>
      ))}
      <Touched {...change} />
    </>
  );
}

function Touched({ action, sheets = [], sheetCount = 0 }: Shown) {
  if (sheetCount === 0) return null;
  return (
    <p className="small">
      {action === 'remove' ? 'Stays as it is on' : 'Touches'} {counted(sheetCount, 'sheet')}:{' '}
      {sheets.map(({ id, name }, index) => (
        <Fragment key={id}>
          {index > 0 && ', '}
          <Link to={`/characters/${id}`} target="_blank">
            {name}
          </Link>
        </Fragment>
      ))}
      {sheetCount > sheets.length && ` and ${sheetCount - sheets.length} more`}
    </p>
  );
}

export function CorrectionBox({ value, onChange }: { value: boolean; onChange: (value: boolean) => void }) {
  return (
    <Checkbox
      label="This corrects a mistake"
      hint="Past fights that are entered from now on then take the new values too. Fights that are already stored never change."
      checked={value}
      onChange={onChange}
    />
  );
}
