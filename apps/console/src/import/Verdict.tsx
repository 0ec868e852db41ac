import type { DraftAnswer } from '@application/imports/imports.types';
import { Download } from 'lucide-react';
import { Link } from 'react-router';
import { NoFindings } from '../doubts/NoFindings';
import { reservationsAbout } from '../doubts/reservations';
import { byWeight, Outcomes } from '../fight/Findings';
import { saveAs } from '../lib/save-as';
import { counted } from '../lib/words';
import { Badge, Button, Card, Notice } from '../ui';
import { Basis } from './Basis';
import { CitedLines } from './CitedLines';
import { openQuestionsIn } from './open-questions';
import { useWork } from './use-work';
import { Warnings } from './Warnings';

export interface DraftProps {
  readonly draft: DraftAnswer;
  /** Nobody has said yet how a hurt fighter came in, so nothing may be called a breach. */
  readonly waits: boolean;
}

export function Verdict({ draft, waits }: DraftProps) {
  const { isOwn } = useWork();
  const save = (
    <Button
      compact
      variant="quiet"
      icon={Download}
      onClick={() => saveAs('draft.fight.json', new Blob([JSON.stringify(draft.standalone, null, 2)]))}
    >
      Save as a fight file
    </Button>
  );
  return (
    <Card title="The verdict" actions={save}>
      {waits ? <Notice>There is none until you say how the fighters came in.</Notice> : <Judgement draft={draft} />}
      {draft.unreadRolls.length > 0 && (
        <div className="stack tight">
          {isOwn ? (
            <p className="small">If these are rolls of this fight, add their actions by an edit.</p>
          ) : (
            <p className="small">
              If these are rolls of this fight, add their wording on the <Link to="?step=log">first step</Link>, under
              “Read it another way”, or add the actions by an edit.
            </p>
          )}
          <CitedLines draft={draft} places={draft.unreadRolls} />
        </div>
      )}
      {draft.warnings.length > 0 && (
        <details>
          <summary>{counted(draft.warnings.length, 'warning')} about the log itself</summary>
          <div className="stack tight">
            <Warnings warnings={draft.warnings} />
          </div>
        </details>
      )}
      <Basis draft={draft} />
    </Card>
  );
}

function Judgement({ draft }: Pick<DraftProps, 'draft'>) {
  const { audit, actions, unreadRolls, warnings } = draft;
  const open = openQuestionsIn(draft);
  const reservations = reservationsAbout(audit, {
    unreadRolls: unreadRolls.length,
    hasUnreadLines: warnings.some(({ code }) => code === 'unread-lines'),
    questions: open,
  });
  return (
    <>
      {actions.length > 0 && <Outcomes audit={audit} />}
      {audit.findings.length === 0 && <NoFindings reservations={reservations} />}
      {audit.findings.length > 0 && (
        <ul className="list" aria-label="Findings">
          {byWeight(audit.findings).map(({ action, decisive, message }, index) => (
            <li key={index} className="stack tight">
              <div className="row">
                <strong className="toned tone-bad">A breach at action {action}</strong>
                {decisive && <Badge tone="bad">Decisive</Badge>}
              </div>
              <p>{message}</p>
              <details open={index === 0 && open === 0}>
                <summary>In the chat log</summary>
                <CitedLines draft={draft} places={actions[action - 1]?.places ?? []} />
              </details>
            </li>
          ))}
        </ul>
      )}
      {audit.findings.length > 0 && reservations.length > 0 && <Notice>{reservations.join(' ')}</Notice>}
      {audit.readings.map(({ message }) => (
        <Notice key={message} tone="warn">
          {message}
        </Notice>
      ))}
    </>
  );
}
