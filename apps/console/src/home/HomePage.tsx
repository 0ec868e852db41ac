import { FileInput, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate } from 'react-router';
import type { Me } from '#community';
import { useGet } from '../api/queries';
import { useMe } from '../api/session';
import { DuelRows } from '../duels/DuelRows';
import { LOOK_AGAIN_MS } from '../inbox/InboxLink';
import { ItemRows } from '../inbox/ItemRows';
import { FightRows } from '../search/FightRows';
import { Card, LinkButton, Loaded, Page } from '../ui';
import { BackupProblem } from './BackupProblem';
import { OwnCharacters } from './OwnCharacters';
import { OwnDisputes } from './OwnDisputes';

const FRESH = { refetchInterval: LOOK_AGAIN_MS, refetchOnMount: 'always' } as const;

export default function HomePage() {
  const me = useMe();
  return me ? <Home me={me} /> : <Navigate to="/fights" replace />;
}

const orElse = (list: readonly unknown[], rows: ReactNode, words: string) =>
  list.length > 0 ? rows : <p className="muted">{words}</p>;

function Home({ me }: { me: Me }) {
  const waiting = useGet('/v1/me/inbox?only=waiting&limit=20', FRESH);
  const duels = useGet('/v1/duels', FRESH);
  const fights = useGet('/v1/encounters?player=me&limit=5');
  const actions = (
    <>
      <LinkButton icon={FileInput} to="/submit">
        Submit a log
      </LinkButton>
      <LinkButton variant="primary" icon={Swords} to="/duels/new">
        Challenge someone
      </LinkButton>
    </>
  );
  return (
    <Page title="Home" lead={<bdi>{me.label}</bdi>} actions={actions}>
      <BackupProblem />
      <div className="with-aside">
        <div className="stack">
          <Card title="Waiting for you" actions={<Link to="/inbox">Your inbox</Link>}>
            <Loaded query={waiting}>
              {({ items, next }) => {
                // Challenges have a card of their own, where they can be answered.
                const rest = items.filter(({ duel }) => duel === undefined);
                const otherwise =
                  rest.length < items.length ? 'A challenge waits for your answer, below.' : 'No fight waits for you.';
                return (
                  <>
                    {orElse(rest, <ItemRows items={rest} allWait />, otherwise)}
                    {next !== null && <Link to="/inbox?only=waiting">See all that waits</Link>}
                  </>
                );
              }}
            </Loaded>
          </Card>
          <Card title="Open challenges" actions={<Link to="/duels">All challenges, and blocking</Link>}>
            <Loaded query={duels}>{({ duels: open }) => orElse(open, <DuelRows duels={open} />, 'None.')}</Loaded>
          </Card>
          <Card title="Your latest fights" actions={<Link to="/fights?player=me">See them all</Link>}>
            <Loaded query={fights}>
              {({ encounters }) => orElse(encounters, <FightRows fights={encounters} />, 'None yet.')}
            </Loaded>
          </Card>
        </div>
        <div className="stack">
          <OwnCharacters />
          <OwnDisputes />
        </div>
      </div>
    </Page>
  );
}
