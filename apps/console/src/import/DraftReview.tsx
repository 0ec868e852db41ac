import { ENTRANCE_QUESTION } from '@application/imports/imports.types';
import { Link } from 'react-router';
import { hasBlankSheet } from '../play/CombatantCard';
import { Loading, Notice } from '../ui';
import { ActionEditor } from './ActionEditor';
import { DraftLog } from './DraftLog';
import { Questions } from './Questions';
import { RecordBar } from './RecordBar';
import { Sending } from './Sending';
import { Speakers } from './Speakers';
import { useLatestDraft } from './use-draft';
import { useWork } from './use-work';
import { Verdict } from './Verdict';

export function DraftReview() {
  const { plan, isOwn } = useWork();
  const { draft, current } = useLatestDraft();
  // Judged from the wrong health, every true word about it would look like a breach. So nothing is judged until then.
  const waits = draft?.questions.some(({ id, answered }) => id.startsWith(ENTRANCE_QUESTION) && !answered) ?? false;
  if (plan.setup.combatants.some(hasBlankSheet)) {
    return (
      <Notice tone="warn">
        There is no verdict while a sheet is blank. <Link to="?step=fighters">Fill it in</Link>
      </Notice>
    );
  }
  return (
    <>
      {draft && (
        <>
          <div className="columns">
            <div className="stack">
              <Verdict {...{ draft, waits }} />
              {isOwn && <Sending draft={draft} />}
            </div>
            <Questions {...{ draft, waits }} />
          </div>
          <Speakers draft={draft} />
          <DraftLog {...{ draft, waits }} />
          <ActionEditor draft={draft} />
        </>
      )}
      {!draft && !current.error && <Loading />}
      <RecordBar {...{ draft, current, waits }} />
    </>
  );
}
