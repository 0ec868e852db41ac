import { type ReactNode } from 'react';
import { useWrite } from '../api/queries';
import { useFormDraft } from '../forms/use-form-draft';
import type { FieldLabels } from '../lib/field-labels';
import { Button, type Look } from './Button';
import { DialogButton } from './Dialog';
import { TextArea } from './fields';
import { ErrorNotice } from './states';

interface FormProps {
  /** What `useWrite` gives. */
  readonly write: { readonly error: Error | null; readonly isPending: boolean };
  readonly onSubmit: () => void;
  readonly submit: string;
  readonly disabled?: boolean;
  /** What `useFormDraft` gives. Once it is begun, there is a button to discard it. */
  readonly draft?: { readonly isBegun: boolean; readonly drop: () => void };
  /** For errors: the fields that this form does not label by their name in the API. */
  readonly labels?: FieldLabels;
  /** Shown beside the submit button. */
  readonly also?: ReactNode;
  readonly children?: ReactNode;
}

/** What was typed stays when a write is refused. */
export function Form({ write, onSubmit, submit, disabled, draft, labels = {}, also, children }: FormProps) {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onSubmit();
      }}
    >
      {children}
      <ErrorNotice error={write.error} labels={labels} />
      <div className="row">
        <Button type="submit" variant="primary" busy={write.isPending} disabled={disabled}>
          {submit}
        </Button>
        {also}
        {draft?.isBegun && (
          <Button variant="quiet" disabled={write.isPending} onClick={() => draft.drop()}>
            Discard
          </Button>
        )}
      </div>
    </form>
  );
}

interface ConfirmProps extends Look {
  readonly label: string;
  readonly title?: string;
  /** The label of the reason to ask for, if one is needed. */
  readonly reason?: string;
  /** Which row it is of, in a list: each keeps its own half-written reason. */
  readonly row?: string;
  readonly send: (reason: string) => Promise<unknown>;
  /** What will follow from it. */
  readonly children: ReactNode;
}

/** A button that says what it is about to do, and asks first. */
export function ConfirmButton({ reason, row, send, children, ...button }: ConfirmProps) {
  return (
    <DialogButton {...button}>
      {(close) => <Confirmation {...{ label: button.label, row, reason, send, close }}>{children}</Confirmation>}
    </DialogButton>
  );
}

function Confirmation({ label, row = '', reason, send, close, children }: ConfirmProps & { close: () => void }) {
  const draft = useFormDraft(`reason.${location.pathname}.${label}.${row}`, { text: '' });
  const finish = draft.dropThen<unknown>(close);
  const write = useWrite(() => send(draft.value.text), finish);
  return (
    <Form
      write={write}
      labels={reason ? { reason } : {}}
      onSubmit={write.mutate}
      submit={label}
      also={<Button onClick={finish}>Cancel</Button>}
    >
      <p>{children}</p>
      {reason && <TextArea label={reason} required {...draft.field('text')} />}
    </Form>
  );
}
