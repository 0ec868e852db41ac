import { useMutation } from '@tanstack/react-query';
import { type Data, entryOf, KINDS, type RulesetDescription } from '#engine';
import { queryClient } from '../api/queries';
import { useRuleset } from '../api/rulesets';
import { useCommunity } from '../api/session';
import { RulesetSelect } from '../forms/RulesetSelect';
import { withDefaults } from '../forms/schema';
import { SchemaForm } from '../forms/SchemaForm';
import { kindOfFight } from '../lib/words';
import { labelsOf } from '../play/cast';
import { CastCards, Sides } from '../play/CastCards';
import { AddCombatant, hasBlankSheet } from '../play/CombatantCard';
import { Card, Form, Loaded, Notice, Select, TextField } from '../ui';
import { OwnCast } from './OwnCast';
import { type Setup, withGame } from './plan';
import { draftQuery } from './queries';
import { Rollers } from './Rollers';
import { useWork } from './use-work';

export function Fighters({ onDone }: { onDone: () => void }) {
  const { plan, change, isOwn } = useWork();
  const { setup } = plan;
  const onChange = (changed: Setup) => change((before) => ({ ...before, setup: changed }));
  const ruleset = useRuleset(setup.ruleset);
  const community = entryOf(useCommunity().data?.houseRules, setup.ruleset);
  // The draft is made before the step is left, so that a fault in a sheet is shown here, beside its field.
  const draft = useMutation({ mutationFn: () => queryClient.fetchQuery(draftQuery(plan)) });
  const term = (name: 'title' | 'kind' | 'playedAt') => ({
    value: setup[name],
    onChange: (value: string) => onChange({ ...setup, [name]: value }),
  });
  return (
    <Form
      write={draft}
      labels={labelsOf(setup.combatants)}
      onSubmit={() => draft.mutate(undefined, { onSuccess: onDone })}
      submit="Draft the fight"
      disabled={setup.combatants.length < 2 || setup.combatants.some(hasBlankSheet)}
    >
      <Card>
        <div className="fields roomy">
          <RulesetSelect value={setup.ruleset} onChange={(id) => change((before) => withGame(before, id))} />
          <TextField label="Title" {...term('title')} />
          <Select label="Kind" choices={KINDS.map((kind) => [kind, kindOfFight(kind)])} {...term('kind')} />
          <TextField
            label="When it ended"
            hint="It picks the sheets and house rules. Empty takes the log's date, or else now."
            type="datetime-local"
            {...term('playedAt')}
          />
        </div>
        {ruleset.data && !isOwn && (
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
          {(game) =>
            isOwn ? (
              <OwnCast
                ruleset={game}
                combatants={setup.combatants}
                onChange={(combatants) => onChange({ ...setup, combatants })}
              />
            ) : (
              <Cast
                ruleset={game}
                combatants={setup.combatants}
                error={draft.error}
                onChange={(combatants) => onChange({ ...setup, combatants })}
              />
            )
          }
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
  const add = (combatant: Data) => onChange([...combatants, combatant]);
  return (
    <Card title="Fighters">
      <p className="muted">
        List everyone who fights, late joiners too. Name them as the log does, and they are matched to their speakers.
        In a game with no initiative, list them in the order of play.
      </p>
      <Rollers ruleset={ruleset} onAdd={add} />
      <div className="columns">
        <CastCards {...{ ruleset, error, onChange }} cast={combatants} />
      </div>
      <Sides cast={combatants} />
      {combatants.some(hasBlankSheet) && (
        <Notice tone="warn">The log is judged against the sheets, so fill each one in as it was played.</Notice>
      )}
      {/* An example's numbers that were left in by mistake would accuse someone. */}
      <AddCombatant sheet={{}} ruleset={ruleset} except={combatants.map(({ character }) => character)} onAdd={add} />
    </Card>
  );
}
