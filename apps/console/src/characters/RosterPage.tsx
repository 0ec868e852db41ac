import { useMutation } from '@tanstack/react-query';
import { Fragment, useState } from 'react';
import type { RosterReport, RosterRow } from '#characters';
import { post, withQuery } from '../api/client';
import { useWrite } from '../api/queries';
import { EncodingSelect } from '../forms/EncodingSelect';
import { RulesetSelect } from '../forms/RulesetSelect';
import { useFormDraft } from '../forms/use-form-draft';
import { counted, inWords, labelOf } from '../lib/words';
import {
  Badge,
  Becomes,
  Button,
  Card,
  ErrorNotice,
  Figures,
  FileDrop,
  Form,
  LinkButton,
  Loading,
  Notice,
  Page,
  Table,
} from '../ui';

const ROWS_SHOWN = 200;
const TONES = { create: 'good', update: 'accent', unchanged: 'neutral', error: 'bad' } as const;

interface Upload {
  readonly file: File;
  readonly ruleset: string;
  readonly encoding: string;
}

const send = ({ file, ...how }: Upload, dryRun: boolean) =>
  post(withQuery('/v1/characters/import', { ...how, dryRun }), file);

const lacksGame = ({ errors }: RosterRow) => errors.some(({ column }) => column === 'ruleset');

/** What needs a look comes first, since a long roster is cut short. */
function urgencyOf({ action, changes }: RosterRow): number {
  return changes.some(({ reverts }) => reverts) ? 3 : { error: 4, update: 2, create: 1, unchanged: 0 }[action];
}

export default function RosterPage() {
  const { value: how, set: setHow, drop } = useFormDraft('roster', { ruleset: '', encoding: '' });
  const check = useMutation({ mutationFn: (roster: Upload) => send(roster, true) });
  const store = useWrite((roster: Upload) => send(roster, false), drop);
  const tryOut = (file: File | undefined, changed: Partial<typeof how> = {}) => {
    setHow(changed);
    store.reset();
    if (file) check.mutate({ file, ...how, ...changed });
  };
  const report = store.data ?? check.data;
  return (
    <Page
      title="Import a roster"
      back={{ to: '/characters', label: 'Characters' }}
      lead="From a spreadsheet saved as CSV. Nothing is stored until you have seen what it would do."
    >
      <Card>
        <p>
          One character a row. The columns are <code>Name</code>, optionally <code>Game</code>, <code>Player</code> and{' '}
          <code>Faction</code>, and one for each part of the sheet. To rename a character or tell namesakes apart, add a
          column <code>id</code> with the last part of its page's address. There, <code>new</code> says that a near name
          is someone else.
        </p>
        <div className="fields roomy">
          <RulesetSelect
            blank="As the file says"
            value={how.ruleset}
            onChange={(ruleset) => tryOut(check.variables?.file, { ruleset })}
          />
          <EncodingSelect value={how.encoding} onChange={(encoding) => tryOut(check.variables?.file, { encoding })} />
        </div>
        <FileDrop
          label="Choose a CSV file, or drop it here"
          hint={check.variables?.file.name}
          onFiles={([file]) => tryOut(file)}
        />
        <ErrorNotice error={check.error} />
        {check.isPending && <Loading />}
      </Card>
      {report && (
        <Card title={report.dryRun ? 'What it would do' : 'Imported'}>
          <Figures
            of={{
              New: report.created,
              Changed: report.updated,
              Unchanged: report.unchanged,
              'With errors': report.failed,
            }}
          />
          {report.warnings.map((warning) => (
            <Notice key={warning} tone="warn">
              {warning}
            </Notice>
          ))}
          {report.failed > 0 && (
            <Notice tone="bad">
              {report.rows.every(lacksGame) && !how.ruleset
                ? 'The file does not say which game it is for. Choose the game above.'
                : `Mend ${counted(report.failed, 'row')} in the spreadsheet, then choose the file again.`}
            </Notice>
          )}
          {report.dryRun ? (
            <Form
              write={store}
              onSubmit={() => check.variables && store.mutate(check.variables)}
              submit="Import them"
              disabled={report.failed > 0}
            />
          ) : (
            <div className="row">
              <LinkButton variant="primary" to="/characters">
                See the characters
              </LinkButton>
            </div>
          )}
          <Rows rows={report.rows} />
        </Card>
      )}
    </Page>
  );
}

function Rows({ rows }: Pick<RosterReport, 'rows'>) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = rows.toSorted((a, b) => urgencyOf(b) - urgencyOf(a)).slice(0, showsAll ? undefined : ROWS_SHOWN);
  return (
    <>
      <Table label="Rows">
        <thead>
          <tr>
            <th className="snug">Row</th>
            <th>Name</th>
            <th>Outcome</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ row, name, action, changes, errors }) => (
            <tr key={row}>
              <td>{row}</td>
              <th scope="row">{name}</th>
              <td>
                <Badge tone={TONES[action]}>{labelOf(action)}</Badge>
                {changes.length > 0 && <Changes changes={changes} />}
                {errors.map(({ column, message }, index) => (
                  <p key={index} className="small">
                    {column && `${column}: `}
                    {message}
                  </p>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {shown.length < rows.length && (
        <Button onClick={() => setShowsAll(true)}>Show {counted(rows.length - shown.length, 'more row')}</Button>
      )}
    </>
  );
}

function Changes({ changes }: Pick<RosterRow, 'changes'>) {
  return (
    <dl className="facts">
      {changes.map(({ field, before, after, reverts }) => (
        <Fragment key={field}>
          <dt>{labelOf(field.replaceAll('.', ' '))}</dt>
          <dd>
            <Becomes before={inWords(before)} after={inWords(after)} />{' '}
            {reverts && <Badge tone="warn">Undoes an approved change</Badge>}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
