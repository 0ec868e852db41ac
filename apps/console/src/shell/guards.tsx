import { Compass, Lock, RefreshCw } from 'lucide-react';
import { Navigate, Outlet, useLocation, useRouteError } from 'react-router';
import type { Role } from '#access';
import { useMe, useRole } from '../api/session';
import { useIdInPath } from '../lib/use-id-in-path';
import { Button, Card, Empty, LinkButton, Page } from '../ui';

/** The routes inside it are for this role and those above. */
export function Needs({ role }: { role: Role }) {
  const me = useMe();
  const allowed = useRole(role);
  const { pathname, search } = useLocation();
  if (!me) return <Navigate to="/sign-in" state={{ from: pathname + search }} replace />;
  if (allowed) return <Outlet />;
  return (
    <Page title="Not for your role" narrow>
      <Card>
        <Empty icon={Lock} title={`This page needs the ${role} role`}>
          Your role is {me.role}. An admin can change it.
        </Empty>
      </Card>
    </Page>
  );
}

/** The API calls a fight an encounter, and links that are built from its paths should work too. */
export function ToFight() {
  const { search, hash } = useLocation();
  return <Navigate to={{ pathname: `/fights/${useIdInPath()}`, search, hash }} replace />;
}

export function NotFound() {
  return (
    <Page title="No such page" narrow>
      <Card>
        <Empty
          icon={Compass}
          title="Nothing is at this address"
          action={<LinkButton to="/fights">Find a fight</LinkButton>}
        >
          The link may have been cut short when it was pasted.
        </Empty>
      </Card>
    </Page>
  );
}

/** Most often a page's script is gone because the service was upgraded, which reloading mends. */
export function Crashed() {
  const error = useRouteError();
  return (
    <Page title="This page could not be shown" narrow>
      <Card>
        <Empty
          icon={RefreshCw}
          title="Nothing that was recorded is lost"
          action={<Button onClick={() => location.reload()}>Reload</Button>}
        >
          If reloading does not help, tell an admin this: {error instanceof Error ? error.message : 'unknown error'}
        </Empty>
      </Card>
    </Page>
  );
}
