import type { CareerStatistics } from '../view.types';
import { type Appearance, NO_FIGHTS, withFight } from './appearance';
import { countShared } from './difference';
import type { Life, WrongStart } from './life';

/** A fight that began during another. */
export interface Overlap {
  readonly encounter: string;
  readonly startedAt: number;
  readonly other: string;
}

interface Listed {
  readonly fight: Appearance;
  /** Among the life's appearances, whose order is that of most answers. */
  readonly index: number;
}

/** With what holds of it and of all that began before it. */
interface Reviewed extends Listed {
  readonly lastToEnd: Appearance;
  readonly record: CareerStatistics;
}

const endOf = ({ endedAt }: Appearance) => endedAt ?? Number.MAX_SAFE_INTEGER;
const asListed = (a: Listed, b: Listed) => a.index - b.index;
const asBegun = (a: Listed, b: Listed) =>
  a.fight.startedAt - b.fight.startedAt || endOf(a.fight) - endOf(b.fight) || asListed(a, b);

/** A life's fights, gone through in the order in which they began: what they add up to, and what is amiss in them. */
export class Review {
  readonly overlaps: Overlap[];
  readonly wrongStarts: readonly WrongStart[];
  private readonly fights: Reviewed[];
  private readonly startedWrong: Listed[];

  constructor(
    readonly life: Life,
    /** Any earlier review of the same character. It changes no answer, and stands up to the first moment that differs. */
    earlier?: Review,
  ) {
    const [before, now] = [earlier?.life.appearances ?? [], life.appearances];
    const shared = countShared(before, now);
    const since = [...before.slice(shared), ...now.slice(shared)].reduce(
      (first, { startedAt }) => Math.min(first, startedAt),
      earlier ? life.partsFrom(earlier.life) : -Infinity,
    );
    this.overlaps = earlier?.overlaps.filter(({ startedAt }) => startedAt < since) ?? [];
    this.startedWrong = earlier?.startedWrong.filter(({ fight }) => fight.startedAt < since) ?? [];
    this.fights = earlier?.fights.slice() ?? [];
    const reopened = this.fights.splice(this.fights.findLastIndex(({ fight }) => fight.startedAt < since) + 1);
    const toReview = [
      ...reopened.filter(({ index }) => index < shared),
      ...now.slice(shared).map((fight, offset) => ({ fight, index: shared + offset })),
    ];
    for (const listed of toReview.sort(asBegun)) this.add(listed);
    this.wrongStarts = this.startedWrong.toSorted(asListed).flatMap(({ fight }) => life.wrongStartIn(fight) ?? []);
  }

  /** The record of the fights that were over by then, and the fights that were not. */
  asAt(time: number): { record: CareerStatistics; fighting: string[] } {
    const begun = this.fights.findLastIndex(({ fight }) => fight.startedAt <= time) + 1;
    const allOver = this.fights.findLastIndex(({ lastToEnd }, at) => at < begun && endOf(lastToEnd) <= time) + 1;
    const rest = this.fights.slice(allOver, begun).sort(asListed);
    let record = this.fights[allOver - 1]?.record ?? NO_FIGHTS;
    const fighting = [];
    for (const { fight } of rest) {
      if (endOf(fight) <= time) record = withFight(record, fight);
      else fighting.push(fight.encounter);
    }
    return { record, fighting };
  }

  /** The last moment before this one at which a fight began, or a fight or a healing left its mark. */
  lastDoingBefore(time: number): number {
    return Math.max(
      this.fights.findLast(({ fight }) => fight.startedAt < time)?.fight.startedAt ?? -Infinity,
      this.life.episodes.findLast(({ endedAt }) => endedAt < time)?.endedAt ?? -Infinity,
    );
  }

  private add({ fight, index }: Listed): void {
    const { lastToEnd: other, record = NO_FIGHTS } = this.fights.at(-1) ?? {};
    const { encounter, startedAt } = fight;
    if (other && startedAt < endOf(other)) this.overlaps.push({ encounter, startedAt, other: other.encounter });
    if (this.life.wrongStartIn(fight)) this.startedWrong.push({ fight, index });
    const lastToEnd = other && endOf(other) >= endOf(fight) ? other : fight;
    this.fights.push({ fight, index, lastToEnd, record: withFight(record, fight) });
  }
}
