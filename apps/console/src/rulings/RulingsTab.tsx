import { Gavel } from 'lucide-react';
import { Link } from 'react-router';
import { StateBadge } from '../disputes/StateBadge';
import { useFight } from '../fight/context';
import { Card, Empty } from '../ui';
import { ResultTools } from './ResultTools';
import { RulingCard } from './RulingCard';

export default function RulingsTab() {
  const { fight, rulings, disputes } = useFight();
  const complaints = disputes?.disputes ?? [];
  return (
    <div className={fight.you.judges || complaints.length > 0 ? 'with-aside' : undefined}>
      <div className="stack">
        {fight.rulings === 0 && (
          <Card>
            <Empty icon={Gavel} title="No rulings">
              This fight stands as it was played.
            </Empty>
          </Card>
        )}
        {rulings.toReversed().map((ruling) => (
          <RulingCard key={ruling.id} ruling={ruling} />
        ))}
      </div>
      <div className="stack">
        {fight.you.judges && (
          <Card title="Rule on the result">
            <p className="muted small">
              For a forfeit, or a fight that should not count. To put one action right, open it in the replay.
            </p>
            <ResultTools />
          </Card>
        )}
        {complaints.length > 0 && (
          <Card title="Disputes">
            <ul className="list">
              {complaints.map((dispute) => (
                <li key={dispute.id} className="row spread">
                  <Link to={`/disputes/${dispute.id}`}>By {dispute.onBehalfOf ?? dispute.openedBy.name}</Link>
                  <StateBadge {...dispute} />
                </li>
              ))}
            </ul>
          </Card>
        )}
      </div>
    </div>
  );
}
