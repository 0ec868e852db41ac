import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { post, withQuery } from '../api/client';
import { useWrite } from '../api/queries';
import { useRuleset } from '../api/rulesets';
import { EncodingSelect } from '../forms/EncodingSelect';
import { RulesetSelect } from '../forms/RulesetSelect';
import { useFormDraft } from '../forms/use-form-draft';
import { useFilters } from '../lib/use-filters';
import { Card, ErrorNotice, FileDrop, Loaded, Loading, Notice, Page, Segments } from '../ui';
import { SetupForm } from './SetupForm';

const WAYS = [
  ['run', 'Run it here'],
  ['enter', 'Enter a past fight'],
  ['upload', 'Upload a file'],
] as const;

const LEADS: Readonly<Record<string, string>> = {
  run: 'The service rolls the dice, does the sums and refuses what the rules forbid.',
  enter: 'For a fight played elsewhere: you type in its dice and claims, and each breach is named.',
  upload: 'A whole fight, as a JSON or YAML fight file.',
};

export default function NewFightPage() {
  const [{ way = 'run' }, change] = useFilters();
  const chosen = useFormDraft('new-fight', { id: '' });
  const { id } = chosen.value;
  const ruleset = useRuleset(id);
  const ways = <Segments label="How" choices={WAYS} value={way} onChange={(how) => change({ way: how })} />;
  return (
    <Page title="New fight" back={{ to: '/fights', label: 'Fights' }} lead={LEADS[way]} actions={ways}>
      {way === 'upload' ? (
        <Upload />
      ) : (
        <>
          <Card>
            <div className="fields roomy">
              <RulesetSelect {...chosen.field('id')} />
            </div>
            <p className="muted">{ruleset.data?.summary ?? 'Choose a game, and then who fights.'}</p>
          </Card>
          {id && (
            <Loaded query={ruleset}>
              {(game) => <SetupForm key={game.id} ruleset={game} past={way === 'enter'} />}
            </Loaded>
          )}
        </>
      )}
    </Page>
  );
}

function Upload() {
  const navigate = useNavigate();
  const [encoding, setEncoding] = useState('');
  const upload = useWrite(
    (file: File) => post(withQuery('/v1/encounters', { encoding }), file),
    ({ id, warnings }) => (warnings ? undefined : navigate(`/fights/${id}`)),
  );
  return (
    <Card>
      <div className="fields roomy">
        <EncodingSelect value={encoding} onChange={setEncoding} />
      </div>
      {upload.isPending ? (
        <Loading />
      ) : (
        <FileDrop
          label="Choose a fight file, or drop it here"
          hint="It is recorded and audited at once."
          onFiles={([file]) => file && upload.mutate(file)}
        />
      )}
      <ErrorNotice error={upload.error} />
      {upload.data?.warnings && (
        <Notice tone="warn">
          {upload.data.warnings.join(' ')} <Link to={`/fights/${upload.data.id}`}>See the fight as recorded</Link>.
          Annul it before you upload it again.
        </Notice>
      )}
      <p className="muted">
        Have only the chat? <Link to="/import">Import a log</Link> instead.
      </p>
    </Card>
  );
}
