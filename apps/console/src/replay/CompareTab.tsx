import { Equal } from 'lucide-react';
import { useState } from 'react';
import type { Comparison } from '#encounters';
import type { View } from '#engine';
import { useGet } from '../api/queries';
import { useFight } from '../fight/context';
import { Outcomes } from '../fight/Findings';
import { ActionLink } from '../fight/links';
import { PlayedOnNotice, RulingNotices } from '../rulings/Decided';
import { Button, Card, Empty, ErrorNotice, Loaded, Loading } from '../ui';
import { RulingNotes } from './RulingNotes';
import { StepBrief } from './StepBrief';
import { type Timeline, useTimeline, VIEW_NAMES } from './use-timeline';

const ROWS_A_PAGE = 25;

type Column = readonly [View, Timeline];

export default function CompareTab() {
  const query = useGet(`${useFight().path}/comparison`);
  return <Loaded query={query}>{(comparison) => <Views comparison={comparison} />}</Loaded>;
}

function Views({ comparison }: { comparison: Comparison }) {
  const { rulings } = useFight();
  const { partsAt, asRuled } = comparison;
  if (partsAt === null && !asRuled) {
    return (
      <Card>
        <Empty icon={Equal} title="Every view is the same">
          This fight went exactly as the rules say, so there is nothing to set side by side.
        </Empty>
      </Card>
    );
  }
  const place = partsAt === 0 ? 'the opening' : `action ${partsAt}`;
  return (
    <Card title={partsAt === null ? 'No action comes out differently' : `They part at ${place}`}>
      <Outcomes audit={comparison} />
      <RulingNotices rulings={rulings} />
      <PlayedOnNotice rulings={rulings} />
      {partsAt !== null && <Timelines from={Math.max(0, partsAt - 1)} ruled={asRuled !== undefined} />}
    </Card>
  );
}

function Timelines({ from, ruled }: { from: number; ruled: boolean }) {
  const queries = [
    ['as-played', useTimeline('as-played')],
    ['by-rules', useTimeline('by-rules')],
    ['as-ruled', useTimeline(ruled ? 'as-ruled' : undefined)],
  ] as const;
  const wanted = queries.slice(0, ruled ? 3 : 2);
  const failed = wanted.find(([, { error }]) => error)?.[1];
  const columns = wanted.flatMap(([view, { data }]): Column[] => (data ? [[view, data]] : []));
  if (failed) return <ErrorNotice error={failed.error} retry={failed.refetch} />;
  return columns.length < wanted.length ? <Loading /> : <SideBySide {...{ columns, from }} />;
}

function SideBySide({ columns, from }: { columns: readonly Column[]; from: number }) {
  const [rows, setRows] = useState(ROWS_A_PAGE);
  const played = columns[0]?.[1].steps ?? [];
  return (
    <>
      <ol className="list">
        {played.slice(from, from + rows).map((step) => (
          <li key={step.action} className="stack tight">
            <h3>
              <ActionLink action={step.action} /> · {step.headline}
            </h3>
            <div className="side-by-side">
              {columns.map(([view, { steps }]) => (
                <div key={view}>
                  <p className="eyebrow">{VIEW_NAMES[view]}</p>
                  <RulingNotes step={steps[step.action - 1] ?? step} />
                  <StepBrief step={steps[step.action - 1] ?? step} against={step} />
                </div>
              ))}
            </div>
          </li>
        ))}
      </ol>
      {from + rows < played.length && <Button onClick={() => setRows(rows + ROWS_A_PAGE)}>Show more</Button>}
    </>
  );
}
