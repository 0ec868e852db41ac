import type { DisputeView } from '#disputes';
import type { AuditReport } from '#engine';
import { useGet } from '../api/queries';
import { Doubts } from '../doubts/Doubts';
import { LogWarnings } from '../fight/ChatLog';
import { useFight } from '../fight/context';
import { EvidenceBadge } from '../fight/EvidenceBadge';
import { FightProvider } from '../fight/FightProvider';
import { byWeight, Findings, Outcomes } from '../fight/Findings';
import { NewestRules } from '../fight/NewestRules';
import { PartyNotices } from '../fight/PartyNotices';
import { useIdInPath } from '../lib/use-id-in-path';
import { Replay } from '../replay/Replay';
import { Composer } from '../rulings/Composer';
import { useDraft } from '../rulings/draft';
import { ResultTools } from '../rulings/ResultTools';
import { RulingCard } from '../rulings/RulingCard';
import { Card, LinkButton, Loaded, Notice, Page } from '../ui';
import { DisputeCommands } from './DisputeCommands';
import { OtherDisputes } from './OtherDisputes';
import { StateBadge } from './StateBadge';
import { Thread } from './Thread';

const POLL_MS = 15_000;

export default function DisputePage() {
  const id = useIdInPath();
  const query = useGet(`/v1/disputes/${id}`, { refetchInterval: POLL_MS });
  return (
    <Loaded query={query}>
      {(dispute) => (
        <FightProvider key={id} id={dispute.encounter.id} home={`/disputes/${id}`}>
          <Desk dispute={dispute} />
        </FightProvider>
      )}
    </Loaded>
  );
}

function Desk({ dispute }: { dispute: DisputeView }) {
  const { id, encounter, action, openedBy, onBehalfOf, assignee, appeal, may } = dispute;
  const audit = useGet(`${useFight().path}/audit`);
  const lead = (
    <div className="row">
      <StateBadge {...dispute} />
      <span className="small">
        {onBehalfOf ?? openedBy.name} contests {action === null ? 'the whole fight' : `action ${action}`} ·{' '}
        {appeal && `appealed by ${appeal.onBehalfOf ?? appeal.author.name} · `}
        {assignee ? `with ${assignee.name}` : 'unassigned'}
      </span>
    </div>
  );
  const actions = (
    <>
      <EvidenceBadge />
      <LinkButton to={`/fights/${encounter.id}`}>Open the fight</LinkButton>
    </>
  );
  return (
    <Page title={encounter.title} back={{ to: '/disputes', label: 'Disputes' }} lead={lead} actions={actions}>
      <Composer disputes={may.includes('decide') ? [dispute] : []}>
        <PartyNotices />
        <div className="columns">
          <Card title="What the audit finds">
            <Loaded query={audit}>{(report) => <Audit audit={report} contested={action} />}</Loaded>
          </Card>
          <Card title="Thread">
            <Thread dispute={dispute} />
            <DisputeCommands dispute={dispute} />
          </Card>
        </div>
        <ItsRulings dispute={id} />
        <OtherDisputes beside={id} />
        <Doubts />
        {!audit.isPending && <Replay startAt={action ?? byWeight(audit.data?.findings ?? [])[0]?.action} />}
      </Composer>
    </Page>
  );
}

/** Those that answered this dispute, so that whoever hears its appeal can reverse one here. */
function ItsRulings({ dispute }: { dispute: string }) {
  return useFight()
    .rulings.filter((ruling) => ruling.dispute === dispute)
    .map((ruling) => <RulingCard key={ruling.id} ruling={ruling} />);
}

function Audit({ audit, contested }: { audit: AuditReport; contested: number | null }) {
  return (
    <>
      <Outcomes audit={audit} />
      <Findings {...{ audit, contested }} />
      <NewestRules audit={audit} />
      {audit.readings.map(({ message }) => (
        <Notice key={message} tone="warn">
          {message}
        </Notice>
      ))}
      <LogWarnings />
      {useDraft() && (
        <details>
          <summary>Rule on the result instead</summary>
          <ResultTools />
        </details>
      )}
    </>
  );
}
