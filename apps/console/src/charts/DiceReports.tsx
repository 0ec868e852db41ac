import type { DiceBySource } from '@application/dice/dice.types';
import type { DiceReport } from '#standings';
import { counted } from '../lib/words';
import { Badge, Notice } from '../ui';

const MOST_BARS = 10;

export function DiceReports({ dice: { server, reported } }: { dice: DiceBySource }) {
  if (server.rolls + reported.rolls === 0) return <p className="muted">No dice have been rolled yet.</p>;
  return (
    <>
      <Report report={server} label="Server dice" tone="accent" />
      <Report report={reported} label="Reported dice" tone="warn" />
    </>
  );
}

function Report({ report, label, tone }: { report: DiceReport; label: string; tone: 'accent' | 'warn' }) {
  if (report.rolls === 0) return null;
  return (
    <div className={`stack tight tone-${tone}`}>
      <div>
        <Badge tone={tone}>{label}</Badge>
      </div>
      {report.distributions.map((distribution) => (
        <Histogram key={distribution.sides} {...distribution} />
      ))}
      {report.flagged ? <Notice tone="bad">{report.summary}</Notice> : <p className="small">{report.summary}</p>}
    </div>
  );
}

function Histogram({ sides, rolls, mean, fairMean, counts }: DiceReport['distributions'][number]) {
  // Bars must be equally wide, or a fair die would not look level.
  const width = sides % MOST_BARS === 0 ? sides / MOST_BARS : 1;
  const bars = Array.from({ length: sides / width }, (_, index) => ({
    upTo: (index + 1) * width,
    count: counts.slice(index * width, (index + 1) * width).reduce((sum, count) => sum + count, 0),
  }));
  const tallest = Math.max(...bars.map(({ count }) => count));
  const height = (count: number) => `${(100 * count) / tallest}%`;
  const faces = (upTo: number) => (width === 1 ? String(upTo) : `≤${upTo}`);
  return (
    <figure className="histogram">
      <div
        className="bars"
        role="img"
        aria-label={bars.map(({ upTo, count }) => `${faces(upTo)}: ${count}`).join(', ')}
      >
        {bars.map(({ upTo, count }) => (
          <i key={upTo} title={counted(count, 'roll')} style={{ height: height(count) }} />
        ))}
        <div className="fair" style={{ bottom: height(rolls / bars.length) }} />
      </div>
      <div className="faces" aria-hidden>
        {bars.map(({ upTo }) => (
          <span key={upTo}>{faces(upTo)}</span>
        ))}
      </div>
      <figcaption className="hint">
        {counted(rolls, 'roll')} of a d{sides}, averaging {mean.toFixed(1)}. A fair die (dashed) averages {fairMean}.
      </figcaption>
    </figure>
  );
}
