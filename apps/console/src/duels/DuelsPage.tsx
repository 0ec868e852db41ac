import { Swords } from 'lucide-react';
import { usePages } from '../api/queries';
import { Card, Empty, LinkButton, Loaded, Page, ShowMore } from '../ui';
import { Blocked } from './Blocked';
import { DuelRows } from './DuelRows';

export default function DuelsPage() {
  const query = usePages('/v1/duels?state=all');
  const duels = query.data?.pages.flatMap((page) => page.duels) ?? [];
  const challenge = (
    <LinkButton variant="primary" icon={Swords} to="new">
      Challenge someone
    </LinkButton>
  );
  return (
    <Page title="Challenges" back={{ to: '/', label: 'Home' }} actions={challenge}>
      <div className="with-aside">
        <Card>
          <Loaded query={query}>
            {() =>
              duels.length > 0 ? (
                <DuelRows duels={duels} />
              ) : (
                <Empty icon={Swords} title="No challenges yet">
                  A duel opens by itself once the other player accepts.
                </Empty>
              )
            }
          </Loaded>
          <ShowMore query={query} />
        </Card>
        <Blocked />
      </div>
    </Page>
  );
}
