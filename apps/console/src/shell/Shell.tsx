import {
  CircleUser,
  FileInput,
  House,
  type LucideIcon,
  Menu,
  Scale,
  Settings,
  Swords,
  Trophy,
  Users,
  X,
} from 'lucide-react';
import { useState } from 'react';
import { Link, NavLink, Outlet, ScrollRestoration } from 'react-router';
import { hasRole, type Role } from '#access';
import { KeyEnded } from '../access/KeyEnded';
import { useCommunity, useMe, useSession } from '../api/session';
import { Rejections } from '../characters/Rejections';
import { InboxLink } from '../inbox/InboxLink';
import { Button, classes, Loaded } from '../ui';
import { ThemeSwitch } from './ThemeSwitch';
import './shell.css';

const SECTIONS: readonly { to: string; label: string; icon: LucideIcon; least?: Role }[] = [
  { to: '/', label: 'Home', icon: House, least: 'player' },
  { to: '/fights', label: 'Fights', icon: Swords },
  { to: '/disputes', label: 'Disputes', icon: Scale, least: 'player' },
  { to: '/characters', label: 'Characters', icon: Users, least: 'player' },
  { to: '/leaderboards', label: 'Leaderboards', icon: Trophy },
  { to: '/import', label: 'Import a log', icon: FileInput, least: 'recorder' },
  { to: '/admin', label: 'Manage', icon: Settings, least: 'staff' },
];

export function Shell() {
  const session = useSession();
  const me = useMe();
  return (
    <>
      <a className="skip-link" href="#content">
        Skip to the content
      </a>
      {!session.isPending && <Masthead key={me?.id} />}
      <main id="content" className="frame">
        {me && <Rejections key={me.id} />}
        <KeyEnded />
        <Loaded query={session}>{() => <Outlet />}</Loaded>
      </main>
      <footer className="frame footer">
        Recorded with encounter-log · <a href="/docs">API reference</a>
      </footer>
      <ScrollRestoration />
    </>
  );
}

function Masthead() {
  const me = useMe();
  const community = useCommunity().data;
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <header className="masthead">
      <div className="frame">
        <Link to="/" className="brand" onClick={close}>
          <img src="/icon.svg" alt="" width={28} height={28} />
          <span>{community?.name ?? 'Encounter log'}</span>
        </Link>
        <nav aria-label="Main" className={classes(open && 'open')}>
          {SECTIONS.filter(({ least }) => !least || hasRole(me, least)).map(({ to, label, icon: Icon }) => (
            <NavLink key={to} to={to} onClick={close}>
              <Icon />
              {label}
            </NavLink>
          ))}
          <NavLink className="account-link" to={me ? '/account' : '/sign-in'} onClick={close}>
            <CircleUser />
            <span>{me?.label ?? 'Sign in'}</span>
          </NavLink>
        </nav>
        {me && <InboxLink onClick={close} />}
        <ThemeSwitch />
        <Button
          className="menu-button"
          variant="quiet"
          icon={open ? X : Menu}
          aria-label="Menu"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        />
      </div>
    </header>
  );
}
