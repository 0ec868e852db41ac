import type { Place } from '#standings';
import { type CarryOver, carryOverOf, type Ruleset, type Vitals } from '#engine';
import { comparePlaces, DAY_MS } from '#standings';
import type { Healing } from '../events';
import type { Appearance, Mark } from './appearance';
import { capped, describeCarryOver, healed, withCost, withMatchingWounds } from './carry-over';

type Happening = Place & ({ readonly healing: Healing } | { readonly fight: Appearance; readonly mark: Mark });

/** A fight or a healing, and the carry-over just after it. */
export type Episode = Happening & {
  readonly carryOver: CarryOver;
  /** The latest fight, whose house rules say how rest works, and when the first day not yet rested began. */
  readonly rest: { readonly after: Appearance; readonly since: number } | undefined;
};

export interface WrongStart {
  readonly encounter: string;
  readonly began: string;
  readonly expected: string;
}

// Stand-ins for a fight's id. Within one moment the fights come first, then healing, then whoever is asking.
const HEALING = '~healing';
const ONLOOKER = '~onlooker';

/** Old harm and new together. The sum alone does not put down someone whom neither fight did. */
function damageKept(before: CarryOver, added: CarryOver, left: CarryOver, { maxHp }: Vitals): number {
  return Math.max(before.damage, left.damage, Math.min(added.damage, (maxHp ?? 0) - 1));
}

/** What fights, healing and rest have done to one character. It is worked out afresh, so it follows every ruling. */
export class Life {
  readonly episodes: Episode[] = [];

  constructor(
    /** The character's game, in the version that a fight pinned. */
    private readonly rulesetOf: (fight: Appearance) => Ruleset,
    /** What its first sheet says that it lacked to begin with. */
    private readonly firstCarryOver: CarryOver,
    private readonly appearances: readonly Appearance[],
    healings: readonly Healing[],
  ) {
    const happenings: Happening[] = [
      ...appearances.flatMap((fight) => {
        const { mark, endedAt, encounter } = fight;
        return mark && endedAt !== null ? [{ endedAt, encounter, fight, mark }] : [];
      }),
      ...healings.map((healing) => ({ endedAt: Date.parse(healing.at), encounter: HEALING, healing })),
    ];
    for (const happening of happenings.sort(comparePlaces)) this.episodes.push(this.episodeOf(happening));
  }

  /** As of a moment or, given a fight that is entered at that moment, just before its place. */
  carryOverAt(time: number, encounter = ONLOOKER): CarryOver {
    return this.rested(this.latestBefore({ endedAt: time, encounter }), time).carryOver;
  }

  /** Fights that a character came into in another state than the record now gives. They stand as they were played. */
  wrongStarts(): WrongStart[] {
    return this.appearances.flatMap((fight) => {
      if (fight.spar) return [];
      const began = describeCarryOver(this.carryOverIn(fight, fight.entered));
      const expected = describeCarryOver(
        capped(this.rested(this.latestAtStartOf(fight), fight.startedAt).carryOver, fight.entered),
      );
      return began === expected ? [] : [{ encounter: fight.encounter, began, expected }];
    });
  }

  private episodeOf(happening: Happening): Episode {
    const latest = this.episodes.at(-1);
    if ('healing' in happening) {
      const { carryOver, rest } = this.rested(latest, happening.endedAt);
      const woundPoints = rest && this.rulesetOf(rest.after).career?.woundPoints;
      return { ...happening, carryOver: healed(carryOver, happening.healing, woundPoints), rest };
    }
    const { fight, mark, endedAt } = happening;
    const left = this.carryOverIn(fight, mark.left);
    const before = this.rested(latest, endedAt).carryOver;
    const added = withCost(before, this.carryOverIn(fight, fight.entered), left);
    // A fight has the last word, unless something else happened during it: then both count. One that began from the
    // sheet alone does not give back items or lift a bounty, nor health unless someone said that they came fresh.
    const alone = latest === this.latestAtStartOf(fight);
    const rest = { after: fight, since: endedAt };
    if (alone && fight.carried) return { ...happening, carryOver: left, rest };
    const damage = fight.keepsHarm ? damageKept(before, added, left, mark.left) : left.damage;
    const carryOver = capped(alone ? { ...added, damage } : added, mark.left);
    return { ...happening, carryOver: withMatchingWounds(carryOver, this.rulesetOf(fight).career?.woundPoints), rest };
  }

  private rested(episode: Episode | undefined, until: number): Pick<Episode, 'carryOver' | 'rest'> {
    if (!episode) return { carryOver: this.firstCarryOver, rest: undefined };
    if (!episode.rest) return episode;
    const { after, since } = episode.rest;
    const days = Math.floor((until - since) / DAY_MS);
    if (days <= 0) return episode;
    const carryOver = this.rulesetOf(after).career?.recover?.(episode.carryOver, days, after.entered, after.options);
    return { carryOver: carryOver ?? episode.carryOver, rest: { after, since: since + days * DAY_MS } };
  }

  private latestAtStartOf({ startedAt, endedAt, encounter }: Appearance): Episode | undefined {
    return this.latestBefore({ endedAt: startedAt, encounter: startedAt === endedAt ? encounter : ONLOOKER });
  }

  private latestBefore(place: Place): Episode | undefined {
    let [low, high] = [0, this.episodes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (comparePlaces(this.episodes[middle] ?? place, place) < 0) low = middle + 1;
      else high = middle;
    }
    return this.episodes[low - 1];
  }

  private carryOverIn(fight: Appearance, vitals: Vitals): CarryOver {
    return carryOverOf(this.rulesetOf(fight), vitals);
  }
}
