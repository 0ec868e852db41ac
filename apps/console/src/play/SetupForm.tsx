import { useNavigate } from 'react-router';
import { type Data, KINDS, type RulesetDescription } from '#engine';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { withDefaults } from '../forms/schema';
import { SchemaForm } from '../forms/SchemaForm';
import { useFormDraft } from '../forms/use-form-draft';
import { momentOf } from '../lib/typed-dates';
import { kindOfFight } from '../lib/words';
import { Card, Checkbox, Form, Select, TextField } from '../ui';
import { labelsOf } from './cast';
import { CastCards, Sides } from './CastCards';
import { identified } from './combatant-ids';
import { AddCombatant } from './CombatantCard';
import { LaterHouseRules, useHouseRulesAt } from './LaterHouseRules';
import { OwnStake } from './OwnStake';

const DICE = [
  ['server', 'Rolled by the service'],
  ['reported', 'Rolled elsewhere'],
] as const;
const MODES = [
  ['enforce', 'Refuse them'],
  ['record', 'Record them'],
] as const;

const NEW_FIGHT = {
  ...{ title: '', kind: 'pvp', dice: 'server', mode: 'enforce', playedAt: '', isPublic: false },
  options: {} as Data,
  combatants: [] as readonly Data[],
};

export function SetupForm({ ruleset, past }: { ruleset: RulesetDescription; past: boolean }) {
  const navigate = useNavigate();
  const draft = useFormDraft(`new-fight.${ruleset.id}`, NEW_FIGHT);
  const { title, kind, dice, mode, playedAt, isPublic, options, combatants } = draft.value;
  const setCombatants = draft.field('combatants').onChange;
  const inForce = useHouseRulesAt(ruleset.id, past ? momentOf(playedAt) : undefined);

  const fightFile = () => {
    return {
      ...{ ruleset: ruleset.id, title: title || undefined, kind, options, public: isPublic },
      // A list of actions, even an empty one, is what marks a fight as played elsewhere.
      ...(past ? { actions: [], playedAt: momentOf(playedAt) } : { dice, mode }),
      combatants: identified(combatants),
    };
  };
  const open = useWrite(
    () => post('/v1/encounters', fightFile(), draft.once),
    draft.dropThen(({ id }) => navigate(`/fights/${id}/play`)),
  );

  return (
    <Form
      write={open}
      draft={draft}
      labels={labelsOf(combatants)}
      onSubmit={open.mutate}
      submit={past ? 'Go on to its actions' : 'Open the fight'}
      disabled={combatants.length === 0}
    >
      <div className="with-aside">
        <Card title="Combatants">
          <CastCards ruleset={ruleset} error={open.error} cast={combatants} onChange={setCombatants} />
          <AddCombatant
            ruleset={ruleset}
            except={combatants.map(({ character }) => character)}
            onAdd={(combatant) => setCombatants([...combatants, combatant])}
          />
        </Card>
        <Card title="Terms">
          <TextField label="Title" {...draft.field('title')} />
          <Select label="Kind" choices={KINDS.map((kind) => [kind, kindOfFight(kind)])} {...draft.field('kind')} />
          {past ? (
            <TextField
              label="When it ended"
              hint="In your own time zone. Empty is now."
              type="datetime-local"
              {...draft.field('playedAt')}
            />
          ) : (
            <>
              <Select label="Dice" choices={DICE} {...draft.field('dice')} />
              <Select label="Breaches of the rules" choices={MODES} {...draft.field('mode')} />
            </>
          )}
          <Checkbox
            label="Public"
            hint="Anyone can find and read it."
            checked={isPublic}
            onChange={draft.field('isPublic').onChange}
          />
          <details>
            <summary>House rules for this fight</summary>
            <SchemaForm
              roomy
              path="options"
              schema={withDefaults(ruleset.houseRules, inForce?.options)}
              {...draft.field('options')}
              error={open.error}
            />
          </details>
        </Card>
      </div>
      <Sides cast={combatants} />
      <OwnStake combatants={combatants} />
      <LaterHouseRules {...{ inForce, options }}>
        If the table played by others, set them under “House rules for this fight”.
      </LaterHouseRules>
    </Form>
  );
}
