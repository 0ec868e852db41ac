import { useState, type ReactNode } from 'react';
import { useWrite } from '../api/queries';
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
  /** Shown beside the submit button. */
  readonly also?: ReactNode;
  readonly children?: ReactNode;
}

/** What was typed stays when a write is refused. */
export function Form({ write, onSubmit, submit, disabled, also, children }: FormProps) {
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
      <ErrorNotice error={write.error} />
      <div className="row">
        <Button type="submit" variant="primary" busy={write.isPending} disabled={disabled}>
          {submit}
        </Button>
        {also}
      </div>
    </form>
  );
}

interface ConfirmProps extends Look {
  readonly label: string;
  readonly title?: string;
  /** The label of the reason to ask for, if one is needed. */
  readonly reason?: string;
  readonly send: (reason: string) => Promise<unknown>;
  /** What will follow from it. */
  readonly children: ReactNode;
}

/** A button that says what it is about to do, and asks first. */
export function ConfirmButton({ reason, send, children, ...button }: ConfirmProps) {
  return (
    <DialogButton {...button}>
      {(close) => <Confirmation {...{ label: button.label, reason, send, close }}>{children}</Confirmation>}
    </DialogButton>
  );
}

function Confirmation({ label, reason, send, close, children }: ConfirmProps & { close: () => void }) {
  const [text, setText] = useState('');
  const write = useWrite(() => send(text), close);
  return (
    <Form write={write} onSubmit={write.mutate} submit={label} also={<Button onClick={close}>Cancel</Button>}>
      <p>{children}</p>
      {reason && <TextArea label={reason} required value={text} onChange={setText} />}
    </Form>
  );
}
