import type { RulingDetail } from '@application/encounters/encounters.types';
import { FileText } from 'lucide-react';
import type { RulingView } from '#encounters';
import { useGet } from '../api/queries';
import { useMembers } from '../api/session';
import { Excerpt } from '../doubts/Excerpt';
import { useLinesOf } from '../fight/ChatLog';
import { useFight } from '../fight/context';
import { Badge, Card, DialogButton, Loaded, Quote, When } from '../ui';
import { ChangeButton } from './ChangeButton';
import { Decided } from './Decided';
import { Effect } from './Effect';
import { Report } from './Report';

export function RulingCard({
  ruling: { id, author, time, reason, decided, settles, reversed },
}: {
  ruling: RulingView;
}) {
  const { path } = useFight();
  const detail = useGet<RulingDetail>(`${path}/rulings/${id}`);
  const linesOf = useLinesOf();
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
        <span className="muted small">
          By {name}, <When time={time} />
        </span>
      </div>
      <Decided decided={decided} />
      {settles.map(({ id, source }) => (
        <Excerpt key={id} lines={linesOf(source)} />
      ))}
      <Quote caption="Reason">{reason}</Quote>
      <Loaded query={detail}>{({ effect }) => <Effect effect={effect} />}</Loaded>
    </Card>
  );
}
