import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useParams } from 'react-router';
import type { PreviewedChange, TablePreview } from '#tables';
import { post, withQuery } from '../api/client';
import { useWrite } from '../api/queries';
import { useRulesetName } from '../api/rulesets';
import { EncodingSelect } from '../forms/EncodingSelect';
import type { Schema } from '../forms/schema';
import { counted, labelOf } from '../lib/words';
import { Button, Card, Checkbox, ErrorNotice, Figures, FileDrop, Form, LinkButton, Loading, Notice, Page } from '../ui';
import { Change, CorrectionBox } from './Change';
import { pathOf, useTables } from './queries';

const FIRST_SHOWN = 200;
/** What needs a look comes first, since a long table is cut short. */
const URGENCY = ['error', 'remove', 'change', 'add', 'unchanged'];

interface Upload {
  readonly file: File;
  readonly encoding: string;
  readonly removeMissing: boolean;
}

export default function TableImportPage() {
  const { ruleset = '', table = '' } = useParams();
  const path = pathOf({ ruleset, table });
  const schema: Schema = useTables(ruleset).data?.tables.find(({ id }) => id === table)?.schema ?? {};
  const [how, setHow] = useState({ encoding: '', removeMissing: false });
  const [correction, setCorrection] = useState(false);
  const check = useMutation({
    mutationFn: ({ file, ...query }: Upload) =>
      post(withQuery(`/v1${path}/import`, { ...query, dryRun: true }), file) as Promise<TablePreview>,
  });
  const store = useWrite(({ file, revision, ...query }: Upload & { revision: number }) =>
    post(withQuery(`/v1${path}/import`, { ...query, correction }), file, {
      'if-match': String(revision),
    }),
  );
  const tryOut = (file: File | undefined, changed: Partial<typeof how> = {}) => {
    setHow({ ...how, ...changed });
    store.reset();
    if (file) check.mutate({ file, ...how, ...changed });
  };
  const { data: preview, variables: upload } = check;
  const required = (schema.required ?? []).map(labelOf).join(', ');
  return (
    <Page
      title={`Import ${labelOf(table).toLowerCase()}`}
      back={{ to: path, label: 'Tables' }}
      lead={`For ${useRulesetName()(ruleset)}, from a spreadsheet saved as CSV. Nothing is stored until you have seen what it would do.`}
    >
      <Card>
        <p>
          One entry a row. A new one needs these columns: {required}. The table's download has every column, even while
          it is empty. To rename an entry, add a column <code>Former name</code>.
        </p>
        <div className="fields roomy">
          <EncodingSelect value={how.encoding} onChange={(encoding) => tryOut(upload?.file, { encoding })} />
          <Checkbox
            label="Remove entries that the file lacks"
            checked={how.removeMissing}
            onChange={(removeMissing) => tryOut(upload?.file, { removeMissing })}
          />
        </div>
        <FileDrop
          label="Choose a CSV file, or drop it here"
          hint={upload?.file.name}
          onFiles={([file]) => tryOut(file)}
        />
        <ErrorNotice error={check.error} />
        {check.isPending && <Loading />}
      </Card>
      {preview && upload && (
        <Card title={store.data ? 'Imported' : 'What it would do'}>
          <Summary preview={preview} />
          {store.data ? (
            <div className="row">
              <LinkButton variant="primary" to={path}>
                See the table
              </LinkButton>
            </div>
          ) : (
            <Form
              write={store}
              onSubmit={() => store.mutate({ ...upload, revision: preview.revision })}
              submit="Import them"
              disabled={preview.failed > 0 || preview.unchanged === preview.changes.length}
              also={store.error && <Button onClick={() => tryOut(upload.file)}>Check it again</Button>}
            >
              {preview.changed > 0 && <CorrectionBox value={correction} onChange={setCorrection} />}
            </Form>
          )}
          <Changes changes={preview.changes} schema={schema} />
        </Card>
      )}
    </Page>
  );
}

function Summary({ preview: { added, changed, removed, unchanged, failed, warnings } }: { preview: TablePreview }) {
  return (
    <>
      <Figures of={{ New: added, Changed: changed, Removed: removed, Unchanged: unchanged, 'With errors': failed }} />
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {failed > 0 && (
        <Notice tone="bad">Mend {counted(failed, 'row')} in the spreadsheet, then choose the file again.</Notice>
      )}
    </>
  );
}

function Changes({ changes, schema }: { changes: readonly PreviewedChange[]; schema: Schema }) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = changes
    .toSorted((a, b) => URGENCY.indexOf(a.action) - URGENCY.indexOf(b.action))
    .slice(0, showsAll ? undefined : FIRST_SHOWN);
  return (
    <>
      <ul className="list" aria-label="Entries">
        {shown.map((change) => (
          <li key={change.field} className="stack tight">
            <Change {...{ change, schema }} />
          </li>
        ))}
      </ul>
      {shown.length < changes.length && (
        <Button onClick={() => setShowsAll(true)}>Show {counted(changes.length - shown.length, 'more row')}</Button>
      )}
    </>
  );
}
