import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { CharacterView } from '#characters';
import type { RulesetDescription } from '#engine';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { useRuleset } from '../api/rulesets';
import { useRole } from '../api/session';
import { OwnerSelect } from '../forms/OwnerSelect';
import { RulesetSelect } from '../forms/RulesetSelect';
import { SchemaForm } from '../forms/SchemaForm';
import { Card, Form, Loaded, Page, TextField } from '../ui';

export default function NewCharacterPage() {
  const [id, setId] = useState('');
  const ruleset = useRuleset(id);
  const lead = useRole('recorder') ? undefined : 'Staff approve the sheet before the character can fight.';
  return (
    <Page title="New character" back={{ to: '/characters', label: 'Characters' }} lead={lead}>
      <Card>
        <div className="fields roomy">
          <RulesetSelect value={id} onChange={setId} />
        </div>
        {id && <Loaded query={ruleset}>{(game) => <Registration key={game.id} ruleset={game} />}</Loaded>}
      </Card>
    </Page>
  );
}

function Registration({ ruleset }: { ruleset: RulesetDescription }) {
  const navigate = useNavigate();
  const [name, setName] = useState('');
  const [owner, setOwner] = useState('');
  const [faction, setFaction] = useState('');
  const [sheet, setSheet] = useState(ruleset.exampleSheet);
  const forOthers = useRole('recorder');
  const body = { name, ruleset: ruleset.id, sheet, owner: owner || undefined, faction: faction || undefined };
  const register = useWrite(
    () => post<CharacterView>('/v1/characters', body),
    ({ id }) => navigate(`/characters/${id}`),
  );
  return (
    <Form write={register} onSubmit={register.mutate} submit="Register">
      <div className="fields roomy">
        <TextField label="Character's name" required value={name} onChange={setName} />
        <TextField label="Faction" value={faction} onChange={setFaction} />
        {forOthers && <OwnerSelect value={owner} onChange={setOwner} />}
      </div>
      <h2>Sheet</h2>
      <p className="muted small">It starts as an example. Change it to your own.</p>
      <SchemaForm schema={ruleset.sheet} path="sheet" value={sheet} onChange={setSheet} error={register.error} />
    </Form>
  );
}
