import type { Data, RulesetDescription } from '#engine';
import type { Moves } from '@api/encounters/encounters.types';
import { useState } from 'react';
import { ApiError, post } from '../api/client';
import { useWrite } from '../api/queries';
import { useFight } from '../fight/context';
import { RuleLink } from '../fight/links';
import { nameIn } from '../fight/outcome';
import { ActionFields } from '../forms/ActionFields';
import { asText } from '../forms/schema';
import { labelOf } from '../lib/words';
import { Button, Form, Notice, Segments, Select, TextArea } from '../ui';
import { likeliestActor, suggestionsFrom } from './choices';
import { OddsPanel } from './OddsPanel';

/** The GM's own actions have no actor. */
const GM = '';
const NOT_A_MOVE = ['yield', 'post', 'end-turn'];

export function ActionForm({ ruleset, moves }: { ruleset: RulesetDescription; moves: Moves }) {
  const { path, fight } = useFight();
  const { state, combatants, you } = fight;
  // Until someone touches the form, it follows the fight. What they have typed is never swept away by another's action.
  const [chosen, choose] = useState<Data>();
  const [text, setText] = useState('');

  const mine = moves.moves.filter(({ yours }) => yours);
  const movesOf = (actor: string) => mine.filter((move) => (move.actor ?? GM) === actor || move.type === 'post');
  const startOf = (actor: string, type?: string): Data => {
    const own = movesOf(actor);
    const move = own.find((one) => (type ? one.type === type : !NOT_A_MOVE.includes(one.type)));
    return { type: type ?? move?.type ?? 'post', actor: actor || undefined, ...move?.examples[0] };
  };
  const action = chosen ?? startOf(likeliestActor(mine, ruleset, state) ?? you.actsFor[0] ?? GM);
  const [actor, type] = [asText(action['actor']), asText(action['type'])];
  const legal = movesOf(actor);
  const description = ruleset.actions.find((one) => one.type === type);

  const send = useWrite(
    () => post(`${path}/actions`, { ...action, text: text || undefined }, { 'if-match': `"${moves.revision}"` }),
    () => {
      choose(undefined);
      setText('');
    },
  );
  const rule = send.error instanceof ApiError ? send.error.problem.rule : undefined;
  const actors = [
    ...you.actsFor.map((id) => [id, nameIn(state, id)] as const),
    ...(you.runs ? [[GM, 'The GM'] as const] : []),
  ];
  const others = ruleset.actions.filter(
    (one) => !legal.some((move) => move.type === one.type) && (you.runs || !one.gmOnly),
  );
  const rollsHere = fight.dice === 'server' && Object.keys(description?.rolls ?? {}).length > 0;

  return (
    <Form
      write={send}
      onSubmit={send.mutate}
      submit={rollsHere ? 'Roll it' : 'Record it'}
      also={rule && <RuleLink rule={rule} />}
    >
      {actors.length > 1 && (
        <div>
          <Segments label="Who acts" choices={actors} value={actor} onChange={(one) => choose(startOf(one))} />
        </div>
      )}
      {legal.every((move) => ['yield', 'post'].includes(move.type)) && (
        <Notice>It is not this combatant's move. This page updates by itself when it is.</Notice>
      )}
      <div className="row chips" role="group" aria-label="Legal actions">
        {legal.map((move) => (
          <Button
            key={move.type}
            compact
            aria-pressed={move.type === type}
            onClick={() => choose(startOf(actor, move.type))}
          >
            {labelOf(move.type)}
          </Button>
        ))}
      </div>
      {actor !== GM && others.length > 0 && (
        <details>
          <summary>Another action</summary>
          <Select
            label="Action"
            hint={
              fight.mode === 'record'
                ? 'One that breaks the rules is recorded, with a finding.'
                : 'One that breaks the rules is refused.'
            }
            blank="Choose…"
            choices={others.map((one) => [one.type, labelOf(one.type)])}
            value={others.some((one) => one.type === type) ? type : ''}
            onChange={(one) => choose(startOf(actor, one))}
          />
        </details>
      )}
      <p className="muted small">{description?.summary}</p>
      <ActionFields
        key={`${actor} ${type}`}
        {...{ ruleset, combatants }}
        value={action}
        onChange={choose}
        without={['actor', 'text', ...(fight.dice === 'server' ? ['rolls', 'claims'] : [])]}
        suggestions={suggestionsFrom(legal.find((move) => move.type === type)?.examples ?? [])}
        error={send.error}
      />
      {Object.keys(description?.rolls ?? {}).length > 0 && <OddsPanel action={action} revision={moves.revision} />}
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
