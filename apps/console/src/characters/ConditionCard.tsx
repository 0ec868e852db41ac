import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import { hasRole } from '#access';
import type { CharacterState, Condition } from '#characters';
import type { Data } from '#engine';
import { post, withQuery } from '../api/client';
import { useGet, usePages, useWrite } from '../api/queries';
import type { Schema } from '../forms/schema';
import { SchemaForm } from '../forms/SchemaForm';
import { useFormDraft } from '../forms/use-form-draft';
import { lastMomentOf, momentOf } from '../lib/typed-dates';
import { labelOf } from '../lib/words';
import { Card, Checkbox, DialogButton, Form, Loaded, Quote, ShowMore, TextField, When } from '../ui';
import { Vitals } from './Vitals';

type CharacterPath = `/v1/characters/${string}`;

function ConditionNow({ condition }: { condition: Condition | null }) {
  if (!condition) return <p className="muted">None without an approved sheet.</p>;
  return (
    <div className="stack tight">
      <Vitals {...condition} statuses={condition.statuses.map((name) => ({ name }))} />
    </div>
  );
}

export function ConditionCard({
  character: { id, condition, fighting, you },
  mayEdit,
}: {
  character: CharacterState;
  mayEdit: boolean;
}) {
  const path = `/v1/characters/${id}` as const;
  const forOthers = hasRole(you, 'recorder');
  const mayHeal = condition && (forOthers || (mayEdit && itemsIn(condition).length > 0));
  const heal = mayHeal && (
    <DialogButton compact label={forOthers ? 'Heal' : 'Use an item'}>
      {(close) => <Healing {...{ path, condition, forOthers, close }} />}
    </DialogButton>
  );
  return (
    <Card title="Condition" actions={heal}>
      <ConditionNow condition={condition} />
      {fighting.map((fight) => (
        <Link key={fight} to={`/fights/${fight}`}>
          In a fight right now
        </Link>
      ))}
      <details>
        <summary>Wounds and healing over time</summary>
        <History path={path} />
      </details>
    </Card>
  );
}

function History({ path }: { path: CharacterPath }) {
  const [day, setDay] = useState('');
  const then = useGet(day ? withQuery(path, { at: lastMomentOf(day) }) : undefined);
  const query = usePages(`${path}/timeline?limit=10`, 'offset');
  return (
    <div className="stack">
      <TextField label="At the end of a day" type="date" value={day} onChange={setDay} />
      {day && <Loaded query={then}>{({ condition }) => <ConditionNow condition={condition} />}</Loaded>}
      <Loaded query={query}>
        {({ pages }) => (
          <ol className="list">
            {pages
              .flatMap(({ entries }) => entries)
              .map(({ at, encounter, outcome, reason, after }, index) => (
                <li key={index} className="stack tight">
                  <span className="small">
                    {encounter ? <Link to={`/fights/${encounter}`}>{labelOf(outcome ?? 'fight')}</Link> : 'Healing'},{' '}
                    <When time={at} dayOnly />
                  </span>
                  {reason && <Quote>{reason}</Quote>}
                  <ConditionNow condition={after} />
                </li>
              ))}
          </ol>
        )}
      </Loaded>
      <ShowMore query={query} />
    </div>
  );
}

const ITEM = 'item:';

const itemsIn = ({ resources }: Condition) =>
  Object.entries(resources).flatMap(([name, left]) =>
    name.startsWith(ITEM) && left > 0 ? [name.slice(ITEM.length)] : [],
  );

/** Only what this character has to heal, or to heal with. */
function healingSchema(condition: Condition, forOthers: boolean): Schema {
  const { hp, resources, wounds } = condition;
  const items = itemsIn(condition);
  const amounts = (of: Data): Schema => ({
    type: 'object',
    properties: Object.fromEntries(Object.keys(of).map((name) => [name, { type: 'integer' }])),
  });
  const item = items.length > 0 && { item: { enum: items, description: 'One is used up.' } };
  if (!forOthers) return { properties: { ...item }, required: ['item'] };
  return {
    properties: {
      full: { const: true, description: 'All health, wounds and resources.' },
      ...(hp !== null && { hp: { type: 'integer', minimum: 1 } }),
      ...item,
      reason: { type: 'string', format: 'prose' },
      ...(Object.keys(wounds).length > 0 && { wounds: amounts(wounds) }),
      ...(Object.keys(resources).length > 0 && { resources: amounts(resources) }),
    },
  };
}

const NO_HEALING: { healing: Data; when: string; ticked: readonly string[] } = { healing: {}, when: '', ticked: [] };

function Healing({
  path,
  condition,
  forOthers,
  close,
}: {
  path: CharacterPath;
  condition: Condition;
  forOthers: boolean;
  close: () => void;
}) {
  const draft = useFormDraft(`healing.${path}`, NO_HEALING);
  const { healing, when, ticked } = draft.value;
  const at = momentOf(when);
  const past = useGet(at ? withQuery(path, { at }) : undefined, { placeholderData: keepPreviousData });
  const then = at ? past.data?.condition : undefined;
  const endable = forOthers ? (then ?? condition).statuses : [];
  const ended = endable.filter((status) => ticked.includes(status));
  const statuses = ended.length > 0 ? ended : undefined;
  const heal = useWrite(
    () => post(`${path}/healings`, { ...healing, statuses, at }, draft.once),
    draft.dropThen(close),
  );
  return (
    <Form draft={draft} labels={{ at: 'When it happened' }} write={heal} onSubmit={heal.mutate} submit="Record it">
      {forOthers && (
        <TextField
          label="When it happened"
          hint="In your own time zone. Empty is now."
          type="datetime-local"
          {...draft.field('when')}
        />
      )}
      {then && (
        <div className="stack tight">
          <span className="muted small">Their condition then</span>
          <ConditionNow condition={then} />
        </div>
      )}
      {endable.map((status) => (
        <Checkbox
          key={status}
          label={`End the status “${labelOf(status)}”`}
          checked={ended.includes(status)}
          onChange={(ends) =>
            draft.set({ ticked: ends ? [...ended, status] : ended.filter((other) => other !== status) })
          }
        />
      ))}
      <SchemaForm schema={healingSchema(then ?? condition, forOthers)} {...draft.field('healing')} error={heal.error} />
    </Form>
  );
}
