import { Link } from 'react-router';
import { useGet } from '../api/queries';
import { disputeInWords } from '../disputes/OtherDisputes';
import { StateBadge } from '../disputes/StateBadge';
import { Card, Loaded } from '../ui';

export function OwnDisputes() {
  const query = useGet('/v1/disputes?state=all&mine=true&limit=5');
  return (
    <Card title="Your disputes" actions={<Link to="/disputes?state=all">See them all</Link>}>
      <Loaded query={query}>
        {({ disputes }) =>
          disputes.length === 0 ? (
            <p className="muted">None of your fights has been contested.</p>
          ) : (
            <ul className="list">
              {disputes.map((dispute) => (
                <li key={dispute.id} className="row spread linked">
                  <div>
                    <Link className="plain" to={`/disputes/${dispute.id}`}>
                      {dispute.encounter.title}
                    </Link>
                    <p className="muted small">{disputeInWords(dispute)}</p>
                  </div>
                  <StateBadge {...dispute} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
