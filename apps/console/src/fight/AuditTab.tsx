import { Link } from 'react-router';
import type { AuditNote } from '#engine';
import { useGet } from '../api/queries';
import { RatingChange } from '../boards/RatingChange';
import { Doubts } from '../doubts/Doubts';
import { HistoryLinks } from '../histories/HistoryLinks';
import { PlayedOnNotice } from '../rulings/Decided';
import { Card, Loaded, Notice } from '../ui';
import { LogWarnings, WholeLog } from './ChatLog';
import { useFight } from './context';
import { Findings, Outcomes } from './Findings';
import { ActionLink, RuleLink } from './links';
import { NewestRules } from './NewestRules';

const LAST_BLOWS = 12;

export default function AuditTab() {
  const { path, rulings } = useFight();
  const query = useGet(`${path}/audit`);
  return (
    <div className="with-aside">
      <Loaded query={query}>
        {(audit) => (
          <div className="stack">
            <Card title="Findings">
              <Outcomes audit={audit} />
              <PlayedOnNotice rulings={rulings} />
              {audit.readings.map(({ message }) => (
                <Notice key={message} tone="warn">
                  {message}
                </Notice>
              ))}
              <Findings audit={audit} />
              <NewestRules audit={audit} />
              <LogWarnings />
            </Card>
            <Doubts />
            <Notes title="Worth a look" notes={audit.warnings} />
            <Notes title="The GM's discretion" notes={audit.discretion} />
            <Notes title="Could not be checked" notes={audit.unchecked} />
            <WholeLog />
          </div>
        )}
      </Loaded>
      <div className="stack">
        <Ratings />
        <Recaps />
        <HistoryLinks />
      </div>
    </div>
  );
}

function Notes({ title, notes }: { title: string; notes: readonly AuditNote[] }) {
  if (notes.length === 0) return null;
  return (
    <Card title={title}>
      <ul className="list">
        {notes.map(({ action, rule, message }, index) => (
          <li key={index}>
            <ActionLink action={action} />: {message} <RuleLink rule={rule} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Ratings() {
  const query = useGet(`${useFight().path}/ratings`);
  return (
    <Card title="Ratings">
      <Loaded query={query}>
        {({ reason, changes, flags, duplicateOf }) => (
          <>
            <p className="muted">
              {reason} {duplicateOf && <Link to={`/fights/${duplicateOf}`}>See the earlier record.</Link>}
            </p>
            {changes.length > 0 && (
              <ul className="list">
                {changes.map((change) => (
                  <RatingChange key={change.character} change={change}>
                    {change.name}
                  </RatingChange>
                ))}
              </ul>
            )}
            {flags.map(({ message }) => (
              <Notice key={message} tone="warn">
                {message}
              </Notice>
            ))}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Recaps() {
  const recaps = useGet(`${useFight().path}/recap`).data?.recap ?? [];
  return recaps
    .filter(({ blows }) => blows.length > 0)
    .map(({ combatant, name, blows }) => (
      <Card key={combatant} title={`How it ended for ${name}`}>
        {blows.length > LAST_BLOWS && (
          <p className="hint">
            The last {LAST_BLOWS} of {blows.length}.
          </p>
        )}
        <ol className="stack tight small">
          {blows.slice(-LAST_BLOWS).map(({ action, text }, index) => (
            <li key={index}>
              <ActionLink action={action} />: {text}
            </li>
          ))}
        </ol>
      </Card>
    ));
}
