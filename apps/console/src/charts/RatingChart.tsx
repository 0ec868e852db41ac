import type { RatingChangeView } from '@application/standings/standings.types';
import { dayOf } from '../ui';

const ROUND_TO = 10;
const MOST_DOTS = 40;

/** A step along the bottom is one rated fight. `changes` are newest first. */
export function RatingChart({ changes }: { changes: readonly RatingChangeView[] }) {
  const [latest, earliest] = [changes[0], changes.at(-1)];
  if (!latest || !earliest) return null;
  const ratings = [earliest.before, ...changes.toReversed().map(({ after }) => after)];
  const low = Math.floor(Math.min(...ratings) / ROUND_TO) * ROUND_TO;
  const high = Math.floor(Math.max(...ratings) / ROUND_TO + 1) * ROUND_TO;
  const span = high - low;
  const points = ratings.map((rating, index) => `${index} ${high - rating}`);
  const summary = `Rating from ${Math.round(earliest.before)} to ${Math.round(latest.after)}`;
  return (
    <div className="rating-chart">
      <div className="scale" aria-hidden>
        <span>{high}</span>
        <span>{low + span / 2}</span>
        <span>{low}</span>
      </div>
      <svg viewBox={`0 0 ${changes.length} ${span}`} preserveAspectRatio="none" role="img" aria-label={summary}>
        <path className="grid" d={[0, span / 2, span].map((y) => `M0 ${y}H${changes.length}`).join('')} />
        <path className="area" d={`M${points.join('L')}V${span}H0Z`} />
        <path className="line" d={`M${points.join('L')}`} />
        {changes.length <= MOST_DOTS && (
          <path className="line dots" d={points.map((point) => `M${point}h0`).join('')} />
        )}
      </svg>
      <div className="dates row spread">
        <span>{dayOf(earliest.endedAt)}</span>
        <span>{dayOf(latest.endedAt)}</span>
      </div>
    </div>
  );
}
