import { CheckCheck } from 'lucide-react';
import { useEffect } from 'react';
import { post, withQuery } from '../api/client';
import { queryClient, useGet, usePages, useWrite } from '../api/queries';
import { useFilters } from '../lib/use-filters';
import { Button, Card, Empty, ErrorNotice, Loaded, Page, Segments, ShowMore } from '../ui';
import { BADGE_PATH } from './InboxLink';
import { ItemRows } from './ItemRows';

const SHOWN = [
  ['', 'All'],
  ['unread', 'Unread'],
  ['waiting', 'Waiting'],
] as const;

export default function InboxPage() {
  const [{ only = '' }, change] = useFilters();
  const path = withQuery('/v1/me/inbox', { only });
  const query = usePages(path);
  const items = query.data?.pages.flatMap((page) => page.items) ?? [];
  // The badge keeps asking, and the list follows it.
  const badge = useGet(BADGE_PATH, { refetchOnMount: 'always' }).data;
  useEffect(() => void queryClient.invalidateQueries({ queryKey: [path, 'pages'] }), [path, badge]);

  // Only up to what is on show, so that an item that has just come stays unread.
  const markAll = useWrite(() => post('/v1/me/inbox/read', { through: items[0]?.id }));
  const actions = (
    <>
      <Segments label="Show" choices={SHOWN} value={only} onChange={(chosen) => change({ only: chosen })} />
      <Button
        icon={CheckCheck}
        busy={markAll.isPending}
        disabled={only === 'waiting' || items.length === 0 || !query.data?.pages[0]?.unread}
        onClick={() => markAll.mutate()}
      >
        Mark all as read
      </Button>
    </>
  );
  return (
    <Page title="Inbox" actions={actions}>
      <ErrorNotice error={markAll.error} />
      <Card>
        <Loaded query={query}>
          {() =>
            items.length > 0 ? (
              <ItemRows items={items} allWait={only === 'waiting'} />
            ) : (
              <Empty title={only === 'waiting' ? 'Nothing waits for you' : 'Nothing new'}>
                Challenges, your turns, disputes and decisions on your sheets come here.
              </Empty>
            )
          }
        </Loaded>
        <ShowMore query={query} />
      </Card>
    </Page>
  );
}
