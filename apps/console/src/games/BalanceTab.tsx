import { useMutation } from '@tanstack/react-query';
import { type Data, entryOf, type RulesetDescription, sameData } from '#engine';
import { post } from '../api/client';
import { useRuleset, useRulesets } from '../api/rulesets';
import { useCommunity } from '../api/session';
import { RulesetSelect } from '../forms/RulesetSelect';
import { hasFields } from '../forms/schema';
import { SchemaForm } from '../forms/SchemaForm';
import { useFormDraft } from '../forms/use-form-draft';
import { useFilters } from '../lib/use-filters';
import { labelOf } from '../lib/words';
import { Card, Checkbox, Form, Loaded, Select } from '../ui';
import { Report } from './Report';
import { TwoSheets } from './TwoSheets';
import './games.css';

const COUNTS = ['500', '2000', '10000'].map((count) => [count, Number(count).toLocaleString('en')] as const);
const NEVER_CHOSEN = ['initiative', 'end-turn', 'yield', 'flee', 'post'];

export default function BalanceTab() {
  const [filters, change] = useFilters();
  const first = useRulesets().data?.rulesets[0]?.id;
  const id = filters['ruleset'] ?? first ?? '';
  const ruleset = useRuleset(id);
  return (
    <>
      <Card title="Balance">
        <p className="muted">
          Two sheets meet in many fights with fair dice. Try a house rule here before you adopt it.
        </p>
        <div className="fields roomy">
          <RulesetSelect value={id} onChange={(chosen) => change({ ruleset: chosen })} />
        </div>
      </Card>
      <Loaded query={ruleset}>{(game) => <Study key={`${game.id} ${game.version}`} game={game} />}</Loaded>
    </>
  );
}

function Study({ game }: { game: RulesetDescription }) {
  const inForce = entryOf(useCommunity().data?.houseRules, game.id) ?? {};
  const draft = useFormDraft(`balance.${game.id}.${game.version}`, {
    sheets: [game.exampleSheet, game.exampleSheet],
    options: inForce,
    use: [] as string[],
    fights: '2000',
  });
  const { sheets, options, use, fights } = draft.value;
  const proposed = sameData(options, inForce) ? undefined : { ...defaultsOf(game, inForce), ...options };
  const request = { ruleset: game.id, sheets, proposed, use, fights };
  const report = useMutation({ mutationFn: (asked: typeof request) => post('/v1/balance', asked) });
  const choose = (type: string, isUsed: boolean) =>
    draft.set({ use: isUsed ? [...use, type] : use.filter((each) => each !== type) });
  return (
    <>
      <Card>
        <Form write={report} onSubmit={() => report.mutate(request)} submit="Play the fights" draft={draft}>
          <TwoSheets
            game={game}
            sheets={sheets}
            onChange={(next) => draft.set({ sheets: next })}
            error={report.error}
          />
          {hasFields(game.houseRules) && (
            <details>
              <summary>Propose house rules</summary>
              <SchemaForm
                roomy
                path="proposed"
                schema={game.houseRules}
                {...draft.field('options')}
                error={report.error}
              />
            </details>
          )}
          <details>
            <summary>Choose their actions</summary>
            <p className="hint">
              On each turn they pick at random among these. With none ticked, they make the usual attack.
            </p>
            <div className="fields">
              {game.actions
                .filter(({ type, gmOnly }) => !gmOnly && !NEVER_CHOSEN.includes(type))
                .map(({ type }) => (
                  <Checkbox
                    key={type}
                    label={labelOf(type)}
                    checked={use.includes(type)}
                    onChange={(on) => choose(type, on)}
                  />
                ))}
            </div>
          </details>
          <div className="fields">
            <Select label="Fights" choices={COUNTS} {...draft.field('fights')} />
          </div>
        </Form>
      </Card>
      {report.data && <Report report={report.data} isStale={!sameData(report.variables, request)} />}
    </>
  );
}

/** A rule that the form has emptied is proposed at the game's default, where leaving it out would keep the community's. */
function defaultsOf({ houseRules }: RulesetDescription, inForce: Data): Data {
  const { properties } = houseRules as { properties?: Record<string, { default?: unknown }> };
  return Object.fromEntries(Object.keys(inForce).map((name) => [name, properties?.[name]?.default]));
}
