import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { type Data, type Entry, sameData } from '#engine';
import type { TablePreview, TableView } from '#tables';
import { ApiError, post, withQuery } from '../api/client';
import { useWrite } from '../api/queries';
import { SchemaForm } from '../forms/SchemaForm';
import { useFormDraft } from '../forms/use-form-draft';
import { Button, Form, Loaded } from '../ui';
import { Change, CorrectionBox } from './Change';
import { type Address, pathOf } from './queries';

interface EntryFormProps {
  readonly address: Address;
  readonly table: TableView;
  /** Absent for a new one. */
  readonly present?: Entry;
  readonly close: () => void;
}

const send = (address: Address, edits: Data, query: Record<string, boolean>, revision?: number) =>
  post(
    withQuery(`/v1${pathOf(address)}/changes`, query),
    edits,
    revision === undefined ? {} : { 'if-match': String(revision) },
  );

const tryOut = (address: Address, edits: Data) => send(address, edits, { dryRun: true }) as Promise<TablePreview>;

/** An entry is saved only once its preview has been seen, since that says which sheets it touches. */
export function EntryForm({ address, table, present, close }: EntryFormProps) {
  const entry: Data = present ?? {};
  const draft = useFormDraft(`entry.${pathOf(address)}.${present?.name ?? ''}`, { entry, correction: false });
  const edits = { set: [{ entry: draft.value.entry, was: present?.name }] };
  const check = useMutation({ mutationFn: (asked: Data) => tryOut(address, asked) });
  const save = useWrite(
    (revision: number) => send(address, edits, { correction: draft.value.correction }, revision),
    draft.dropThen(close),
  );
  const preview = sameData(check.variables, edits) && !save.error ? check.data : undefined;
  const [change] = preview?.changes ?? [];
  const isSound = preview?.failed === 0;
  const shown = useRef<HTMLElement>(null);
  // It comes below a form that may fill the dialog already.
  useEffect(() => {
    shown.current?.scrollIntoView({ block: 'start' });
  }, [preview]);
  const submit = () => {
    if (isSound) return save.mutate(preview.revision);
    save.reset();
    check.mutate(edits);
  };
  const write = { error: save.error ?? check.error, isPending: save.isPending || check.isPending };
  return (
    <Form draft={draft} write={write} onSubmit={submit} submit={isSound ? 'Save it' : 'Preview'}>
      <SchemaForm
        schema={table.schema}
        {...draft.field('entry')}
        error={change && new ApiError(400, { errors: change.errors })}
      />
      {present && <CorrectionBox {...draft.field('correction')} />}
      {change && (
        <section ref={shown} aria-label="What this changes" className="stack tight">
          <h3>What this changes</h3>
          <Change change={change} schema={table.schema} />
        </section>
      )}
    </Form>
  );
}

export function RemovalForm({ address, table, present, close }: Required<EntryFormProps>) {
  const edits = { remove: [present.name] };
  const preview = useQuery({
    queryKey: ['removal', address, present.name],
    queryFn: () => tryOut(address, edits),
    gcTime: 0,
  });
  const remove = useWrite(() => send(address, edits, {}), close);
  return (
    <Form
      write={remove}
      onSubmit={remove.mutate}
      submit="Remove it"
      disabled={!preview.data}
      also={<Button onClick={close}>Cancel</Button>}
    >
      <p>No sheet can take it up after this. Those that have it keep it, and are marked for a look.</p>
      <Loaded query={preview}>
        {({ changes: [change] }) => (
          <div className="stack tight">{change && <Change change={change} schema={table.schema} />}</div>
        )}
      </Loaded>
    </Form>
  );
}
