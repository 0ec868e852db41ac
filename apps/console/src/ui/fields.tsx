import { Upload } from 'lucide-react';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { classes } from './Button';

export interface Labelled {
  readonly label: string;
  readonly hint?: string;
  readonly error?: string;
  /** Takes a whole row of a `.fields` grid. */
  readonly whole?: boolean;
}

type Controlled<Tag extends 'input' | 'select' | 'textarea'> = Labelled &
  Omit<ComponentProps<Tag>, 'onChange' | 'value'> & {
    readonly value: string;
    readonly onChange: (value: string) => void;
  };

type Wiring = { id: string; 'aria-describedby': string | undefined; 'aria-invalid': boolean };

function Field({ label, hint, error, whole, children }: Labelled & { children: (wiring: Wiring) => ReactNode }) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={classes('field', whole && 'whole')}>
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': note && `${id}-note`, 'aria-invalid': error !== undefined })}
      {note && (
        <span id={`${id}-note`} className={error ? 'field-error' : 'hint'}>
          {note}
        </span>
      )}
    </div>
  );
}

export function TextField(props: Controlled<'input'> & { suggestions?: readonly string[] }) {
  const { label, hint, error, whole, onChange, suggestions = [], ...rest } = props;
  return (
    <Field {...{ label, hint, error, whole }}>
      {(wiring) => (
        <>
          <input
            autoComplete="off"
            list={suggestions.length > 0 ? `${wiring.id}-list` : undefined}
            onChange={({ target }) => onChange(target.value)}
            {...wiring}
            {...rest}
          />
          {suggestions.length > 0 && (
            <datalist id={`${wiring.id}-list`}>
              {suggestions.map((suggestion) => (
                <option key={suggestion} value={suggestion} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Field>
  );
}

export function TextArea({ label, hint, error, onChange, ...rest }: Controlled<'textarea'>) {
  return (
    <Field {...{ label, hint, error }} whole>
      {(wiring) => <textarea rows={3} onChange={({ target }) => onChange(target.value)} {...wiring} {...rest} />}
    </Field>
  );
}

export type Choice<Value extends string = string> = readonly [value: Value, label: string];

/** `blank` is the label of the choice of nothing, if that is one. */
export function Select(props: Controlled<'select'> & { choices: readonly Choice[]; blank?: string }) {
  const { label, hint, error, whole, onChange, choices, blank, ...rest } = props;
  return (
    <Field {...{ label, hint, error, whole }}>
      {(wiring) => (
        <select onChange={({ target }) => onChange(target.value)} {...wiring} {...rest}>
          {blank !== undefined && <option value="">{blank}</option>}
          {choices.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox(props: Labelled & { checked: boolean; onChange: (checked: boolean) => void }) {
  const { label, hint, error, whole, checked, onChange } = props;
  return (
    <div className={classes('field', whole && 'whole')}>
      <label className="check">
        <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
        {label}
      </label>
      {(error ?? hint) && <span className={error ? 'field-error' : 'hint'}>{error ?? hint}</span>}
    </div>
  );
}

interface SegmentsProps<Value extends string> {
  readonly label: string;
  readonly choices: readonly Choice<Value>[];
  readonly value: string;
  readonly onChange: (value: Value) => void;
}

export function Segments<Value extends string>({ label, choices, value, onChange }: SegmentsProps<Value>) {
  return (
    <div className="segments" role="group" aria-label={label}>
      {choices.map(([choice, text]) => (
        <button key={choice} type="button" aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {text}
        </button>
      ))}
    </div>
  );
}

export function FileDrop(props: Labelled & { accept?: string; multiple?: boolean; onFiles: (files: File[]) => void }) {
  const { label, hint, accept, multiple, onFiles } = props;
  const take = (input: HTMLInputElement) => {
    onFiles([...(input.files ?? [])]);
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = '';
  };
  return (
    <label className="drop-zone">
      <Upload />
      <strong>{label}</strong>
      <span className="hint">{hint}</span>
      <input type="file" accept={accept} multiple={multiple} onChange={({ target }) => take(target)} />
    </label>
  );
}
