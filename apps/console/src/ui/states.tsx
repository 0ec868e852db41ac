import { CircleAlert, CircleCheck, Gavel, Inbox, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '../api/client';
import { errorInWords, type FieldLabels } from '../lib/field-labels';
import { Button } from './Button';

export type Tone = 'neutral' | 'accent' | 'good' | 'bad' | 'warn' | 'ruling';

const ICONS = { neutral: Info, accent: Info, good: CircleCheck, bad: CircleAlert, warn: TriangleAlert, ruling: Gavel };

export function Notice({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice tone-${tone}`}>
      <Icon />
      <div className="grow">{children}</div>
    </div>
  );
}

interface ErrorProps {
  readonly error: Error | null | undefined;
  readonly retry?: () => unknown;
  /** Given these, even none, fields are named as a form labels them. Otherwise they are named as a file spells them. */
  readonly labels?: FieldLabels;
}

/** Nothing, unless there is an error. */
export function ErrorNotice({ error, retry, labels }: ErrorProps) {
  if (!error) return null;
  const { status = 0, requestId } = error instanceof ApiError ? error.problem : {};
  return (
    <div role="alert">
      <Notice tone="bad">
        <div className="row spread">
          <p className="lines">{labels ? errorInWords(error, labels) : error.message}</p>
          {retry && (
            <Button compact onClick={() => void retry()}>
              Try again
            </Button>
          )}
        </div>
        {status >= 500 && <p className="small">If it goes on, give an admin this reference: {requestId}</p>}
      </Notice>
    </div>
  );
}

interface EmptyProps {
  readonly icon?: LucideIcon;
  readonly title: string;
  /** What to do next. */
  readonly children?: ReactNode;
  readonly action?: ReactNode;
}

export function Empty({ icon: Icon = Inbox, title, children, action }: EmptyProps) {
  return (
    <div className="empty">
      <Icon />
      <strong>{title}</strong>
      {children && <p className="muted">{children}</p>}
      {action}
    </div>
  );
}

export function Loading() {
  return (
    <div className="skeleton" role="status" aria-label="Loading">
      <i />
      <i />
      <i />
    </div>
  );
}

interface Loadable<Answer> {
  readonly data: Answer | undefined;
  readonly error: Error | null;
  readonly refetch: () => unknown;
}

/** A query's three states. What has loaded stays on show if reading it again fails. */
export function Loaded<Answer>({
  query,
  children,
}: {
  query: Loadable<Answer>;
  children: (answer: Answer) => ReactNode;
}) {
  const { data, error, refetch } = query;
  return (
    <>
      <ErrorNotice error={error} retry={refetch} />
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}

interface Paged {
  readonly hasNextPage: boolean;
  readonly isFetchingNextPage: boolean;
  readonly fetchNextPage: () => unknown;
}

export function ShowMore({ query }: { query: Paged }) {
  if (!query.hasNextPage) return null;
  return (
    <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
      Show more
    </Button>
  );
}
