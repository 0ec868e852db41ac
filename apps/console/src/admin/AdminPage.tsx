import { NavLink, Outlet } from 'react-router';
import { useRole } from '../api/session';
import { Page, Tabs } from '../ui';

export default function AdminPage() {
  const isAdmin = useRole('admin');
  return (
    <Page title="Manage">
      <Tabs label="Manage">
        <NavLink to="members">Members</NavLink>
        <NavLink to="joining">Joining</NavLink>
        <NavLink to="fair-play">Fair play</NavLink>
        <NavLink to="balance">Balance</NavLink>
        {isAdmin && (
          <>
            <NavLink to="games">Games</NavLink>
            <NavLink to="house-rules">House rules</NavLink>
            <NavLink to="seasons">Seasons</NavLink>
            <NavLink to="community">Community</NavLink>
            <NavLink to="bots">Bots</NavLink>
            <NavLink to="backups">Backups</NavLink>
            <NavLink to="projections">Projections</NavLink>
          </>
        )}
      </Tabs>
      <Outlet />
    </Page>
  );
}
