import { countOf, type Counts, type Toll } from '#engine';
import type { Healing } from './events';

/** A toll, plus what a fight cost between `entered` and `left`. */
export function withCost(toll: Toll, entered: Toll, left: Toll): Toll {
  const ended = entered.statuses.filter((status) => !left.statuses.includes(status));
  const started = left.statuses.filter((status) => !entered.statuses.includes(status));
  return {
    damage: Math.max(0, toll.damage + left.damage - entered.damage),
    used: shifted(toll.used, left.used, entered.used),
    wounds: shifted(toll.wounds, left.wounds, entered.wounds),
    statuses: [...new Set([...toll.statuses, ...started])].filter((status) => !ended.includes(status)),
  };
}

export function healed(toll: Toll, healing: Healing, woundPoints?: Counts): Toll {
  const { full, hp = 0, resources = {}, wounds = {}, statuses = [] } = healing;
  const woundsLeft = shifted(full ? {} : toll.wounds, {}, wounds);
  const closed = Object.entries(woundPoints ?? {}).reduce(
    (sum, [severity, points]) => sum + points * (countOf(toll.wounds, severity) - countOf(woundsLeft, severity)),
    0,
  );
  const after = {
    damage: full ? 0 : Math.max(0, toll.damage - hp - closed),
    used: shifted(full ? {} : toll.used, {}, resources),
    wounds: woundsLeft,
    statuses: toll.statuses.filter((status) => !statuses.includes(status)),
  };
  return withMatchingWounds(after, woundPoints);
}

/** Where wounds and hit points are one tally, writes the damage as the fewest wounds. */
export function withMatchingWounds(toll: Toll, woundPoints: Counts | undefined): Toll {
  if (!woundPoints) return toll;
  const wounds: [string, number][] = [];
  let left = toll.damage;
  for (const [severity, points] of Object.entries(woundPoints).sort(([, a], [, b]) => b - a)) {
    wounds.push([severity, Math.floor(left / points)]);
    left %= points;
  }
  return { ...toll, wounds: positive(wounds) };
}

/** Nobody loses more than they have, though two fights at once may each take all of it. */
export function capped(toll: Toll, { maxHp, capacity }: { maxHp: number | null; capacity: Counts }): Toll {
  const used = Object.entries(toll.used).map(
    ([name, count]) => [name, Math.min(count, countOf(capacity, name))] as const,
  );
  return { ...toll, damage: Math.min(toll.damage, maxHp ?? 0), used: positive(used) };
}

/** Equal tolls give equal words. */
export function describeToll({ damage, used, wounds, statuses }: Toll): string {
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
