import { PLAYERS_ALLOWANCE } from '@application/submissions/submissions.types';
import { useMatch } from 'react-router';

/** The same screens import anyone's fight, and submit one's own. */
export const useIsOwnFight = (): boolean => useMatch('/submit') !== null;

export const routesFor = (isOwn: boolean | undefined) => (isOwn ? '/v1/submissions' : '/v1/imports');

export const megabytesFor = (isOwn: boolean | undefined): number =>
  isOwn ? PLAYERS_ALLOWANCE.mostBytes / 2 ** 20 : 50;

/** What the names of its kept files begin with, so that finishing one errand leaves the other's alone. */
export const filesOf = (member: string, isOwn: boolean | undefined): string =>
  isOwn ? `own.${member}.` : `${member}.`;
