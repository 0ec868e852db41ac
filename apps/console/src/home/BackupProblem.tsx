import { Link } from 'react-router';
import { useGet } from '../api/queries';
import { useRole } from '../api/session';
import { Notice } from '../ui';

/** Nobody opens the page of backups until they need one, which is too late. */
export function BackupProblem() {
  const problem = useGet(useRole('admin') ? '/v1/backups' : undefined).data?.problem;
  if (!problem) return null;
  return (
    <Notice tone="bad">
      {problem} <Link to="/admin/backups">See the backups</Link>
    </Notice>
  );
}
