import type { Aggregate, Stamped } from '#evidence';
import { Refusal } from '#refusal';
import type { DuelEvent, Duellist, DuelTerms } from './events';

export type DuelState = 'open' | 'agreed' | 'begun' | 'declined' | 'withdrawn' | 'expired' | 'called-off';

export interface Duel extends DuelTerms {
  readonly id: string;
  readonly issuedAt: string;
  readonly expiresAt: string;
  /** As stored. `stateAt` also goes by the clock. */
  readonly state: DuelState;
  /** The opponents' players who have accepted. */
  readonly accepted: readonly string[];
  readonly gmAgreed: boolean;
  readonly declinedBy?: string;
  /** Why it was called off. */
  readonly reason?: string;
  readonly encounter?: string;
}

/** One player's challenges. */
export interface Challenges {
  readonly duels: Map<string, Duel>;
  /** Those that are stored as open, so that the limit costs the same however many came before. */
  readonly open: Set<Duel['id']>;
}

/** The duel after an event of its own. */
export function evolveDuel(duel: Duel | undefined, event: Stamped<DuelEvent>): Duel {
  if (event.type === 'ChallengeIssued') {
    const { duel: id, ...terms } = event.data;
    return { ...terms, id, issuedAt: event.envelope.time, state: 'open', accepted: [], gmAgreed: false };
  }
  if (!duel) throw new Error(`${event.type} is about duel ${event.data.duel}, to which nobody was challenged.`);
  switch (event.type) {
    case 'ChallengeAccepted':
      return { ...duel, accepted: [...duel.accepted, event.data.player] };
    case 'GmAgreed':
      return { ...duel, gm: event.data.gm, gmAgreed: true };
    case 'ChallengeDeclined':
      return { ...duel, state: 'declined', declinedBy: event.data.by };
    case 'ChallengeWithdrawn':
      return { ...duel, state: 'withdrawn' };
    case 'ChallengeExpired':
      return { ...duel, state: 'expired' };
    case 'DuelAgreed':
      return { ...duel, state: 'agreed' };
    case 'DuelBegan':
      return { ...duel, state: 'begun', encounter: event.data.encounter, reason: undefined };
    case 'DuelCalledOff':
      return { ...duel, state: 'called-off', reason: event.data.reason };
    default:
      throw new Error(`"${(event as DuelEvent).type}" is not an event of a duel.`);
  }
}

export const duelsAggregate: Aggregate<Challenges, DuelEvent> = {
  initial: () => ({ duels: new Map(), open: new Set() }),
  evolve(challenges, event) {
    const duel = evolveDuel(challenges.duels.get(event.data.duel), event);
    challenges.duels.set(duel.id, duel);
    if (duel.state === 'open') challenges.open.add(duel.id);
    else challenges.open.delete(duel.id);
    return challenges;
  },
};

/** A challenge is over when its time is, whether or not a node has stored that yet. */
export const stateAt = ({ state, expiresAt }: Duel, now: string): DuelState =>
  state === 'open' && now >= expiresAt ? 'expired' : state;

export const duellistsOf = ({ challenger, opponents }: DuelTerms): Duellist[] => [challenger, ...opponents];

export const playersOf = (terms: DuelTerms): string[] => [...new Set(duellistsOf(terms).map(({ player }) => player))];

/** The opponents' players who have yet to accept. */
export const awaitedPlayers = (duel: Duel): string[] =>
  playersOf(duel).filter((player) => player !== duel.challenger.player && !duel.accepted.includes(player));

/** It needs a GM, and asks none in particular. */
export const callsForGm = ({ state, needsGm, gm }: Duel): boolean => state === 'open' && needsGm && gm === undefined;

export const noSuchDuel = () => new Refusal('not-found', 'There is no such duel, or it is not yours to read.');

export function duelIn({ duels }: Challenges, id: string): Duel {
  const duel = duels.get(id);
  if (!duel) throw noSuchDuel();
  return duel;
}
