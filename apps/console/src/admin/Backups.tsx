import type { BackupStatus } from '#application';
import { useGet } from '../api/queries';
import { counted } from '../lib/words';
import { Card, Figures, Loaded, Notice, When } from '../ui';

const POLL_MS = 30_000;

function ago(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  if (hours < 1) return `${counted(Math.floor(seconds / 60), 'minute')} ago`;
  return `${hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day')} ago`;
}

export default function Backups() {
  const query = useGet('/v1/backups', { refetchInterval: POLL_MS });
  return (
    <Card title="Backups">
      <Loaded query={query}>{(status) => <Status {...status} />}</Loaded>
    </Card>
  );
}

function Status({ schedule, last, kept, problem }: BackupStatus) {
  if (!schedule) return <Notice tone="warn">This node takes no backups. Set BACKUP_DIR, and restart it.</Notice>;
  return (
    <>
      <Figures
        of={{
          'Last backup': last ? ago(last.ageSeconds) : 'None yet',
          Every: counted(schedule.everyHours, 'hour'),
          Kept: `${kept} of ${schedule.keep}`,
        }}
      />
      {problem && <Notice tone="bad">{problem}</Notice>}
      <p className="muted">
        {last && (
          <>
            The last was taken <When time={last.takenAt} />.{' '}
          </>
        )}
        They are in BACKUP_DIR, and {schedule.withoutHidden ? 'leave hidden text out' : 'hold hidden text too'}. Keep a
        copy on another machine, and SECRET_KEY apart from both.
      </p>
    </>
  );
}
