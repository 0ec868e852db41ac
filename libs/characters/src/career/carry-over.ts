import { type CarryOver, countOf, type Counts, type Vitals } from '#engine';
import type { Healing } from '../events';

/** A carry-over, plus what a fight cost between `entered` and `left`. */
export function withCost(carryOver: CarryOver, entered: CarryOver, left: CarryOver): CarryOver {
  const ended = entered.statuses.filter((status) => !left.statuses.includes(status));
  const started = left.statuses.filter((status) => !entered.statuses.includes(status));
  return {
    damage: Math.max(0, carryOver.damage + left.damage - entered.damage),
    used: shifted(carryOver.used, left.used, entered.used),
    wounds: shifted(carryOver.wounds, left.wounds, entered.wounds),
    statuses: [...new Set([...carryOver.statuses, ...started])].filter((status) => !ended.includes(status)),
  };
}

export function healed(carryOver: CarryOver, healing: Healing, woundPoints?: Counts): CarryOver {
  const { full, hp = 0, resources = {}, wounds = {}, statuses = [] } = healing;
  const woundsLeft = shifted(full ? {} : carryOver.wounds, {}, wounds);
  const closed = Object.entries(woundPoints ?? {}).reduce(
    (sum, [severity, points]) => sum + points * (countOf(carryOver.wounds, severity) - countOf(woundsLeft, severity)),
    0,
  );
  const after = {
    damage: full ? 0 : Math.max(0, carryOver.damage - hp - closed),
    used: shifted(full ? {} : carryOver.used, {}, resources),
    wounds: woundsLeft,
    statuses: carryOver.statuses.filter((status) => !statuses.includes(status)),
  };
  return withMatchingWounds(after, woundPoints);
}

/** Where wounds and hit points are one tally, writes the damage as the fewest wounds. */
export function withMatchingWounds(carryOver: CarryOver, woundPoints: Counts | undefined): CarryOver {
  if (!woundPoints) return carryOver;
  const wounds: [string, number][] = [];
  let left = carryOver.damage;
  for (const [severity, points] of Object.entries(woundPoints).sort(([, a], [, b]) => b - a)) {
    wounds.push([severity, Math.floor(left / points)]);
    left %= points;
  }
  return { ...carryOver, wounds: positive(wounds) };
}

/** The most that someone can lack. */
export type Limits = Pick<Vitals, 'maxHp' | 'capacity'>;

export function fits({ damage, used }: CarryOver, { maxHp, capacity }: Limits): boolean {
  return damage <= (maxHp ?? 0) && Object.entries(used).every(([name, count]) => count <= countOf(capacity, name));
}

/** Nobody loses more than they have, though two fights at once may each take all of it, and a sheet may shrink. */
export function capped(carryOver: CarryOver, { maxHp, capacity }: Limits): CarryOver {
  const used = Object.entries(carryOver.used).map(
    ([name, count]) => [name, Math.min(count, countOf(capacity, name))] as const,
  );
  return { ...carryOver, damage: Math.min(carryOver.damage, maxHp ?? 0), used: positive(used) };
}

/** Equal carry-overs give equal words. */
export function describeCarryOver({ damage, used, wounds, statuses }: CarryOver): string {
  const listed = (counts: Counts, words: (name: string, count: number) => string) =>
    Object.entries(positive(Object.entries(counts)))
      .map(([name, count]) => words(name, count))
      .sort();
  const parts = [
    ...(damage > 0 ? [`${damage} damage`] : []),
    ...listed(used, (name, count) => `${count} ${name} used`),
    ...listed(wounds, (name, count) => `${count} ${name} ${count === 1 ? 'wound' : 'wounds'}`),
    ...statuses.toSorted(),
  ];
  return parts.join(', ') || 'no harm';
}

function shifted(counts: Counts, plus: Counts, minus: Counts): Counts {
  const names = Object.keys({ ...counts, ...plus, ...minus });
  return positive(names.map((name) => [name, countOf(counts, name) + countOf(plus, name) - countOf(minus, name)]));
}

function positive(entries: readonly (readonly [string, number])[]): Counts {
  return Object.fromEntries(entries.filter(([, count]) => count > 0));
}
