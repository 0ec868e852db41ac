import type { InboxItem } from '@application/inbox/inbox.types';
import { Link } from 'react-router';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { Badge, classes, When } from '../ui';

/** Opening an item marks it as read. */
export function ItemRows({ items, allWait }: { items: readonly InboxItem[]; allWait?: boolean }) {
  const markRead = useWrite((id: string) => post('/v1/me/inbox/read', { items: [id] }));
  return (
    <ul className="list">
      {items.map(({ id, text, pageText, path, time, read, waiting }) => (
        <li key={id} className={classes('stack tight linked inbox-item', !read && 'unread')}>
          <Link className="plain" to={path} onClick={() => read || markRead.mutate(id)}>
            {pageText ?? text}
          </Link>
          <div className="row muted small">
            <When time={time} />
            {!read && <Badge tone="accent">New</Badge>}
            {waiting && !allWait && <Badge tone="warn">Waits for you</Badge>}
          </div>
        </li>
      ))}
    </ul>
  );
}
