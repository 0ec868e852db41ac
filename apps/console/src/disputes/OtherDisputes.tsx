import { Link } from 'react-router';
import type { DisputeView } from '#disputes';
import { useFight } from '../fight/context';
import { Card, Quote } from '../ui';
import { StateBadge } from './StateBadge';

/** Whose complaint it is, and about what. */
export function disputeInWords({ onBehalfOf, openedBy, action, appeal, state }: Omit<DisputeView, 'thread'>): string {
  const complaint = `${onBehalfOf ?? openedBy.name}'s dispute about ${action === null ? 'the whole fight' : `action ${action}`}`;
  return appeal && state === 'open' ? `${appeal.onBehalfOf ?? appeal.author.name}'s appeal in ${complaint}` : complaint;
}

/** A fight's disputes often answer one another, so each is shown beside the rest. */
export function OtherDisputes({ beside }: { beside: string }) {
  const others = useFight().disputes?.disputes.filter(({ id }) => id !== beside) ?? [];
  if (others.length === 0) return null;
  return (
    <Card title="Also raised about this fight">
      <ul className="list">
        {others.map((dispute) => (
          <li key={dispute.id} className="stack tight">
            <div className="row">
              <Link to={`/disputes/${dispute.id}`}>{disputeInWords(dispute)}</Link>
              <StateBadge {...dispute} />
            </div>
            {dispute.reason && <Quote>{dispute.reason}</Quote>}
          </li>
        ))}
      </ul>
    </Card>
  );
}
