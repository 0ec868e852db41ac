import { entryOf, KINDS, sameData, type Data, type RulesetDescription } from '#engine';
import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useRuleset } from '../api/rulesets';
import { useCommunity } from '../api/session';
import { CharacterPicker } from '../forms/CharacterPicker';
import { RulesetSelect } from '../forms/RulesetSelect';
import { withDefaults } from '../forms/schema';
import { SchemaForm } from '../forms/SchemaForm';
import { kindOfFight } from '../lib/words';
import { CombatantCard } from '../play/CombatantCard';
import { Button, Card, Form, Loaded, Notice, Select, TextField } from '../ui';
import { NO_SETUP, type Setup } from './request';

interface FightersProps {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
  /** Tries a draft, so that a fault in a sheet is shown here, beside its field. */
  readonly check: () => Promise<unknown>;
  readonly onDone: () => void;
}

export function Fighters({ setup, onChange, check, onDone }: FightersProps) {
  const ruleset = useRuleset(setup.ruleset);
  const community = entryOf(useCommunity().data?.houseRules, setup.ruleset);
  const draft = useMutation({ mutationFn: check, onSuccess: onDone });
  const term = (name: 'title' | 'kind' | 'playedAt') => ({
    value: setup[name],
    onChange: (value: string) => onChange({ ...setup, [name]: value }),
  });
  return (
    <Form write={draft} onSubmit={draft.mutate} submit="Draft the fight" disabled={setup.combatants.length < 2}>
      <Card>
        <div className="fields roomy">
          <RulesetSelect
            value={setup.ruleset}
            onChange={(id) => onChange({ ...setup, ruleset: id, options: NO_SETUP.options, combatants: [] })}
          />
          <TextField label="Title" {...term('title')} />
          <Select label="Kind" choices={KINDS.map((kind) => [kind, kindOfFight(kind)])} {...term('kind')} />
          <TextField
            label="When it ended"
            hint="Empty takes the log's date, or else now."
            type="datetime-local"
            {...term('playedAt')}
          />
        </div>
        {ruleset.data && (
          <details>
            <summary>House rules for this fight</summary>
            <SchemaForm
              roomy
              path="options"
              schema={withDefaults(ruleset.data.houseRules, community)}
              value={setup.options}
              onChange={(options) => onChange({ ...setup, options })}
              error={draft.error}
            />
          </details>
        )}
      </Card>
      {setup.ruleset && (
        <Loaded query={ruleset}>
          {(game) => (
            <Cast
              ruleset={game}
              combatants={setup.combatants}
              error={draft.error}
              onChange={(combatants) => onChange({ ...setup, combatants })}
            />
          )}
        </Loaded>
      )}
    </Form>
  );
}

interface CastProps {
  readonly ruleset: RulesetDescription;
  readonly combatants: readonly Data[];
  readonly onChange: (combatants: readonly Data[]) => void;
  readonly error: Error | null;
}

function Cast({ ruleset, combatants, onChange, error }: CastProps) {
  return (
    <Card title="Fighters">
      <p className="muted">
        Name them as the log does, and they are matched to their speakers. In a game with no initiative, list them in
        the order of play.
      </p>
      <div className="columns">
        {combatants.map((value, index) => (
          <CombatantCard
            key={index}
            {...{ ruleset, index, value, error }}
            onChange={(changed) => onChange(combatants.with(index, changed))}
            onRemove={() => onChange(combatants.toSpliced(index, 1))}
          />
        ))}
      </div>
      {combatants.some(({ sheet }) => sameData(sheet, ruleset.exampleSheet)) && (
        <Notice tone="warn">
          A sheet still has the example's numbers. The log is judged against the sheets, so give the real ones.
        </Notice>
      )}
      <CharacterPicker
        label="Add a registered character"
        ruleset={ruleset.id}
        except={combatants.map(({ character }) => character)}
        onPick={({ id, name }) => onChange([...combatants, { character: id, name }])}
      />
      <div className="row">
        <Button icon={Plus} onClick={() => onChange([...combatants, { sheet: ruleset.exampleSheet }])}>
          Add someone unregistered
        </Button>
      </div>
    </Card>
  );
}
