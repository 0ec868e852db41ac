import { useVirtualizer } from '@tanstack/react-virtual';
import { CircleHelp, Gavel, TriangleAlert } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef } from 'react';
import type { ReplayStep } from '#encounters';
import { colourAt } from '../fight/outcome';
import { labelOf } from '../lib/words';
import { classes } from '../ui';
import { type Mark, markInWords } from './marks';
import { gistOf } from './step-words';
import type { Timeline } from './use-timeline';

const ROW_PIXELS = { round: 30, step: 50 };

interface ActionListProps {
  readonly timeline: Timeline;
  readonly marks: ReadonlyMap<number, Mark>;
  readonly action: number;
  readonly seek: (action: number) => void;
}

/** Each step, with a round's number before its first. */
function rowsOf(steps: readonly ReplayStep[]) {
  const rows: (ReplayStep | number)[] = [];
  const rowOfAction = [0];
  for (const [index, step] of steps.entries()) {
    if (step.round !== steps[index - 1]?.round) rows.push(step.round);
    rowOfAction.push(rows.push(step) - 1);
  }
  return { rows, rowOfAction };
}

/** Only the rows in sight are drawn, so a fight's length costs nothing. */
export function ActionList({ timeline, marks, action, seek }: ActionListProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const { rows, rowOfAction } = useMemo(() => rowsOf(timeline.steps), [timeline]);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => (typeof rows[index] === 'number' ? ROW_PIXELS.round : ROW_PIXELS.step),
    scrollPaddingStart: ROW_PIXELS.step,
    scrollPaddingEnd: ROW_PIXELS.step,
    overscan: 4,
  });
  useLayoutEffect(() => list.measure(), [list, rows]);
  const current = rowOfAction[action] ?? 0;
  useLayoutEffect(() => list.scrollToIndex(current), [list, current]);

  return (
    <section className="card action-list" aria-label="Timeline">
      <div ref={scroller} className="scroller">
        <div style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start, size }) => {
            const row = rows[index] ?? 0;
            const style = { top: start, height: size };
            if (typeof row === 'number')
              return (
                <h3 key={index} className="eyebrow" style={style}>
                  Round {row}
                </h3>
              );
            return (
              <button
                key={index}
                type="button"
                style={style}
                aria-current={row.action === action}
                onClick={() => seek(row.action)}
              >
                <Row step={row} mark={marks.get(row.action)} />
              </button>
            );
          })}
        </div>
      </div>
    </section>
  );
}

function Row({ step, mark }: { step: ReplayStep; mark: Mark | undefined }) {
  const { action, actor, headline, standing, state } = step;
  const colour = actor === undefined ? undefined : colourAt(Object.keys(state?.combatants ?? {}).indexOf(actor));
  return (
    <>
      <span className="number">{action}</span>
      <i style={{ background: colour }} />
      <span className="grow">
        <span className={classes('headline', standing !== 'played' && 'struck')}>{headline}</span>
        <span className="gist">{standing === 'played' ? gistOf(step) : labelOf(standing)}</span>
      </span>
      {mark?.finding && <TriangleAlert className="toned tone-bad" />}
      {mark?.doubted && <CircleHelp className="muted" />}
      {mark?.ruled && <Gavel className="toned tone-ruling" />}
      {mark && <span className="visually-hidden">{markInWords(mark)}</span>}
    </>
  );
}
