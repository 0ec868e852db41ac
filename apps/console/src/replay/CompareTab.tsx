import { Equal } from 'lucide-react';
import { useState } from 'react';
import type { ReplayStep } from '#encounters';
import { sameData, type View } from '#engine';
import { useFight } from '../fight/context';
import { ActionLink } from '../fight/links';
import { outcomeInWords } from '../fight/outcome';
import { Button, Card, Empty, ErrorNotice, Loading } from '../ui';
import { StepBrief } from './StepBrief';
import { stateAfter, type Timeline, useTimeline, VIEW_NAMES } from './use-timeline';

const ROWS_A_PAGE = 25;

type Column = readonly [View, Timeline];

const essenceOf = (step: ReplayStep | undefined) => step && [step.standing, step.values, step.state];

export default function CompareTab() {
  const ruled = useFight().fight.rulings > 0;
  const queries = [
    ['as-played', useTimeline('as-played')],
    ['by-rules', useTimeline('by-rules')],
    ['as-ruled', useTimeline(ruled ? 'as-ruled' : undefined)],
  ] as const;
  const wanted = queries.slice(0, ruled ? 3 : 2);
  const failed = wanted.find(([, { error }]) => error)?.[1];
  const columns = wanted.flatMap(([view, { data }]): Column[] => (data ? [[view, data]] : []));
  if (failed) return <ErrorNotice error={failed.error} retry={failed.refetch} />;
  return columns.length < wanted.length ? <Loading /> : <Comparison columns={columns} />;
}

function Comparison({ columns }: { columns: readonly Column[] }) {
  const [rows, setRows] = useState(ROWS_A_PAGE);
  const played = columns[0]?.[1].steps ?? [];
  const parting = played.findIndex((step, index) =>
    columns.some(([, { steps }]) => !sameData(essenceOf(steps[index]), essenceOf(step))),
  );
  if (parting === -1) {
    return (
      <Card>
        <Empty icon={Equal} title="Every view is the same">
          This fight went exactly as the rules say, so there is nothing to set side by side.
        </Empty>
      </Card>
    );
  }
  return (
    <Card title={`They part at action ${parting + 1}`}>
      <dl className="outcomes">
        {columns.map(([view, timeline]) => (
          <div key={view}>
            <dt className="eyebrow">{VIEW_NAMES[view]}</dt>
            <dd>{outcomeInWords(stateAfter(timeline, timeline.steps.length))}</dd>
          </div>
        ))}
      </dl>
      <ol className="list">
        {played.slice(parting, parting + rows).map((step) => (
          <li key={step.action} className="stack tight">
            <h3>
              <ActionLink action={step.action} /> · {step.headline}
            </h3>
            <div className="side-by-side">
              {columns.map(([view, { steps }]) => (
                <div key={view}>
                  <p className="eyebrow">{VIEW_NAMES[view]}</p>
                  <StepBrief step={steps[step.action - 1] ?? step} against={step} />
                </div>
              ))}
            </div>
          </li>
        ))}
      </ol>
      {parting + rows < played.length && <Button onClick={() => setRows(rows + ROWS_A_PAGE)}>Show more</Button>}
    </Card>
  );
}
