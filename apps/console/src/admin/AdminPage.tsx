import { NavLink, Outlet } from 'react-router';
import { useRole } from '../api/session';
import { Page } from '../ui';

export default function AdminPage() {
  const isAdmin = useRole('admin');
  return (
    <Page title="Manage">
      <nav className="tabs" aria-label="Manage">
        <NavLink to="members">Members</NavLink>
        <NavLink to="fair-play">Fair play</NavLink>
        {isAdmin && (
          <>
            <NavLink to="house-rules">House rules</NavLink>
            <NavLink to="seasons">Seasons</NavLink>
            <NavLink to="community">Community</NavLink>
            <NavLink to="projections">Projections</NavLink>
          </>
        )}
      </nav>
      <Outlet />
    </Page>
  );
}
