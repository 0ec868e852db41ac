import type { Role } from '@api/access/access.types';
import type { ComponentType } from 'react';
import { Navigate, type RouteObject } from 'react-router';
import { Loading } from '../ui';
import { Crashed, Needs, NotFound } from './guards';
import { Shell } from './Shell';

/** A page's code is fetched when it is first opened. */
function page(path: string, load: () => Promise<{ default: ComponentType }>, children?: RouteObject[]): RouteObject {
  return { path, children, lazy: async () => ({ Component: (await load()).default }) };
}

const needs = (role: Role, children: RouteObject[]): RouteObject => ({ element: <Needs role={role} />, children });
const startAt = (to: string): RouteObject => ({ index: true, element: <Navigate to={to} replace /> });

const pages: RouteObject[] = [
  startAt('/fights'),
  page('sign-in', () => import('../access/SignInPage')),
  page('join', () => import('../access/JoinPage')),
  needs('player', [page('account', () => import('../access/AccountPage'))]),
  needs('recorder', []),
  needs('staff', [
    page('admin', () => import('../admin/AdminPage'), [
      startAt('members'),
      page('members', () => import('../admin/Members')),
      needs('admin', [
        page('house-rules', () => import('../admin/HouseRules')),
        page('seasons', () => import('../admin/Seasons')),
        page('community', () => import('../admin/Community')),
        page('projections', () => import('../admin/Projections')),
      ]),
    ]),
  ]),
  { path: '*', Component: NotFound },
];

export const routes: RouteObject[] = [
  { Component: Shell, HydrateFallback: Loading, children: [{ ErrorBoundary: Crashed, children: pages }] },
];
