import { type CarryOver, carryOverOf, type Ruleset, type Vitals } from '#engine';
import { comparePlaces, DAY_MS, type Place } from '#standings';
import type { Healing, RecordedHealing } from '../events';
import type { Appearance, Mark } from './appearance';
import { capped, describeCarryOver, fits, healed, type Limits, withCost, withMatchingWounds } from './carry-over';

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
  /** The service chose the start, and the record has moved since. */
  readonly isHindsight: boolean;
}

/** What a sheet allows, from when it came into force. */
export interface SheetLimits extends Limits {
  readonly since: number;
}

type Recovery = Pick<Episode, 'carryOver' | 'rest'>;

/** Stands in for a fight's id, and sorts after any. */
const HEALING = '~healing';

/** The place after everything that is dated to a moment. */
const endOfMoment = (time: number): Place => ({ endedAt: time, recordedAt: Infinity, encounter: '' });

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
    healings: readonly RecordedHealing[],
    /** Oldest first. */
    private readonly sheets: readonly SheetLimits[] = [],
  ) {
    const happenings: Happening[] = [
      ...appearances.flatMap((fight) => {
        const { mark, endedAt, recordedAt, encounter } = fight;
        return mark && endedAt !== null ? [{ endedAt, recordedAt, encounter, fight, mark }] : [];
      }),
      ...healings.map((healing) => ({
        endedAt: Date.parse(healing.at),
        recordedAt: healing.recordedAt,
        encounter: HEALING,
        healing,
      })),
    ];
    for (const happening of happenings.sort(comparePlaces)) this.episodes.push(this.episodeOf(happening));
  }

  /** After everything that is dated to this moment, which is also where a fight that is entered now takes its place. */
  carryOverAt(time: number): CarryOver {
    return this.idled(this.latestBefore(endOfMoment(time)), time).carryOver;
  }

  /** Fights that a character came into in another state than the record now gives. They stand as they were played. */
  wrongStarts(): WrongStart[] {
    return this.appearances.flatMap((fight) => {
      if (fight.spar) return [];
      const began = describeCarryOver(this.carryOverIn(fight, fight.entered));
      const expected = describeCarryOver(
        capped(this.idled(this.latestAtStartOf(fight), fight.startedAt).carryOver, fight.entered),
      );
      if (began === expected) return [];
      return [{ encounter: fight.encounter, began, expected, isHindsight: this.isHindsight(fight) }];
    });
  }

  /** The moments at which each of the next days of rest is complete. */
  daysOfRestAfter(time: number, days: number): number[] {
    const { rest } = this.idled(this.latestBefore(endOfMoment(time)), time);
    return rest ? Array.from({ length: days }, (_, day) => rest.since + (day + 1) * DAY_MS) : [];
  }

  private isHindsight({ fromRecord, keepsHarm, startedAt, encounter, recordedAt = Infinity }: Appearance): boolean {
    // A start that was read from the record can differ from it in no other way.
    if (fromRecord) return true;
    const cameLater = (episode: Episode) =>
      (('fight' in episode ? episode.fight.settledAt : episode.recordedAt) ?? 0) > recordedAt;
    const earlier = this.episodes.filter((episode) => episode.endedAt <= startedAt && episode.encounter !== encounter);
    return keepsHarm && earlier.some(cameLater);
  }

  private episodeOf(happening: Happening): Episode {
    const latest = this.episodes.at(-1);
    if ('healing' in happening) {
      // A fight with a sheet of its own may have taken more than the character has.
      const sheet = this.sheets.findLast(({ since }) => since <= happening.endedAt);
      const { carryOver, rest } = this.fitted(this.idled(latest, happening.endedAt), sheet);
      return { ...happening, carryOver: healed(carryOver, happening.healing, this.woundPointsOf(rest)), rest };
    }
    const { fight, mark, endedAt } = happening;
    const left = this.carryOverIn(fight, mark.left);
    const before = this.idled(latest, endedAt).carryOver;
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

  /** What becomes of someone who is left alone after an episode: they rest, and their sheet may change. */
  private idled(episode: Episode | undefined, until: number): Recovery {
    let recovery: Recovery = episode ?? { carryOver: this.firstCarryOver, rest: undefined };
    // A fight keeps the sheet that it began with, so a change during it tells only afterwards.
    const from = episode && 'fight' in episode ? episode.fight.startedAt : (episode?.endedAt ?? -Infinity);
    for (const sheet of this.sheets.filter(({ since }) => since > from && since <= until)) {
      const rested = this.rested(recovery, sheet.since);
      // Rest is rounded once over all its days, so it is broken only where it must be.
      if (!fits(rested.carryOver, sheet)) recovery = this.fitted(rested, sheet);
    }
    return this.rested(recovery, until);
  }

  private fitted({ carryOver, rest }: Recovery, sheet: Limits | undefined): Recovery {
    if (!sheet || fits(carryOver, sheet)) return { carryOver, rest };
    return { carryOver: withMatchingWounds(capped(carryOver, sheet), this.woundPointsOf(rest)), rest };
  }

  private woundPointsOf(rest: Recovery['rest']) {
    return rest && this.rulesetOf(rest.after).career?.woundPoints;
  }

  private rested(recovery: Recovery, until: number): Recovery {
    if (!recovery.rest) return recovery;
    const { after, since } = recovery.rest;
    const days = Math.floor((until - since) / DAY_MS);
    if (days <= 0) return recovery;
    const carryOver = this.rulesetOf(after).career?.recover?.(recovery.carryOver, days, after.entered, after.options);
    return { carryOver: carryOver ?? recovery.carryOver, rest: { after, since: since + days * DAY_MS } };
  }

  private latestAtStartOf({ startedAt, endedAt, recordedAt, encounter }: Appearance): Episode | undefined {
    return this.latestBefore(startedAt === endedAt ? { endedAt, recordedAt, encounter } : endOfMoment(startedAt));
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
