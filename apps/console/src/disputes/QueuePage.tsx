import { Scale } from 'lucide-react';
import { Link } from 'react-router';
import type { QueuedDispute } from '#disputes';
import { withQuery } from '../api/client';
import { usePages } from '../api/queries';
import { useRulesetName } from '../api/rulesets';
import { useRole } from '../api/session';
import { useFilters } from '../lib/use-filters';
import { counted, timeSince } from '../lib/words';
import { Badge, Card, Empty, Loaded, Page, Quote, Segments, ShowMore, When } from '../ui';
import { StateBadge } from './StateBadge';

const STATES = [
  ['open', 'Open'],
  ['upheld', 'Upheld'],
  ['rejected', 'Rejected'],
  ['overturned', 'Overturned'],
  ['all', 'All'],
] as const;
const ASSIGNEES = [
  ['', 'Anyone'],
  ['me', 'Mine'],
  ['none', 'Unassigned'],
] as const;

export default function QueuePage() {
  const isStaff = useRole('staff');
  const [{ state = 'open', assignee = '' }, change] = useFilters();
  // A row's badge says what became of the complaint, so that is what the filter goes by.
  const wanted = state === 'open' || state === 'all' ? { state } : { complaint: state };
  const query = usePages(withQuery('/v1/disputes', { ...wanted, assignee }));
  const disputes = query.data?.pages.flatMap((page) => page.disputes) ?? [];
  const filters = (
    <>
      <Segments label="State" choices={STATES} value={state} onChange={(chosen) => change({ state: chosen })} />
      {isStaff && (
        <Segments
          label="Assignee"
          choices={ASSIGNEES}
          value={assignee}
          onChange={(chosen) => change({ assignee: chosen })}
        />
      )}
    </>
  );
  return (
    <Page
      title="Disputes"
      lead={isStaff ? 'The longest-waiting come first.' : 'Those about your own fights.'}
      actions={filters}
    >
      <Card>
        <Loaded query={query}>
          {() =>
            disputes.length === 0 ? (
              <Empty icon={Scale} title={state === 'open' ? 'Nothing is waiting' : 'No such disputes'}>
                To contest a fight, open its replay, go to the action and press “Contest this action”.
              </Empty>
            ) : (
              <ul className="list">
                {disputes.map((dispute) => (
                  <Row key={dispute.id} dispute={dispute} />
                ))}
              </ul>
            )
          }
        </Loaded>
        <ShowMore query={query} />
      </Card>
    </Page>
  );
}

function Row({ dispute }: { dispute: QueuedDispute }) {
  const { id, encounter, action, state, reason, openedBy, onBehalfOf, waitingSince, assignee, appeal, audit } = dispute;
  const game = useRulesetName()(encounter.ruleset);
  return (
    <li className="columns linked">
      <div className="stack tight">
        <div className="row">
          <Link className="plain" to={`/disputes/${id}`}>
            {encounter.title}
          </Link>
          <StateBadge {...dispute} />
        </div>
        <p className="muted small">
          {game} · {state === 'open' ? `waiting ${timeSince(waitingSince)}` : <When time={waitingSince} dayOnly />} ·{' '}
          {assignee ? `with ${assignee.name}` : 'unassigned'}
        </p>
        {reason && (
          <Quote
            caption={`${onBehalfOf ?? openedBy.name}, on ${action === null ? 'the whole fight' : `action ${action}`}`}
          >
            {reason}
          </Quote>
        )}
        {appeal?.text && <Quote caption={`${appeal.onBehalfOf ?? appeal.author.name}, in appeal`}>{appeal.text}</Quote>}
      </div>
      <div className="stack tight">
        <div className="row">
          {audit.decisive > 0 && <Badge tone="bad">Decisive</Badge>}
          <Badge>{audit.findings > 0 ? counted(audit.findings, 'finding') : 'No finding so far'}</Badge>
          {audit.ruled > 0 && <Badge tone="ruling">{audit.ruled} ruled on</Badge>}
          {audit.doubts > 0 && <Badge>{counted(audit.doubts, 'doubt')}</Badge>}
        </div>
        {audit.first && (
          <p className="small">
            Action {audit.first.action}: {audit.first.message}
          </p>
        )}
      </div>
    </li>
  );
}
