import { type AuditedFinding, type AuditReport, decidesTheFight, stillCounts } from '#engine';
import { useState } from 'react';
import { NoFindings } from '../doubts/NoFindings';
import { reservationsAbout } from '../doubts/reservations';
import { FateButton } from '../rulings/StepTools';
import { Badge, Button, Notice } from '../ui';
import { useGaps } from './ChatLog';
import { ActionLink, RuleLink } from './links';
import { outcomeInWords } from './outcome';

const AT_FIRST = 20;

/** What still needs a ruling comes first; of that, what decided the fight; then what is contested. */
export function byWeight(findings: readonly AuditedFinding[], contested?: number | null): AuditedFinding[] {
  const weight = (finding: AuditedFinding) =>
    (stillCounts(finding) ? 4 : 0) + (decidesTheFight(finding) ? 2 : 0) + (finding.action === contested ? 1 : 0);
  return findings.toSorted((a, b) => weight(b) - weight(a));
}

export function Findings({ audit, contested }: { audit: AuditReport; contested?: number | null }) {
  const [shown, setShown] = useState(AT_FIRST);
  const gaps = useGaps();
  if (audit.findings.length === 0) return gaps && <NoFindings reservations={reservationsAbout(audit, gaps)} />;
  return (
    <>
      <ul className="list">
        {byWeight(audit.findings, contested)
          .slice(0, shown)
          .map((finding, index) => (
            <li key={index} className="stack tight">
              <div className="row">
                <strong>
                  <ActionLink action={finding.action} view={finding.ruled && 'as-played'} />
                </strong>
                {finding.cleared && <Badge tone="good">Cleared by the newest rules</Badge>}
                <Weight finding={finding} />
                {finding.action === contested && <Badge tone="warn">Contested</Badge>}
                {finding.ruled && <Badge tone="ruling">Ruled on</Badge>}
                <span className="grow" />
                {stillCounts(finding) && (
                  <FateButton type={finding.value === undefined ? 'void' : 'correct'} action={finding.action} />
                )}
              </div>
              <p>
                {finding.message} <RuleLink rule={finding.rule} />
              </p>
            </li>
          ))}
      </ul>
      {audit.findings.length > shown && <Button onClick={() => setShown(shown * 5)}>Show more</Button>}
    </>
  );
}

function Weight({ finding }: { finding: AuditedFinding }) {
  const { decisive, decisiveAsRuled, decidedUntil, cleared } = finding;
  if (cleared) return null;
  if (decidesTheFight(finding)) return <Badge tone="bad">{decisiveAsRuled ? 'Decisive as ruled' : 'Decisive'}</Badge>;
  if (decisive) return <Badge>Decided it as played</Badge>;
  return decidedUntil !== undefined && <Badge>Decided it until ruling {decidedUntil}</Badge>;
}

export function Outcomes({
  audit: { asPlayed, byRules, asRuled, misread },
}: {
  audit: Pick<AuditReport, 'asPlayed' | 'byRules' | 'asRuled' | 'misread'>;
}) {
  const readings = Object.entries({ 'As played': asPlayed, 'By the rules': byRules, 'As ruled': asRuled });
  return (
    <>
      <dl className="outcomes">
        {readings.map(
          ([label, state]) =>
            state && (
              <div key={label}>
                <dt className="eyebrow">{label}</dt>
                <dd>{outcomeInWords(state)}</dd>
              </div>
            ),
        )}
      </dl>
      {misread && (
        <Notice>
          Answered as misread, and counted against nobody: action {misread.join(', ')}. “As played” goes on from the
          figure that was read, and “By the rules” from the rules' own, so they can differ. To bring them together, mend
          the action.
        </Notice>
      )}
    </>
  );
}
