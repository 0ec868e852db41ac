import { Bell } from 'lucide-react';
import { NavLink } from 'react-router';
import { useGet } from '../api/queries';
import './inbox.css';

export const BADGE_PATH = '/v1/me/inbox?limit=1';
/** Only while the tab is in view. A live stream would take one of a browser's six connections from every tab. */
export const LOOK_AGAIN_MS = 15_000;

export function InboxLink({ onClick }: { onClick: () => void }) {
  const unread = useGet(BADGE_PATH, { refetchInterval: LOOK_AGAIN_MS }).data?.unread ?? 0;
  const shown = unread > 99 ? '99+' : unread;
  const label = unread > 0 ? `Inbox, ${shown} unread` : 'Inbox';
  return (
    <NavLink
      to="/inbox"
      className="button quiet icon-only inbox-link"
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Bell />
      {unread > 0 && <b>{shown}</b>}
    </NavLink>
  );
}
