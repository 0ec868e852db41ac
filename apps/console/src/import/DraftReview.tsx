import { ENTRANCE_QUESTION } from '@application/imports/imports.types';
import { Loading } from '../ui';
import { ActionEditor } from './ActionEditor';
import { DraftLog } from './DraftLog';
import { Questions } from './Questions';
import { RecordBar } from './RecordBar';
import { Speakers } from './Speakers';
import { useLatestDraft } from './use-draft';
import { Verdict } from './Verdict';

export function DraftReview() {
  const { draft, current } = useLatestDraft();
  // Judged from the wrong health, every true word about it would look like a breach. So nothing is judged until then.
  const waits = draft?.questions.some(({ id, answered }) => id.startsWith(ENTRANCE_QUESTION) && !answered) ?? false;
  return (
    <>
      {draft && (
        <>
          <div className="columns">
            <Verdict {...{ draft, waits }} />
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
