import type { RebuildStatus } from '#projections';
import { RefreshCw } from 'lucide-react';
import { post } from '../api/client';
import { useGet, useWrite } from '../api/queries';
import { counted, labelOf } from '../lib/words';
import { Badge, Button, Card, ErrorNotice, Figures, Loaded, Notice, When } from '../ui';

const POLL_MS = { rebuilding: 500, otherwise: 5_000 };

export default function Projections() {
  const query = useGet('/v1/projections', {
    refetchInterval: ({ state }) => (state.data?.rebuild?.state === 'running' ? POLL_MS.rebuilding : POLL_MS.otherwise),
  });
  const rebuild = useWrite(() => post('/v1/projections/rebuild'));
  const busy = rebuild.isPending || query.data?.rebuild?.state === 'running';
  return (
    <Card
      title="Projections"
      actions={
        <Button icon={RefreshCw} busy={busy} onClick={() => rebuild.mutate()}>
          Rebuild from the log
        </Button>
      }
    >
      <p className="muted">
        Search, characters and boards are worked out from the log. A rebuild is safe at any time: the old tables answer
        until the new ones are ready.
      </p>
      <ErrorNotice error={rebuild.error} />
      <Loaded query={query}>
        {(status) => (
          <>
            <Figures
              of={{
                State: labelOf(status.state),
                'Events read': status.events.toLocaleString('en'),
                'Behind by': `${status.lagSeconds.toFixed(1)} s`,
              }}
            />
            {status.error && <Notice tone="bad">{status.error}</Notice>}
            {status.stopped.map(({ stream, revision, reason }) => (
              <Notice key={stream} tone="bad">
                {stream} is stopped at event {revision}: {reason}
              </Notice>
            ))}
            {status.rebuild && <Rebuild {...status.rebuild} />}
            <div className="row">
              {status.projections.map(({ name, version }) => (
                <Badge key={name}>
                  {labelOf(name)} · v{version}
                </Badge>
              ))}
            </div>
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Rebuild({ state, progress, events, startedAt, error }: RebuildStatus) {
  if (state === 'failed')
    return <Notice tone="bad">The rebuild failed, and the old tables are still in use: {error}</Notice>;
  if (state === 'finished')
    return (
      <Notice tone="good">
        Rebuilt from {counted(events, 'event')}, <When time={startedAt} />.
      </Notice>
    );
  return (
    <label>
      Rebuilding: {Math.floor(progress * 100)}%, {counted(events, 'event')}
      <progress value={progress} />
    </label>
  );
}
