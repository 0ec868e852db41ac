import type { RatingChangeView } from '@application/standings/standings.types';
import type { ReactNode } from 'react';
import { signed } from '../lib/words';
import { Badge } from '../ui';

export function RatingChange({
  change: { change, after, why },
  children,
}: {
  change: RatingChangeView;
  children: ReactNode;
}) {
  return (
    <li>
      <div className="row">
        <strong className="grow">{children}</strong>
        <Badge tone={change > 0 ? 'good' : change < 0 ? 'bad' : 'neutral'}>{signed(Number(change.toFixed(1)))}</Badge>
        {Math.round(after)}
      </div>
      <p className="muted small">{why}</p>
    </li>
  );
}
