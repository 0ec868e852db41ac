import type { RulingList } from '@application/encounters/encounters.types';
import { FileText } from 'lucide-react';
import { useGet } from '../api/queries';
import { Excerpt } from '../doubts/Excerpt';
import { useLinesOf } from '../fight/ChatLog';
import { useFight } from '../fight/context';
import { HideButton } from '../hiding/HideButton';
import { useHiding } from '../hiding/hidings';
import { WhyHidden } from '../hiding/WhyHidden';
import { Badge, Card, DialogButton, Loaded, Quote, When } from '../ui';
import { ChangeButton } from './ChangeButton';
import { Decided } from './Decided';
import { Effect } from './Effect';
import { Report } from './Report';

export function RulingCard({
  ruling: { id, authorName, time, reason, decided, settles, reversed },
}: {
  ruling: RulingList['rulings'][number];
}) {
  const { path } = useFight();
  const detail = useGet(`${path}/rulings/${id}`);
  const linesOf = useLinesOf();
  const itsReason = { what: 'reason', ruling: id } as const;
  const isHidden = useHiding(itsReason) !== undefined;
  const actions = (
    <>
      <DialogButton compact icon={FileText} label="Report" title={`Report of ruling ${id}`}>
        {() => <Report ruling={id} />}
      </DialogButton>
      {!isHidden && <HideButton text={itsReason} label="Hide the reason" />}
      {!reversed && <ChangeButton change={{ type: 'reverse', ruling: id }}>Reverse</ChangeButton>}
    </>
  );
  return (
    <Card title={`Ruling ${id}`} actions={actions}>
      <div className="row">
        {reversed && <Badge tone="warn">Reversed</Badge>}
        <span className="muted small">
          By {authorName}, <When time={time} />
        </span>
      </div>
      <Decided decided={decided} />
      {settles.map(({ id, source }) => (
        <Excerpt key={id} lines={linesOf(source)} />
      ))}
      {isHidden ? <WhyHidden text={itsReason} /> : <Quote caption="Reason">{reason}</Quote>}
      <Loaded query={detail}>{({ effect }) => <Effect effect={effect} />}</Loaded>
    </Card>
  );
}
