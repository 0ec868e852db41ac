import type { EncounterView } from '@api/encounters/encounters.types';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { useRuleset } from '../api/rulesets';
import { RulesetSelect } from '../forms/RulesetSelect';
import { useFilters } from '../lib/use-filters';
import { Card, ErrorNotice, FileDrop, Loaded, Loading, Page, Segments } from '../ui';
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
  const [id, setId] = useState('');
  const ruleset = useRuleset(id);
  const ways = <Segments label="How" choices={WAYS} value={way} onChange={(chosen) => change({ way: chosen })} />;
  return (
    <Page title="New fight" back={{ to: '/fights', label: 'Fights' }} lead={LEADS[way]} actions={ways}>
      {way === 'upload' ? (
        <Upload />
      ) : (
        <>
          <Card>
            <div className="fields roomy">
              <RulesetSelect value={id} onChange={setId} />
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
  const upload = useWrite(
    (file: File) => post<EncounterView>('/v1/encounters', file),
    ({ id }) => navigate(`/fights/${id}`),
  );
  return (
    <Card>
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
      <p className="muted">
        Have only the chat? <Link to="/import">Import a log</Link> instead.
      </p>
    </Card>
  );
}
