import { Lock } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useLocation } from 'react-router';
import { ApiError } from '../api/client';
import { useLive } from '../api/live';
import { queryClient, useGet } from '../api/queries';
import { useRuleset } from '../api/rulesets';
import { useMe, useRole } from '../api/session';
import { Card, Empty, LinkButton, Loaded, Page } from '../ui';
import { FightContext } from './context';

interface FightProviderProps {
  readonly id: string;
  readonly home: string;
  readonly children: ReactNode;
}

/** Loads a fight, and keeps everything that is shown of it up to date. */
export function FightProvider({ id, home, children }: FightProviderProps) {
  const path = `/v1/encounters/${id}` as const;
  const query = useGet(path);
  const fight = query.data;
  const once = <Route extends string>(route: Route) => fight && (`${path}/${route}` as const);
  const ruleset = useRuleset(fight?.ruleset, fight?.rulesetVersion).data;
  const audit = useGet(once('audit')).data;
  const rulings = useGet(fight?.rulings ? once('rulings') : undefined).data?.rulings;
  const isStaff = useRole('staff');
  const disputes = useGet(fight?.you.plays || isStaff ? once('disputes') : undefined).data;

  const live = useLive(once('live'), ({ id: revision }) => {
    if (Number(revision) <= (fight?.revision ?? -1)) return;
    void queryClient.invalidateQueries({ predicate: ({ queryKey }) => String(queryKey[0]).startsWith(path) });
  });
  const inHand = useMemo(
    () => fight && { path, home, fight, live, ruleset, audit, disputes, rulings: rulings ?? [] },
    [path, home, fight, live, ruleset, audit, disputes, rulings],
  );

  if (query.error instanceof ApiError && [400, 401, 404].includes(query.error.status)) return <NotReadable />;
  return <Loaded query={query}>{() => <FightContext value={inHand}>{children}</FightContext>}</Loaded>;
}

function NotReadable() {
  const { pathname, search } = useLocation();
  const signIn = (
    <LinkButton variant="primary" to="/sign-in" state={{ from: pathname + search }}>
      Sign in
    </LinkButton>
  );
  return (
    <Page title="This fight cannot be shown" narrow>
      <Card>
        <Empty icon={Lock} title="It is private, or the link is no longer good" action={!useMe() && signIn}>
          Its players and staff can read it. Ask one of them for a share link.
        </Empty>
      </Card>
    </Page>
  );
}
