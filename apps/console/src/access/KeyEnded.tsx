import { Link } from 'react-router';
import { keyWasRefused, useMe } from '../api/session';
import { Notice } from '../ui';

export function KeyEnded() {
  if (useMe() || !keyWasRefused()) return null;
  return (
    <div role="status" className="page-notice">
      <Notice tone="warn">
        You were signed out, because your key was revoked or replaced. <Link to="/sign-in">Sign in again</Link>
      </Notice>
    </div>
  );
}
