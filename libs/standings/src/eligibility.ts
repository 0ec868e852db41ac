import type { Side } from './result';

export interface Entrant {
  readonly name: string;
  readonly side: string;
  readonly character: string | null;
  readonly owner: string | null;
  readonly faction: string | null;
}

/** What decides whether a fight counts, with every ruling applied. */
export interface Candidate {
  readonly kind: string;
  readonly entrants: readonly Entrant[];
  readonly finished: boolean;
  readonly winner: string | null;
  readonly annulled: boolean;
  readonly disputed: boolean;
  /** One of its parties entered it, and nobody else has confirmed it. */
  readonly unconfirmed?: boolean;
  readonly likelyDuplicate: boolean;
  /** The community holds it out until staff have looked at its findings. */
  readonly unreviewed?: boolean | undefined;
}

export type EligibilityCode =
  | 'counted'
  | 'annulled'
  | 'not-pvp'
  | 'unfinished'
  | 'unregistered'
  | 'no-opponent'
  | 'same-owner'
  | 'disputed'
  | 'unconfirmed'
  | 'likely-duplicate'
  | 'unreviewed'
  | 'no-faction'
  | 'same-faction';

export interface Eligibility {
  readonly code: EligibilityCode;
  readonly reason: string;
}

const COUNTED: Eligibility = {
  code: 'counted',
  reason: 'A finished fight between registered characters of different owners.',
};

/** Lasting reasons come before passing ones, so that nobody waits on a dispute over a fight that can never count. */
export function eligibilityOf(fight: Candidate): Eligibility {
  if (fight.annulled) return { code: 'annulled', reason: 'Staff annulled this fight.' };
  if (fight.kind !== 'pvp')
    return {
      code: 'not-pvp',
      reason: `Only PvP counts, and this fight is ${fight.kind === 'pve' ? 'PvE' : fight.kind}.`,
    };

  const stranger = fight.entrants.find(({ character }) => character === null);
  if (stranger) return { code: 'unregistered', reason: `${stranger.name} is not a registered character.` };

  const alts = opposedPair(fight.entrants, ({ owner }) => owner);
  if (alts) return { code: 'same-owner', reason: `${alts[0].name} and ${alts[1].name} have the same owner.` };

  if (!fight.finished) return { code: 'unfinished', reason: 'The fight has no result yet.' };

  const sides = new Set(fight.entrants.map(({ side }) => side));
  if (sides.size < 2 || (fight.winner !== null && !sides.has(fight.winner))) {
    return { code: 'no-opponent', reason: 'The result is not between two or more sides of characters.' };
  }
  if (fight.disputed) return { code: 'disputed', reason: 'Held out until its dispute is settled.' };
  if (fight.unconfirmed) {
    return {
      code: 'unconfirmed',
      reason: 'One of its players entered it. It counts once an opponent or staff confirm it.',
    };
  }
  if (fight.likelyDuplicate) {
    return { code: 'likely-duplicate', reason: 'Held out until staff decide whether it repeats an earlier record.' };
  }
  if (fight.unreviewed)
    return { code: 'unreviewed', reason: "Held out until its audit's findings have been looked at." };
  return COUNTED;
}

/** Whether a fight that counts for its characters also counts for their factions. */
export function factionEligibilityOf(sides: readonly Side[]): Eligibility {
  const fighters = sides.flatMap(({ side, fighters }) => fighters.map(({ faction }) => ({ side, faction })));
  if (fighters.some(({ faction }) => faction === null)) {
    return { code: 'no-faction', reason: 'Not everyone in the fight belonged to a faction.' };
  }
  const split = opposedPair(fighters, ({ faction }) => faction);
  if (split) return { code: 'same-faction', reason: `${split[0].faction} had members on opposing sides.` };
  return { code: 'counted', reason: 'A counted fight between members of different factions.' };
}

/** The registered characters of a fight by side, in a fixed order so that equal results are equal as JSON. */
export function sidesOf(entrants: readonly Entrant[]): Side[] {
  return [...new Set(entrants.map(({ side }) => side))].map((side) => ({
    side,
    fighters: entrants.flatMap(({ character, owner, faction, side: theirs }) =>
      theirs === side && character !== null ? [{ character, owner, faction }] : [],
    ),
  }));
}

/** Two on different sides who have something in common. Having none (no owner, say) is nothing in common. */
function opposedPair<T extends { side: string }>(all: readonly T[], keyOf: (one: T) => string | null): [T, T] | null {
  const firstWith = new Map<string, T>();
  for (const one of all) {
    const key = keyOf(one);
    if (key === null) continue;
    const first = firstWith.get(key) ?? one;
    if (first.side !== one.side) return [first, one];
    firstWith.set(key, first);
  }
  return null;
}
