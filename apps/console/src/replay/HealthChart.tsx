import { CircleHelp, Gavel, TriangleAlert } from 'lucide-react';
import { memo, useMemo, type PointerEvent } from 'react';
import { colourAt } from '../fight/outcome';
import { classes } from '../ui';
import { healthLinesOf, type HealthLines } from './health-lines';
import { markInWords, type Mark } from './marks';
import type { Timeline } from './use-timeline';

/** Marks nearer together than this share of the width would hide each other. */
const MARK_SPACING = 1 / 40;

interface HealthChartProps {
  readonly timeline: Timeline;
  readonly marks: ReadonlyMap<number, Mark>;
  readonly action: number;
  readonly seek: (action: number) => void;
}

export function HealthChart({ timeline, marks, action, seek }: HealthChartProps) {
  const health = useMemo(() => healthLinesOf(timeline), [timeline]);
  const length = Math.max(1, timeline.steps.length);
  const shown = useMemo(() => thinned([...marks.values()], length), [marks, length]);
  const at = (number: number) => ({ left: `${(100 * number) / length}%` });
  const point = ({ buttons, clientX, currentTarget }: PointerEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) seek(Math.round(((clientX - left) / width) * length));
  };
  return (
    <div className="health-chart">
      <div className="row small">
        <span className="eyebrow">
          {health.title}, 0 to {health.highest}
        </span>
        {health.lines.map(({ id, name }, place) => (
          <span key={id} className="key">
            <i style={{ background: colourAt(place) }} />
            {name}
          </span>
        ))}
      </div>
      <div className="plot">
        <div className="plot-area" onPointerDown={point} onPointerMove={point}>
          <Lines health={health} length={length} />
          <div className="future" style={at(action)} />
        </div>
        {shown.map((mark) => {
          const label = `Action ${mark.action}: ${markInWords(mark)}`;
          return (
            <button
              key={mark.action}
              type="button"
              className={classes(
                'mark',
                mark.ruled ? 'tone-ruling' : mark.finding ? 'tone-bad' : 'tone-neutral',
                mark.finding === 'decisive' && 'decisive',
              )}
              style={at(mark.action)}
              aria-label={label}
              title={label}
              onClick={() => seek(mark.action)}
            >
              {mark.ruled ? <Gavel /> : mark.finding ? <TriangleAlert /> : <CircleHelp />}
            </button>
          );
        })}
      </div>
    </div>
  );
}

function thinned(marks: readonly Mark[], length: number): Mark[] {
  const byPlace = new Map<number, Mark>();
  for (const mark of marks) {
    const place = Math.round(mark.action / length / MARK_SPACING);
    if (!byPlace.has(place) || mark.finding === 'decisive') byPlace.set(place, mark);
  }
  return [...byPlace.values()];
}

const Lines = memo(function Lines({
  health: { title, highest, lines },
  length,
}: {
  health: HealthLines;
  length: number;
}) {
  const summary = lines.map(({ name, points }) => `${name} from ${points[0]?.[1]} to ${points.at(-1)?.[1]}`).join('; ');
  return (
    <svg viewBox={`0 0 ${length} ${highest}`} preserveAspectRatio="none" role="img" aria-label={`${title}: ${summary}`}>
      <path className="grid" d={`M0 0H${length}M0 ${highest / 2}H${length}`} />
      {lines.map(({ id, points }, place) => {
        const steps = points.map(([action, value], index) =>
          index === 0 ? `M${action} ${highest - value}` : `H${action}V${highest - value}`,
        );
        const line = `${steps.join('')}H${length}`;
        // Equal values are drawn a little apart, so that neither line hides the other.
        const apart = { translate: `0 ${((place % 4) - 0.5) * 3.5}%` };
        return <path key={id} className="line" color={colourAt(place)} style={apart} d={line} />;
      })}
    </svg>
  );
});
