import type { DisputeView } from '#disputes';
import { Badge } from '../ui';

const TONES = {
  open: 'warn',
  upheld: 'ruling',
  rejected: 'neutral',
  withdrawn: 'neutral',
  overturned: 'neutral',
} as const;

export function StateBadge({ complaint, standing }: Pick<DisputeView, 'complaint' | 'standing'>) {
  return <Badge tone={TONES[complaint]}>{standing}</Badge>;
}
