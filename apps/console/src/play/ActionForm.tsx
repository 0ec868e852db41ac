import { useState } from 'react';
import type { Moves } from '#encounters';
import { type Data, isData, type RulesetDescription } from '#engine';
import { ApiError, post } from '../api/client';
import { useWrite } from '../api/queries';
import { useFight } from '../fight/context';
import { RuleLink } from '../fight/links';
import { nameIn } from '../fight/outcome';
import { ActionFields } from '../forms/ActionFields';
import { asText, withEntry } from '../forms/schema';
import { labelOf } from '../lib/words';
import { Button, Form, Notice, Segments, Select, TextArea } from '../ui';
import { suggestionsFrom } from './choices';
import { idsFor } from './combatant-ids';
import { AddCombatant, CombatantCard } from './CombatantCard';
import { OddsPanel } from './OddsPanel';
import { GM, type NextAction, useNextAction } from './use-next-action';

interface PartProps {
  readonly ruleset: RulesetDescription;
  readonly next: NextAction;
}

export function ActionForm({ ruleset, moves }: { ruleset: RulesetDescription; moves: Moves }) {
  const { path, fight } = useFight();
  const next = useNextAction(ruleset, moves);
  const { action, actor, type, examples, choose } = next;
  const [text, setText] = useState('');
  const send = useWrite(
    (body: Data) => post(`${path}/actions`, body, { 'if-match': `"${moves.revision}"` }),
    () => {
      choose(undefined);
      setText('');
    },
  );
  const rule = send.error instanceof ApiError ? send.error.problem.rule : undefined;
  const description = ruleset.actions.find((one) => one.type === type);
  const hasDice = Object.keys(description?.rolls ?? {}).length > 0;
  const serverRolls = fight.dice === 'server';

  return (
    <Form
      write={send}
      onSubmit={() => send.mutate({ ...action, text: text || undefined })}
      submit={hasDice && serverRolls ? 'Roll it' : 'Record it'}
      also={rule && <RuleLink rule={rule} />}
    >
      <WhoAndWhat {...{ ruleset, next }} />
      <p className="muted small">{description?.summary}</p>
      {type === 'join' && <Latecomer {...{ ruleset, next }} error={send.error} />}
      <ActionFields
        key={`${actor} ${type}`}
        ruleset={ruleset}
        combatants={fight.combatants}
        value={action}
        onChange={choose}
        without={['actor', 'text', 'combatant', ...(serverRolls ? ['rolls', 'claims'] : [])]}
        suggestions={suggestionsFrom(examples)}
        foremost={examples.length > 0 ? examples.flatMap((example) => Object.keys(example)) : undefined}
        error={send.error}
      />
      {hasDice && <OddsPanel action={action} revision={moves.revision} />}
      <TextArea
        label="Post"
        rows={2}
        placeholder="What happens, in your own words"
        required={type === 'post'}
        value={text}
        onChange={setText}
      />
    </Form>
  );
}

function WhoAndWhat({ ruleset, next: { actor, type, legal, isWaiting, startOver } }: PartProps) {
  const { state, you, mode, suspendedFrom } = useFight().fight;
  const isSuspended = suspendedFrom !== undefined;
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
      {isWaiting && (
        <Notice>
          {isSuspended ? 'Nobody can move until staff rule, but you can still post.' : "It is someone else's move."}{' '}
          This page updates by itself.
        </Notice>
      )}
      <div className="row chips" role="group" aria-label="Legal actions">
        {legal.map((move) => (
          <Button key={move.type} compact aria-pressed={move.type === type} onClick={() => startOver(actor, move.type)}>
            {labelOf(move.type)}
          </Button>
        ))}
      </div>
      {actor !== GM && !isSuspended && others.length > 0 && (
        <details>
          <summary>Another action</summary>
          <Select
            label="Action"
            hint={`One that breaks the rules is ${mode === 'record' ? 'recorded, with a finding' : 'refused'}.`}
            blank="Choose…"
            choices={others.map((one) => [one.type, labelOf(one.type)])}
            value={others.some((one) => one.type === type) ? type : ''}
            onChange={(one) => startOver(actor, one)}
          />
        </details>
      )}
    </div>
  );
}

function Latecomer({ ruleset, next: { action, choose }, error }: PartProps & { error: Error | null }) {
  const { combatants } = useFight().fight;
  const { combatant } = action;
  const set = (value: Data) => {
    const [id] = idsFor(
      [asText(value['name'])],
      combatants.map((one) => one.id),
    );
    choose({ ...action, combatant: { ...value, id } });
  };
  if (!isData(combatant))
    return <AddCombatant ruleset={ruleset} except={combatants.map(({ character }) => character)} onAdd={set} />;
  const remove = () => choose(withEntry(action, 'combatant', undefined));
  return (
    <CombatantCard
      {...{ ruleset, error }}

      value={combatant}
      onChange={set}
      onRemove={remove}
    />
  );
}
