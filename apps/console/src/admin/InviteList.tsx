import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState } from 'react';
import type { InvitationList } from '#community';
import { post, withQuery } from '../api/client';
import { useWrite } from '../api/queries';
import { EncodingSelect } from '../forms/EncodingSelect';
import { useFormDraft } from '../forms/use-form-draft';
import { saveAs } from '../lib/save-as';
import { counted, labelOf } from '../lib/words';
import { Button, CopyButton, FileDrop, Form, Notice, Table, TextArea } from '../ui';

interface Source {
  readonly file: File;
  readonly encoding?: string;
}

const send = ({ file, encoding }: Source, dryRun?: true) =>
  post(withQuery('/v1/invitations', { dryRun, encoding }), file, { accept: 'application/json' });

const download = ({ csv }: InvitationList) => saveAs('invitations.csv', new Blob([csv], { type: 'text/csv' }));

/** The list is shown as it was read before anyone is invited, since a wrong one takes long to undo. */
export function InviteList() {
  const draft = useFormDraft('invitation-list', { names: '' });
  const [source, setSource] = useState<Source>();
  const check = useMutation({ mutationFn: (chosen: Source) => send(chosen, true) });
  // Saved unasked, or closing the dialog would lose every link.
  const invite = useWrite((chosen: Source) => send(chosen), draft.dropThen(download));
  const choose = (chosen: Source) => {
    setSource(chosen);
    check.mutate(chosen);
  };

  if (invite.data) return <Links list={invite.data} />;
  if (source && check.data) {
    const { rows, warnings } = check.data;
    const count = rows.filter(({ skipped }) => skipped === null).length;
    return (
      <Form
        write={invite}
        onSubmit={() => invite.mutate(source)}
        submit={`Invite ${counted(count, 'person', 'people')}`}
        disabled={count === 0}
        also={<Button onClick={check.reset}>Change the list</Button>}
      >
        {warnings.map((warning) => (
          <Notice key={warning} tone="warn">
            {warning}
          </Notice>
        ))}
        {(warnings.length > 0 || source.encoding) && (
          <EncodingSelect value={source.encoding ?? ''} onChange={(encoding) => choose({ ...source, encoding })} />
        )}
        <Rows list={check.data} />
      </Form>
    );
  }
  return (
    <Form
      draft={draft}
      write={check}
      onSubmit={() => choose({ file: new File([draft.value.names], 'names.txt') })}
      submit="Check the list"
    >
      <TextArea label="Names" hint="One on each line, up to 500." required rows={8} {...draft.field('names')} />
      <FileDrop
        label="Or choose a CSV file"
        hint="With a column headed name, and perhaps one headed role."
        accept=".csv,.tsv,.txt"
        onFiles={([file]) => file && choose({ file })}
      />
    </Form>
  );
}

function Links({ list }: { list: InvitationList }) {
  return (
    <>
      <Notice tone="warn">
        The links were saved as invitations.csv, and are shown only this once. Send each person their own, in private.
        Each works once, for a week.
      </Notice>
      <div className="row">
        <Button icon={Download} onClick={() => download(list)}>
          Download them again
        </Button>
      </div>
      <Rows list={list} />
    </>
  );
}

function Rows({ list }: { list: InvitationList }) {
  return (
    <Table label="The list">
      <thead>
        <tr>
          <th>Name</th>
          <th>Role</th>
          <th>Invitation</th>
        </tr>
      </thead>
      <tbody>
        {list.rows.map(({ row, name, role, skipped, link }) => (
          <tr key={row}>
            <td>{name}</td>
            <td>{labelOf(role)}</td>
            <td>
              {link ? (
                <CopyButton compact text={link}>
                  Copy
                </CopyButton>
              ) : (
                (skipped ?? 'To be made')
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
