import type { DraftAnswer } from '@application/imports/imports.types';
import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import { Link, useNavigate } from 'react-router';
import { ApiError, freshKey, post } from '../api/client';
import { queryClient } from '../api/queries';
import { counted } from '../lib/words';
import { Button, ErrorNotice, Notice } from '../ui';
import { routesFor } from './errand';
import { openQuestionsIn } from './open-questions';
import { mended, requestOf } from './plan';
import { withLogs } from './source';
import { UndoButton } from './UndoButton';
import { useWork } from './use-work';

interface RecordBarProps {
  /** The one on show, which is an earlier one while `current` has failed. */
  readonly draft: DraftAnswer | undefined;
  readonly current: UseQueryResult<DraftAnswer>;
  readonly waits: boolean;
}

/** The fight that an earlier try recorded, if that is why this one was refused. */
function recordedBefore(error: Error | null): string | undefined {
  const encounter = error instanceof ApiError && error.problem['encounter'];
  return typeof encounter === 'string' ? encounter : undefined;
}

/** It stays in sight, so that what went wrong with a change is seen wherever on the page that was made. */
export function RecordBar({ draft, current, waits }: RecordBarProps) {
  const navigate = useNavigate();
  const { work, plan, update, change, finish, isOwn } = useWork();
  const { reason, action } = work.complaint;
  const complaint = reason.trim() === '' ? undefined : { reason, action };
  const record = useMutation({
    mutationFn: ([key, digest]: [string, string]) =>
      withLogs(plan.sources, () =>
        post(routesFor(isOwn), { ...requestOf(plan), complaint }, { 'idempotency-key': key, 'if-match': digest }),
      ),
    async onSuccess({ id }) {
      await queryClient.invalidateQueries({ refetchType: 'none' });
      await navigate(`/fights/${id}`);
      finish();
    },
    onError(error) {
      if (recordedBefore(error)) update((before) => ({ ...before, recordKey: null }));
      if (error instanceof ApiError && error.status === 412) void current.refetch();
    },
  });
  const send = () => {
    const recordKey = work.recordKey ?? freshKey();
    update((before) => ({ ...before, recordKey }));
    record.mutate([recordKey, draft?.digest ?? '']);
  };
  const earlier = recordedBefore(record.error);
  const isReady = current.data !== undefined && !current.isFetching && current.data.actions.length > 0 && !waits;

  return (
    <section className="tray record-bar stack tight tone-neutral" aria-label="Recording">
      <ErrorNotice error={current.error} labels={{}} retry={current.refetch} />
      {earlier ? (
        <Notice tone="warn">
          An earlier try was recorded after all, without your later changes.{' '}
          <Link to={`/fights/${earlier}`}>Open that fight</Link>, or record this as a second copy.
        </Notice>
      ) : (
        <ErrorNotice error={record.error} labels={{}} />
      )}
      <div className="row">
        <Button variant="primary" busy={record.isPending} disabled={!isReady} onClick={send}>
          {!isOwn ? 'Record the fight' : complaint ? 'Submit it with the complaint' : 'Submit the fight'}
        </Button>
        <UndoButton />
        {current.isError && !draft && Object.keys(plan.mends.edits).length > 0 && (
          <Button onClick={() => change((before) => mended(before, { edits: {} }))}>Drop my edits</Button>
        )}
        <span className="muted small" role="status">
          {statusOf({ draft, current, waits })}
        </span>
      </div>
    </section>
  );
}

function statusOf({ draft, current, waits }: RecordBarProps): string {
  if (current.isFetching) return 'Drafting…';
  if (!current.data) return draft ? 'This is the draft from before your last change.' : '';
  if (waits) return 'First say who came in hurt.';
  const open = openQuestionsIn(current.data);
  return open > 0 ? `${counted(open, 'question')} still open` : counted(current.data.actions.length, 'action');
}
