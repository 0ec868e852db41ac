import type { RulingList } from '@application/encounters/encounters.types';
import { createContext, use } from 'react';
import { type Path, useLocation } from 'react-router';
import type { FightDisputes } from '#disputes';
import type { EncounterView } from '#encounters';
import type { AuditReport, RulesetDescription } from '#engine';
import { type Query, withQuery } from '../api/client';

export type FightPath = `/v1/encounters/${string}`;

/** What every part of a fight's pages needs. The optional parts come a moment after the fight itself. */
export interface FightInHand {
  /** Its route in the API. */
  readonly path: FightPath;
  /** The page on which its actions are shown: its own, or a dispute's. */
  readonly home: string;
  readonly fight: EncounterView;
  readonly live: boolean;
  readonly rulings: RulingList['rulings'];
  readonly ruleset: RulesetDescription | undefined;
  readonly audit: AuditReport | undefined;
  /** Only for its players and staff. */
  readonly disputes: FightDisputes | undefined;
}

export const FightContext = createContext<FightInHand | undefined>(undefined);

export function useFight(): FightInHand {
  const fight = use(FightContext);
  if (!fight) throw new Error('This belongs inside a FightProvider.');
  return fight;
}

/** Addresses within a fight, which keep a share link's token. */
export function useAddress(): (pathname: string, query?: Query) => Path {
  const { hash } = useLocation();
  return (pathname, query = {}) => ({ pathname, search: withQuery('', query), hash });
}
