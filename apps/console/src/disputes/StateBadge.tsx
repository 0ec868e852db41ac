import type { ComplaintStanding } from '#disputes';
import { Badge } from '../ui';

const TONES = {
  open: 'warn',
  upheld: 'ruling',
  rejected: 'neutral',
  withdrawn: 'neutral',
  overturned: 'neutral',
} as const;

export function StateBadge({ complaint, standing, lead }: ComplaintStanding & { lead?: string }) {
  return (
    <Badge tone={TONES[complaint]}>
      {lead}
      {standing}
    </Badge>
  );
}
