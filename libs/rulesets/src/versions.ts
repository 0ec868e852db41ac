import type { Ruleset, Versions } from '#engine';

/** Every difference between versions of a game, with the version of that game that brought it. */
const SINCE = {
  /** A failed attack skill uses up the attack, and a blow played out all the same has none of its effects. */
  'foe-journeys.failed-skill': 2,
  /** A rocket that is fired at cover can destroy it. */
  'foe-journeys.rocket-at-cover': 2,
  /** A spar that turns real may open with new initiative. */
  'foe-journeys.initiative-after-spar': 2,
  /** A spar whose ending is overruled goes on with the health that it had. */
  'foe-journeys.spar-resumes': 2,
  /** Reinforcements may join after a round whose last turn had no major action. */
  'foe-journeys.reinforcements': 2,
  /** Anybody may pick up a thrown weapon, and one that is used without being drawn is then in hand. */
  'sonder.hands': 2,
  /** A second weapon may follow a bare punch, or a blow that is yet to be answered. */
  'sonder.dual-wield': 2,
  /** A runner has fled once every foe's reaction is spent and settled, on whatever it was spent. */
  'sonder.flight': 2,
  /** A prepared action may be set off by the next combatant's post. */
  'sonder.prepared': 2,
  /** An attack that names no class may be that of any on the sheet. */
  'imarel.dual-class': 2,
  /** A reflex move may finish a period's last turn. */
  'fighting-level.last-move': 2,
  /** Someone whom a hit put down at once may still be recorded as taking it, or as turning it aside. */
  'fighting-level.felled-at-once': 2,
};

export function gameHas({ versions }: { readonly versions: Versions }, change: keyof typeof SINCE): boolean {
  return versions.ruleset >= SINCE[change];
}

/** A game at each version before its newest. They share its code, which asks `gameHas` wherever they differ. */
export function earlierVersionsOf(newest: Ruleset): Ruleset[] {
  // Input is read without a fight to ask, so this one difference is in the actions: nobody could target themselves.
  const actions = Object.entries(newest.actions).map(([type, { catchesActor, ...rule }]) => [type, rule] as const);
  return Array.from({ length: newest.version - 1 }, (_, index) => ({
    ...newest,
    version: index + 1,
    actions: index === 0 ? Object.fromEntries(actions) : newest.actions,
  }));
}
