import type { DisputeView } from '#disputes';
import { labelOf } from '../lib/words';
import { Badge } from '../ui';

const TONES = { open: 'warn', upheld: 'ruling', rejected: 'neutral', withdrawn: 'neutral' } as const;

export function StateBadge({ state, appealed }: Pick<DisputeView, 'state' | 'appealed'>) {
  return (
    <Badge tone={TONES[state]}>
      {labelOf(state)}
      {appealed && ' on appeal'}
    </Badge>
  );
}
