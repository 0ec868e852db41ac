import { FileText } from 'lucide-react';
import type { DisputeView, ThreadEntry } from '#disputes';
import { post } from '../api/client';
import { Report } from '../rulings/Report';
import { Badge, ConfirmButton, DialogButton, Quote, When } from '../ui';

function wordsFor({ kind, assignee, onBehalfOf, number }: ThreadEntry, appeal: ThreadEntry | null): string {
  const plea = appeal && number > appeal.number ? 'the appeal' : 'it';
  const forWhom = onBehalfOf === null ? '' : ` for ${onBehalfOf}`;
  const words: Record<ThreadEntry['kind'], string> = {
    opened: `opened this${forWhom}`,
    message: 'wrote',
    assigned: assignee ? `assigned it to ${assignee.name}` : 'handed it back',
    upheld: `upheld ${plea}`,
    rejected: `rejected ${plea}`,
    withdrawn: `withdrew ${plea}`,
    appealed: `appealed${forWhom}`,
  };
  return words[kind];
}

export function Thread({ dispute: { id, thread, may, appeal } }: { dispute: DisputeView }) {
  return (
    <ol className="list">
      {thread.map((entry) => {
        const { number, kind, author, time, text, hidden, ruling } = entry;
        const decides = kind === 'upheld' || kind === 'rejected';
        const done = wordsFor(entry, appeal);
        return (
          <li key={number} className="stack tight">
            <div className="row small">
              <span className="grow">
                <strong>{author.name}</strong> {decides ? <Badge tone="ruling">{done}</Badge> : done}{' '}
                <span className="muted">
                  · <When time={time} />
                </span>
              </span>
              {ruling && (
                <DialogButton compact icon={FileText} label="Report" title={`Report of ruling ${ruling}`}>
                  {() => <Report ruling={ruling} />}
                </DialogButton>
              )}
              {text && !ruling && may.includes('hide') && (
                <ConfirmButton
                  compact
                  variant="quiet"
                  label="Hide"
                  title="Hide this message?"
                  send={() => post(`/v1/disputes/${id}/thread/${number}/hide`)}
                >
                  Nobody will be able to read it here again. The store still holds it.
                </ConfirmButton>
              )}
            </div>
            {text && <Quote>{text}</Quote>}
            {hidden && <p className="muted small">Staff have hidden this.</p>}
          </li>
        );
      })}
    </ol>
  );
}
