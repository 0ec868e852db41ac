import type { RulingDetail } from '@application/encounters/encounters.types';
import { FileText, Gavel } from 'lucide-react';
import { Link } from 'react-router';
import type { RulingView } from '#encounters';
import { useGet } from '../api/queries';
import { useMembers } from '../api/session';
import { StateBadge } from '../disputes/StateBadge';
import { Settlements } from '../doubts/Settlements';
import { useFight } from '../fight/context';
import { Badge, Card, DialogButton, Empty, Loaded, Quote, When } from '../ui';
import { changeInWords } from './change-words';
import { ChangeButton } from './ChangeButton';
import { Effect } from './Effect';
import { Report } from './Report';
import { ResultTools } from './ResultTools';

export default function RulingsTab() {
  const { fight, rulings, disputes } = useFight();
  const docket = disputes?.disputes ?? [];
  return (
    <div className={fight.you.judges || docket.length > 0 ? 'with-aside' : undefined}>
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
        {docket.length > 0 && (
          <Card title="Disputes">
            <ul className="list">
              {docket.map((dispute) => (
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

function RulingCard({ ruling: { id, author, time, reason, changes, settles, reversed } }: { ruling: RulingView }) {
  const { path, fight } = useFight();
  const detail = useGet<RulingDetail>(`${path}/rulings/${id}`);
  const name = useMembers().find((member) => member.id === author)?.name ?? 'staff';
  const actions = (
    <>
      <DialogButton compact icon={FileText} label="Report" title={`Report of ruling ${id}`}>
        {() => <Report ruling={id} />}
      </DialogButton>
      {!reversed && <ChangeButton change={{ type: 'reverse', ruling: id }}>Reverse</ChangeButton>}
    </>
  );
  return (
    <Card title={`Ruling ${id}`} actions={actions}>
      <div className="row">
        {reversed && <Badge tone="warn">Reversed</Badge>}
        {changes.map((change, index) => (
          <Badge key={index} tone="ruling">
            {changeInWords(change, fight.state)}
          </Badge>
        ))}
        <span className="muted small">
          By {name}, <When time={time} />
        </span>
      </div>
      <Settlements settles={settles} />
      <Quote caption="Reason">{reason}</Quote>
      <Loaded query={detail}>{({ effect }) => <Effect effect={effect} />}</Loaded>
    </Card>
  );
}
