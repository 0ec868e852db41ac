import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { EncounterView } from '#encounters';
import { type Data, entryOf, KINDS, type RulesetDescription } from '#engine';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { useCommunity } from '../api/session';
import { asText, withDefaults } from '../forms/schema';
import { SchemaForm } from '../forms/SchemaForm';
import { momentOf } from '../lib/typed-dates';
import { kindOfFight } from '../lib/words';
import { Card, Checkbox, Form, Select, TextField } from '../ui';
import { idsFor } from './combatant-ids';
import { AddCombatant, CombatantCard } from './CombatantCard';

const DICE = [
  ['server', 'Rolled by the service'],
  ['reported', 'Rolled elsewhere'],
] as const;
const MODES = [
  ['enforce', 'Refuse them'],
  ['record', 'Record them'],
] as const;

export function SetupForm({ ruleset, past }: { ruleset: RulesetDescription; past: boolean }) {
  const navigate = useNavigate();
  const [terms, setTerms] = useState({ title: '', kind: 'pvp', dice: 'server', mode: 'enforce', playedAt: '' });
  const [isPublic, setPublic] = useState(false);
  const [options, setOptions] = useState<Data>({});
  const [combatants, setCombatants] = useState<readonly Data[]>([]);
  const community = entryOf(useCommunity().data?.houseRules, ruleset.id);

  const fightFile = () => {
    const { title, kind, dice, mode, playedAt } = terms;
    const ids = idsFor(combatants.map(({ name }) => asText(name)));
    return {
      ...{ ruleset: ruleset.id, title: title || undefined, kind, options, public: isPublic },
      // A list of actions, even an empty one, is what marks a fight as played elsewhere.
      ...(past ? { actions: [], playedAt: momentOf(playedAt) } : { dice, mode }),
      combatants: combatants.map((combatant, index) => ({ ...combatant, id: ids[index] })),
    };
  };
  const open = useWrite(
    () => post<EncounterView>('/v1/encounters', fightFile()),
    ({ id }) => navigate(`/fights/${id}/play`),
  );
  const term = (name: keyof typeof terms) => ({
    value: terms[name],
    onChange: (value: string) => setTerms({ ...terms, [name]: value }),
  });

  return (
    <Form
      write={open}
      onSubmit={open.mutate}
      submit={past ? 'Go on to its actions' : 'Open the fight'}
      disabled={combatants.length === 0}
    >
      <div className="with-aside">
        <Card title="Combatants">
          {combatants.map((value, index) => (
            <CombatantCard
              key={index}
              {...{ ruleset, index, value }}
              error={open.error}
              onChange={(changed) => setCombatants(combatants.with(index, changed))}
              onRemove={() => setCombatants(combatants.toSpliced(index, 1))}
            />
          ))}
          <AddCombatant
            ruleset={ruleset}
            except={combatants.map(({ character }) => character)}
            onAdd={(combatant) => setCombatants([...combatants, combatant])}
          />
        </Card>
        <Card title="Terms">
          <TextField label="Title" {...term('title')} />
          <Select label="Kind" choices={KINDS.map((kind) => [kind, kindOfFight(kind)])} {...term('kind')} />
          {past ? (
            <TextField
              label="When it ended"
              hint="In your own time zone. Empty is now."
              type="datetime-local"
              {...term('playedAt')}
            />
          ) : (
            <>
              <Select label="Dice" choices={DICE} {...term('dice')} />
              <Select label="Breaches of the rules" choices={MODES} {...term('mode')} />
            </>
          )}
          <Checkbox label="Public" hint="Anyone can find and read it." checked={isPublic} onChange={setPublic} />
          <details>
            <summary>House rules for this fight</summary>
            <SchemaForm
              roomy
              path="options"
              schema={withDefaults(ruleset.houseRules, community)}
              value={options}
              onChange={setOptions}
              error={open.error}
            />
          </details>
        </Card>
      </div>
    </Form>
  );
}
