import type { Moves } from '#encounters';
import type { RulesetDescription } from '#engine';
import { ApiError } from '../api/client';
import { useFight } from '../fight/context';
import { RuleLink } from '../fight/links';
import { nameIn } from '../fight/outcome';
import { ActionFields } from '../forms/ActionFields';
import type { Schema } from '../forms/schema';
import { labelOf } from '../lib/words';
import { Button, Form, Notice, Segments, Select, TextArea } from '../ui';
import { suggestionsFrom, targetsAmong } from './choices';
import { Latecomer } from './Latecomer';
import { OddsPanel } from './OddsPanel';
import { GM, type NextAction, useNextAction } from './use-next-action';
import { WhoseMove } from './WhoseMove';

export function ActionForm({ ruleset, moves }: { ruleset: RulesetDescription; moves: Moves }) {
  const { fight } = useFight();
  const next = useNextAction(moves);
  const { action, actor, type, examples, choose, write, isSent } = next;
  const rule = write.error instanceof ApiError ? write.error.problem.rule : undefined;
  const description = ruleset.actions.find((one) => one.type === type);
  const hasDice = Object.keys(description?.rolls ?? {}).length > 0;
  const serverRolls = fight.dice === 'server';
  const { properties = {} }: Schema = description?.schema ?? {};
  const unoffered = [
    ...(fight.you.runs ? [] : Object.keys(properties).filter((name) => properties[name]?.gmOnly)),
    ...(serverRolls ? ['rolls', 'claims'] : []),
    ...(type === 'post' ? ['distance', 'modifiers'] : fight.you.runs ? [] : ['modifiers']),
  ];
  const isUnanswered = isSent && !write.isPending;

  return (
    <Form
      write={write}
      draft={next.draft}
      onSubmit={next.send}
      submit={isUnanswered ? 'Send it again' : hasDice && serverRolls ? 'Roll it' : 'Record it'}
      also={rule && <RuleLink rule={rule} />}
    >
      <WhoseMove due={moves.due} leftToStaff={moves.leftToStaff} />
      <fieldset className="stack" disabled={isSent}>
        <WhoAndWhat {...{ ruleset, next }} onlyLegal={moves.leftToStaff} />
        <p className="muted small">{description?.summary}</p>
        {type === 'join' && <Latecomer {...{ ruleset, action }} onChange={choose} error={write.error} />}
        <ActionFields
          key={`${actor} ${type}`}
          ruleset={ruleset}
          combatants={targetsAmong(fight.combatants, actor, examples)}
          value={action}
          onChange={choose}
          without={['actor', 'text', 'combatant', ...unoffered]}
          suggestions={suggestionsFrom(examples)}
          foremost={examples.length > 0 ? examples.flatMap((example) => Object.keys(example)) : undefined}
          error={write.error}
        />
        {hasDice && !isUnanswered && <OddsPanel action={action} revision={moves.revision} />}
        <TextArea
          label="Post"
          rows={2}
          placeholder="What happens, in your own words"
          required={type === 'post'}
          value={next.text}
          onChange={next.setText}
        />
      </fieldset>
      {isUnanswered && (
        <Notice tone="warn">
          No answer came, so this may already be stored. Send it again: it will not be stored or rolled twice.
        </Notice>
      )}
    </Form>
  );
}

interface WhoAndWhatProps {
  readonly ruleset: RulesetDescription;
  readonly next: NextAction;
  readonly onlyLegal: boolean;
}

function WhoAndWhat({ ruleset, next, onlyLegal }: WhoAndWhatProps) {
  const { actor, type, legal, startOver } = next;
  const { state, you, mode, suspendedFrom } = useFight().fight;
  const actors = [
    ...you.actsFor.map((id) => [id, nameIn(state, id)] as const),
    ...(you.runs ? [[GM, 'The GM'] as const] : []),
  ];
  const others = ruleset.actions.filter(
    (one) => !legal.some((move) => move.type === one.type) && (you.runs || !one.gmOnly),
  );
  return (
    <div className="stack tight">
      {actors.length > 1 && (
        <div>
          <Segments label="Who acts" choices={actors} value={actor} onChange={startOver} />
        </div>
      )}
      <div className="row chips" role="group" aria-label="Legal actions">
        {legal.map((move) => (
          <Button key={move.type} compact aria-pressed={move.type === type} onClick={() => startOver(actor, move.type)}>
            {labelOf(move.type)}
          </Button>
        ))}
      </div>
      {!onlyLegal && actor !== GM && suspendedFrom === undefined && others.length > 0 && (
        // What was begun may have stopped being legal, and must stay on show.
        <details open={others.some((one) => one.type === type) || undefined}>
          <summary>Another action</summary>
          <Select
            label="Action"
            hint={`One that breaks the rules is ${mode === 'record' ? 'recorded, with a finding' : 'refused'}.`}
            blank="Choose…"
            choices={others.map((one) => [one.type, labelOf(one.type)])}
            value={others.some((one) => one.type === type) ? type : ''}
            onChange={(one) => startOver(actor, one || undefined)}
          />
        </details>
      )}
    </div>
  );
}
