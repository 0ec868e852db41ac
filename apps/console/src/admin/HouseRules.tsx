import { entryOf, type Data, type RulesetDescription } from '#engine';
import { useState } from 'react';
import { put } from '../api/client';
import { useWrite } from '../api/queries';
import { useRuleset, useRulesets } from '../api/rulesets';
import { useCommunity } from '../api/session';
import { RulesetSelect } from '../forms/RulesetSelect';
import { hasFields, narrowed } from '../forms/schema';
import { SchemaForm } from '../forms/SchemaForm';
import { useFilters } from '../lib/use-filters';
import { Badge, Button, Card, Form, Loaded } from '../ui';

export default function HouseRules() {
  const [filters, change] = useFilters();
  const first = useRulesets().data?.rulesets[0]?.id;
  const id = filters['ruleset'] ?? first ?? '';
  const ruleset = useRuleset(id);
  const community = useCommunity();
  return (
    <Card title="House rules">
      <p className="muted">
        A fight keeps the rules that were in force when it opened, so a change here never alters an old one.
      </p>
      <div className="fields roomy">
        <RulesetSelect value={id} onChange={(chosen) => change({ ruleset: chosen })} />
      </div>
      <Loaded query={community}>
        {({ houseRules }) => (
          <Loaded query={ruleset}>
            {(game) => <Editor key={game.id} ruleset={game} saved={entryOf(houseRules, game.id) ?? {}} />}
          </Loaded>
        )}
      </Loaded>
    </Card>
  );
}

function Editor({ ruleset, saved }: { ruleset: RulesetDescription; saved: Data }) {
  const [options, setOptions] = useState(saved);
  const save = useWrite((chosen: Data) => put(`/v1/settings/house-rules/${ruleset.id}`, chosen));
  const sections = {
    'Where the rulebook is unclear': narrowed(ruleset.houseRules, (_, rule) => rule.readings !== undefined),
    "The game's own numbers": narrowed(ruleset.houseRules, (_, rule) => rule.readings === undefined),
  };
  const also = (
    <>
      <Button onClick={() => setOptions({})}>Back to the defaults</Button>
      <span role="status">{save.isSuccess && save.variables === options && <Badge tone="good">Saved</Badge>}</span>
    </>
  );
  return (
    <Form write={save} onSubmit={() => save.mutate(options)} submit="Save the house rules" also={also}>
      {Object.entries(sections)
        .filter(([, schema]) => hasFields(schema))
        .map(([legend, schema]) => (
          <fieldset key={legend} className="group">
            <legend>{legend}</legend>
            <SchemaForm roomy path="options" schema={schema} value={options} onChange={setOptions} error={save.error} />
          </fieldset>
        ))}
    </Form>
  );
}
