import { Link } from 'react-router';
import { entryOf, type Data, type RulesetDescription, sameData } from '#engine';
import { patch } from '../api/client';
import { useRuleset, useRulesets } from '../api/rulesets';
import { useCommunity } from '../api/session';
import { RulesetSelect } from '../forms/RulesetSelect';
import { hasFields, narrowed } from '../forms/schema';
import { SchemaForm } from '../forms/SchemaForm';
import { useEdit } from '../forms/use-edit';
import { useFilters } from '../lib/use-filters';
import { inWords } from '../lib/words';
import { Button, Card, Form, Loaded } from '../ui';
import { SavedBadge } from './SavedBadge';

export default function HouseRules() {
  const [filters, change] = useFilters();
  const first = useRulesets().data?.rulesets[0]?.id;
  const id = filters['ruleset'] ?? first ?? '';
  const ruleset = useRuleset(id);
  const community = useCommunity();
  return (
    <Card title="House rules">
      <p className="muted">
        A fight keeps the rules that were in force when it opened, so a change here never alters an old one.{' '}
        <Link to={`/admin/balance?ruleset=${id}`}>See what a change would do</Link> first.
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
  const edit = useEdit(`house-rules.${ruleset.id}`, saved, {
    send: (options, was) => patch(`/v1/settings/house-rules/${ruleset.id}`, { options, was }),
    show: (value) => (value === null ? 'the default' : inWords(value)),
  });
  // Null is a rule that was put back to its default.
  const options = Object.fromEntries(Object.entries(edit.value).filter(([, value]) => value !== null));
  const setOptions = (next: Data) => {
    const touched = Object.keys({ ...options, ...next }).filter((name) => !sameData(options[name], next[name]));
    edit.set(Object.fromEntries(touched.map((name) => [name, next[name] ?? null])));
  };
  const sections = {
    'Where the rulebook is unclear': narrowed(ruleset.houseRules, (_, rule) => rule.readings !== undefined),
    "The game's own numbers": narrowed(ruleset.houseRules, (_, rule) => rule.readings === undefined),
  };
  const also = (
    <>
      <Button onClick={() => setOptions({})}>Back to the defaults</Button>
      <SavedBadge isSaved={edit.isSaved} />
    </>
  );
  return (
    <Form {...edit.form} submit="Save the house rules" also={also}>
      {Object.entries(sections)
        .filter(([, schema]) => hasFields(schema))
        .map(([legend, schema]) => (
          <fieldset key={legend} className="group">
            <legend>{legend}</legend>
            <SchemaForm
              roomy
              path="options"
              schema={schema}
              value={options}
              onChange={setOptions}
              error={edit.form.write.error}
            />
          </fieldset>
        ))}
    </Form>
  );
}
