import type { Happened } from '#evidence';

/** All of a player's challenges share one stream, which is what lets their limit hold when requests race. */
export const duelsStream = (challenger: string): string => `duels-${challenger}`;

export const DUEL_KINDS = ['pvp', 'sparring'] as const;

export type DuelKind = (typeof DUEL_KINDS)[number];

/** A character, and the member who owned it when the challenge was made. */
export interface Duellist {
  readonly character: string;
  readonly player: string;
}

export interface DuelTerms {
  readonly ruleset: string;
  readonly kind: DuelKind;
  readonly challenger: Duellist;
  /** They fight on one side. */
  readonly opponents: readonly Duellist[];
  /** It waits for a GM as well as for the opponents. */
  readonly needsGm: boolean;
  /** The GM who was asked. Without one, any may take it on. */
  readonly gm?: string | undefined;
}

type Event<Type extends string, Data = object> = Happened<Type, { duel: string } & Data>;

export type DuelEvent =
  | Event<'ChallengeIssued', DuelTerms & { expiresAt: string }>
  | Event<'ChallengeAccepted', { player: string }>
  | Event<'GmAgreed', { gm: string }>
  | Event<'ChallengeDeclined', { by: string }>
  | Event<'ChallengeWithdrawn'>
  | Event<'ChallengeExpired'>
  /** Nobody can back out from here on, and any node may open the fight. */
  | Event<'DuelAgreed'>
  | Event<'DuelBegan', { encounter: string }>
  | Event<'DuelCalledOff', { reason: string }>;
