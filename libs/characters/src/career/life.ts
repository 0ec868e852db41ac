import { type CarryOver, carryOverOf, NO_CARRY_OVER, type Ruleset, type Vitals } from '#engine';
import { comparePlaces, DAY_MS, type Place } from '#standings';
import type { Healing, RecordedHealing } from '../events';
import type { Appearance, Mark } from './appearance';
import { capped, describeCarryOver, fits, healed, type Limits, withCost, withMatchingWounds } from './carry-over';
import { countShared, differenceOf } from './difference';
import type { StockNames } from './stock-names';

type Happening = Place & ({ readonly healing: Healing } | { readonly fight: Appearance; readonly mark: Mark });

/** A fight or a healing, and the carry-over just after it. */
export type Episode = Happening & {
  readonly carryOver: CarryOver;
  /** The latest fight, whose house rules say how rest works, and when the first day not yet rested began. */
  readonly rest: { readonly after: Appearance; readonly since: number } | undefined;
};

export interface WrongStart {
  readonly encounter: string;
  readonly startedAt: number;
  readonly began: string;
  readonly expected: string;
  /** The service chose the start, and the record has moved since. */
  readonly isHindsight: boolean;
}

/** What a sheet allows, from when it came into force. */
export interface SheetLimits extends Limits {
  readonly since: number;
}

/** All that decides what a fight or a healing does to someone. */
export interface LifeTerms {
  /** The character's game as it is today. */
  readonly ruleset: Ruleset;
  /** The same, in the version that a fight pinned. */
  readonly rulesetOf: (fight: Appearance) => Ruleset;
  /** What its first sheet says that it lacked to begin with. */
  readonly firstCarryOver: CarryOver;
  /** Oldest first. */
  readonly sheets: readonly SheetLimits[];
  readonly stocks: StockNames;
}

/** The same keys in another order count as a difference, which only costs some work. */
const areAlike = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const areSameTerms = (a: LifeTerms, b: LifeTerms): boolean =>
  a.ruleset === b.ruleset &&
  areAlike([a.firstCarryOver, a.sheets, a.stocks.renamed], [b.firstCarryOver, b.sheets, b.stocks.renamed]);

type Recovery = Pick<Episode, 'carryOver' | 'rest'>;

const areSameRecovery = (a: Recovery, b: Recovery): boolean =>
  a.rest?.after === b.rest?.after && a.rest?.since === b.rest?.since && areAlike(a.carryOver, b.carryOver);

/** Stands in for a fight's id, and sorts after any. */
const HEALING = '~healing';

/** The place after everything that is dated to a moment. */
const endOfMoment = (time: number): Place => ({ endedAt: time, recordedAt: Infinity, encounter: '' });

const startOf = ({ startedAt, endedAt, recordedAt, encounter }: Appearance): Place =>
  startedAt === endedAt ? { endedAt, recordedAt, encounter } : endOfMoment(startedAt);

function happeningsIn(fights: readonly Appearance[], healings: readonly RecordedHealing[]): Happening[] {
  return [
    ...fights.flatMap((fight) => {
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
}

/** Old harm and new together. The sum alone does not put down someone whom neither fight did. */
function damageKept(before: CarryOver, added: CarryOver, left: CarryOver, { maxHp }: Vitals): number {
  return Math.max(before.damage, left.damage, Math.min(added.damage, (maxHp ?? 0) - 1));
}

/** What fights, healing and rest have done to one character. It follows from the record alone, and so follows every ruling. */
export class Life {
  readonly episodes: Episode[];
  /** By `episodes`: the last moment at which that one or any before it was settled. */
  private settledBy: number[] | undefined;
  /** How each fight began and should have begun, for as long as the episode before it stands. */
  private readonly starts: WeakMap<Appearance, { after: Episode | undefined; began: string; expected: string }>;

  constructor(
    private readonly terms: LifeTerms,
    readonly appearances: readonly Appearance[],
    private readonly healings: readonly RecordedHealing[],
    /** Any earlier reading of the same character. It changes no answer: what it has worked out is not done again. */
    earlier?: Life,
  ) {
    const tended = differenceOf(earlier?.healings ?? [], healings);
    // Healings can share a place, so one cannot be found by it and taken out.
    const base = earlier && tended.gone.length === 0 && areSameTerms(earlier.terms, terms) ? earlier : undefined;
    const fought = differenceOf(base?.appearances ?? [], appearances);
    this.episodes = base?.episodes.slice() ?? [];
    this.starts = base?.starts ?? new WeakMap();
    this.revise(
      happeningsIn(fought.gone, []),
      happeningsIn(
        fought.come.map((fight) => terms.stocks.inAppearance(fight)),
        (base ? tended.come : healings).map((healing) => terms.stocks.inHealing(healing)),
      ),
    );
  }

  /** After everything that is dated to this moment, which is also where a fight that is entered now takes its place. */
  carryOverAt(time: number): CarryOver {
    return this.idled(this.latestBefore(endOfMoment(time)), time).carryOver;
  }

  /** If they came into this fight in another state than the record now gives. It stands as it was played. */
  wrongStartIn(fight: Appearance): WrongStart | undefined {
    if (fight.spar) return undefined;
    const { began, expected } = this.startIn(fight);
    if (began === expected) return undefined;
    const { encounter, startedAt } = fight;
    return { encounter, startedAt, began, expected, isHindsight: this.isHindsight(fight) };
  }

  /** The first moment at which another reading of the same character may give another carry-over. */
  partsFrom(other: Life): number {
    if (!areSameTerms(this.terms, other.terms)) return -Infinity;
    const shared = countShared(this.episodes, other.episodes);
    return Math.min(...[this, other].map(({ episodes }) => episodes[shared]?.endedAt ?? Infinity));
  }

  /** The moments at which each of the next days of rest is complete. */
  daysOfRestAfter(time: number, days: number): number[] {
    const { rest } = this.idled(this.latestBefore(endOfMoment(time)), time);
    return rest ? Array.from({ length: days }, (_, day) => rest.since + (day + 1) * DAY_MS) : [];
  }

  /** An episode follows from the one before alone, so a change is followed only until one comes out as it did. */
  private revise(gone: readonly Happening[], come: Happening[]): void {
    const { episodes } = this;
    for (const happening of gone) episodes.splice(this.countBefore(happening), 1);
    for (const happening of come.sort(comparePlaces))
      episodes.splice(this.countUpTo(happening), 0, { ...happening, carryOver: NO_CARRY_OVER, rest: undefined });

    let index = 0;
    for (const place of [...gone, ...come].sort(comparePlaces)) {
      const successor = this.countUpTo(place);
      index = Math.max(index, this.countBefore(place));
      for (let was = episodes[index]; was; was = episodes[index]) {
        const episode = this.episodeOf(was, episodes[index - 1]);
        if (index >= successor && areSameRecovery(was, episode)) break;
        episodes[index++] = episode;
      }
    }
  }

  private startIn(fight: Appearance) {
    const [known, after] = [this.starts.get(fight), this.latestBefore(startOf(fight))];
    if (known && known.after === after) return known;
    const entered = this.terms.stocks.inVitals(fight.entered);
    const began = describeCarryOver(this.carryOverIn(fight, entered));
    const expected = describeCarryOver(capped(this.idled(after, fight.startedAt).carryOver, entered));
    const start = { after, began, expected };
    this.starts.set(fight, start);
    return start;
  }

  private isHindsight(fight: Appearance): boolean {
    const { fromRecord, keepsHarm, startedAt, endedAt, encounter, recordedAt = Infinity } = fight;
    // A start that was read from the record can differ from it in no other way.
    if (fromRecord) return true;
    if (!keepsHarm) return false;
    const settledAt = (episode: Episode) => ('fight' in episode ? episode.fight.settledAt : episode.recordedAt) ?? 0;
    let latest = 0;
    this.settledBy ??= this.episodes.map((episode) => (latest = Math.max(latest, settledAt(episode))));
    // From here on, the fight's own episode may be among them.
    const surelyOthers = this.countBefore({ endedAt: Math.min(startedAt, endedAt ?? startedAt), encounter: '' });
    return (
      (this.settledBy[surelyOthers - 1] ?? 0) > recordedAt ||
      this.episodes
        .slice(surelyOthers, this.countBefore(endOfMoment(startedAt)))
        .some((episode) => episode.encounter !== encounter && settledAt(episode) > recordedAt)
    );
  }

  private episodeOf(happening: Happening, latest: Episode | undefined): Episode {
    if ('healing' in happening) {
      // A fight with a sheet of its own may have taken more than the character has.
      const sheet = this.terms.sheets.findLast(({ since }) => since <= happening.endedAt);
      const { carryOver, rest } = this.fitted(this.idled(latest, happening.endedAt), sheet);
      return { ...happening, carryOver: healed(carryOver, happening.healing, this.woundPointsOf(rest)), rest };
    }
    const { fight, mark, endedAt } = happening;
    const left = this.carryOverIn(fight, mark.left);
    const before = this.idled(latest, endedAt).carryOver;
    const added = withCost(before, this.carryOverIn(fight, fight.entered), left);
    // A fight has the last word, unless something else happened during it: then both count. One that began from the
    // sheet alone does not give back items or lift a bounty, nor health unless someone said that they came fresh.
    const alone = !latest || comparePlaces(latest, startOf(fight)) < 0;
    const rest = { after: fight, since: endedAt };
    if (alone && fight.carried) return { ...happening, carryOver: left, rest };
    const damage = fight.keepsHarm ? damageKept(before, added, left, mark.left) : left.damage;
    const carryOver = capped(alone ? { ...added, damage } : added, mark.left);
    return {
      ...happening,
      carryOver: withMatchingWounds(carryOver, this.terms.rulesetOf(fight).career?.woundPoints),
      rest,
    };
  }

  /** What becomes of someone who is left alone after an episode: they rest, and their sheet may change. */
  private idled(episode: Episode | undefined, until: number): Recovery {
    let recovery: Recovery = episode ?? { carryOver: this.terms.firstCarryOver, rest: undefined };
    // A fight keeps the sheet that it began with, so a change during it tells only afterwards.
    const from = episode && 'fight' in episode ? episode.fight.startedAt : (episode?.endedAt ?? -Infinity);
    for (const sheet of this.terms.sheets.filter(({ since }) => since > from && since <= until)) {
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
    return rest && this.terms.rulesetOf(rest.after).career?.woundPoints;
  }

  private rested(recovery: Recovery, until: number): Recovery {
    if (!recovery.rest) return recovery;
    const { after, since } = recovery.rest;
    const days = Math.floor((until - since) / DAY_MS);
    if (days <= 0) return recovery;
    const carryOver = this.terms
      .rulesetOf(after)
      .career?.recover?.(recovery.carryOver, days, after.entered, after.options);
    return { carryOver: carryOver ?? recovery.carryOver, rest: { after, since: since + days * DAY_MS } };
  }

  private latestBefore(place: Place): Episode | undefined {
    return this.episodes[this.countBefore(place) - 1];
  }

  private countUpTo(place: Place): number {
    let count = this.countBefore(place);
    while (count < this.episodes.length && comparePlaces(this.episodes[count] ?? place, place) === 0) count += 1;
    return count;
  }

  private countBefore(place: Place): number {
    let low = 0;
    for (let high = this.episodes.length; low < high;) {
      const middle = (low + high) >> 1;
      if (comparePlaces(this.episodes[middle] ?? place, place) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private carryOverIn(fight: Appearance, vitals: Vitals): CarryOver {
    return carryOverOf(this.terms.rulesetOf(fight), vitals);
  }
}
