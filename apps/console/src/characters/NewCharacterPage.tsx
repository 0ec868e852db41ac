import { useNavigate } from 'react-router';
import type { RulesetDescription } from '#engine';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { useRuleset } from '../api/rulesets';
import { useRole } from '../api/session';
import { OwnerSelect } from '../forms/OwnerSelect';
import { RulesetSelect } from '../forms/RulesetSelect';
import { SchemaForm } from '../forms/SchemaForm';
import { useFormDraft } from '../forms/use-form-draft';
import { Card, Form, Loaded, Page, TextField } from '../ui';

export default function NewCharacterPage() {
  const game = useFormDraft('new-character', { id: '' });
  const { id } = game.value;
  const ruleset = useRuleset(id);
  const lead = useRole('recorder') ? undefined : 'Staff approve the sheet before the character can fight.';
  return (
    <Page title="New character" back={{ to: '/characters', label: 'Characters' }} lead={lead}>
      <Card>
        <div className="fields roomy">
          <RulesetSelect {...game.field('id')} />
        </div>
        {id && <Loaded query={ruleset}>{(rules) => <Registration key={rules.id} ruleset={rules} />}</Loaded>}
      </Card>
    </Page>
  );
}

function Registration({ ruleset }: { ruleset: RulesetDescription }) {
  const navigate = useNavigate();
  const draft = useFormDraft(`new-character.${ruleset.id}`, {
    name: '',
    owner: '',
    faction: '',
    sheet: ruleset.exampleSheet,
  });
  const { name, owner, faction, sheet } = draft.value;
  const forOthers = useRole('recorder');
  const body = { name, ruleset: ruleset.id, sheet, owner: owner || undefined, faction: faction || undefined };
  const register = useWrite(
    () => post('/v1/characters', body, draft.once),
    draft.dropThen(({ id }) => navigate(`/characters/${id}`)),
  );
  return (
    <Form
      labels={{ name: "Character's name" }}
      draft={draft}
      write={register}
      onSubmit={register.mutate}
      submit="Register"
    >
      <div className="fields roomy">
        <TextField label="Character's name" required {...draft.field('name')} />
        {forOthers && <TextField label="Faction" {...draft.field('faction')} />}
        {forOthers && <OwnerSelect {...draft.field('owner')} />}
      </div>
      <h2>Sheet</h2>
      <p className="muted small">It starts as an example. Change it to your own.</p>
      <SchemaForm schema={ruleset.sheet} path="sheet" {...draft.field('sheet')} error={register.error} />
    </Form>
  );
}
