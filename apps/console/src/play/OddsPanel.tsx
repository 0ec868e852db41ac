import type { Data, Spread } from '#engine';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Fragment } from 'react';
import { post } from '../api/client';
import { useFight } from '../fight/context';
import { nameIn } from '../fight/outcome';
import { errorInWords } from '../lib/field-labels';
import { useSettled } from '../lib/use-settled';
import { inWords, labelOf, percent } from '../lib/words';
import { Badge } from '../ui';

const MOST_OUTCOMES = 6;

/** The exact odds of an action as it now stands in the form, or why it would be refused. */
export function OddsPanel({ action: { rolls, claims, ...action }, revision }: { action: Data; revision: number }) {
  const { path, fight } = useFight();
  const question = JSON.stringify([action, revision]);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['odds', path, question],
    queryFn: () => post(`${path}/odds`, action),
    enabled: useSettled(question) === question,
    placeholderData: keepPreviousData,
    staleTime: 'static',
  });
  const falls = Object.entries(data?.down ?? {});
  return (
    <section className="odds small" aria-label="Odds" aria-busy={isPlaceholderData}>
      <h3 className="eyebrow">Odds</h3>
      {error ? (
        <p>{errorInWords(error)}</p>
      ) : data ? (
        <Outcomes spread={data.values} />
      ) : (
        <p className="muted">Working them out…</p>
      )}
      {data?.response && (
        <>
          <p className="muted">If the answer is “{labelOf(data.response.action.type)}”:</p>
          <Outcomes spread={data.response.values} />
        </>
      )}
      {falls.map(([id, chance]) => (
        <strong key={id}>
          {percent(chance)} that {nameIn(fight.state, id)} goes down
        </strong>
      ))}
      {data?.assumptions.map((assumption) => (
        <p key={assumption} className="muted">
          {assumption}
        </p>
      ))}
    </section>
  );
}

function Outcomes({ spread }: { spread: Spread }) {
  return (
    <dl className="facts">
      {Object.entries(spread).map(([name, outcomes]) => (
        <Fragment key={name}>
          <dt>{labelOf(name)}</dt>
          <dd className="row chips">{summaryOf(outcomes)}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function summaryOf(outcomes: Spread[string]) {
  const numbers = outcomes.flatMap(({ value }) => (typeof value === 'number' ? [value] : []));
  if (outcomes.length > MOST_OUTCOMES && numbers.length === outcomes.length) {
    const total = outcomes.reduce((sum, { chance }) => sum + chance, 0);
    const mean = outcomes.reduce((sum, { value, chance }) => sum + Number(value) * chance, 0) / total;
    return `${Math.min(...numbers)} to ${Math.max(...numbers)}, ${mean.toFixed(1)} on average`;
  }
  return outcomes.map(({ value, chance }) =>
    chance === 1 ? (
      inWords(value)
    ) : (
      <Badge key={String(value)}>
        <strong>{inWords(value)}:</strong> {percent(chance)}
      </Badge>
    ),
  );
}
