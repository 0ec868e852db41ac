import type { ComponentType } from 'react';
import { Navigate, type RouteObject } from 'react-router';
import type { Role } from '#access';
import { Loading } from '../ui';
import { Crashed, Needs, NotFound, ToFight } from './guards';
import { Shell } from './Shell';

/** A page's code is fetched when it is first opened. */
function page(path: string, load: () => Promise<{ default: ComponentType }>, children?: RouteObject[]): RouteObject {
  return { path, children, lazy: async () => ({ Component: (await load()).default }) };
}

const needs = (role: Role, children: RouteObject[]): RouteObject => ({ element: <Needs role={role} />, children });
const startAt = (to: string): RouteObject => ({ index: true, element: <Navigate to={to} replace /> });

const pages: RouteObject[] = [
  page('', () => import('../home/HomePage')),
  page('sign-in', () => import('../access/SignInPage')),
  page('sign-in/discord', () => import('../access/DiscordReturnPage')),
  page('join', () => import('../access/JoinPage')),
  page('fights', () => import('../search/SearchPage')),
  page('fights/:id', () => import('../fight/FightPage'), [
    page('', () => import('../replay/ReplayTab')),
    page('play', () => import('../play/PlayTab')),
    page('audit', () => import('../fight/AuditTab')),
    page('compare', () => import('../replay/CompareTab')),
    page('rulings', () => import('../rulings/RulingsTab')),
    page('dice', () => import('../fight/DiceTab')),
    page('copies', () => import('../copies/CopiesTab')),
    page('sheets', () => import('../fight/SheetsTab')),
  ]),
  { path: 'encounters/:id', Component: ToFight },
  page('verify', () => import('../verify/VerifyPage')),
  page('leaderboards/:ruleset?', () => import('../boards/BoardPage')),
  needs('player', [
    page('account', () => import('../access/AccountPage')),
    page('members/:id/findings', () => import('../histories/HistoryPage')),
    page('submit', () => import('../import/ImportPage')),
    page('inbox', () => import('../inbox/InboxPage')),
    page('duels', () => import('../duels/DuelsPage')),
    page('duels/new', () => import('../duels/NewDuelPage')),
    page('duels/:id', () => import('../duels/DuelPage')),
    page('disputes', () => import('../disputes/QueuePage')),
    page('disputes/:id', () => import('../disputes/DisputePage')),
    page('characters', () => import('../characters/CharactersPage')),
    page('characters/new', () => import('../characters/NewCharacterPage')),
    page('characters/:id', () => import('../characters/CharacterPage')),
    page('tables/:ruleset?/:table?', () => import('../tables/TablesPage')),
  ]),
  needs('recorder', [page('fights/new', () => import('../play/NewFightPage'))]),
  needs('recorder', [page('import', () => import('../import/ImportPage'))]),
  needs('staff', [
    page('tables/:ruleset/:table/import', () => import('../tables/TableImportPage')),
    page('characters/import', () => import('../characters/RosterPage')),
    page('admin', () => import('../admin/AdminPage'), [
      startAt('members'),
      page('members', () => import('../admin/Members')),
      page('joining', () => import('../admin/Joining')),
      page('fair-play', () => import('../admin/FairPlay')),
      page('balance', () => import('../games/BalanceTab')),
      needs('admin', [
        page('games', () => import('../games/GamesTab')),
        page('games/:id', () => import('../games/GameEditor')),
        page('new-game', () => import('../games/GameEditor')),
        page('house-rules', () => import('../admin/HouseRules')),
        page('seasons', () => import('../admin/Seasons')),
        page('community', () => import('../admin/Community')),
        page('bots', () => import('../admin/Bots')),
        page('backups', () => import('../admin/Backups')),
        page('projections', () => import('../admin/Projections')),
      ]),
    ]),
  ]),
  { path: '*', Component: NotFound },
];

export const routes: RouteObject[] = [
  { Component: Shell, HydrateFallback: Loading, children: [{ ErrorBoundary: Crashed, children: pages }] },
];
