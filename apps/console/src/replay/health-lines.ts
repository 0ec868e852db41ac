import { type CombatantState } from '#engine';
import type { Timeline } from './use-timeline';

export interface HealthLine {
  readonly id: string;
  readonly name: string;
  /** Only where the value changes. */
  readonly points: readonly (readonly [action: number, value: number])[];
}

export interface HealthLines {
  readonly title: string;
  readonly highest: number;
  readonly lines: readonly HealthLine[];
}

/** Hit points where a game has them. Otherwise the blows taken so far, since wounds merge and cannot be added up. */
export function healthLinesOf({ start, steps }: Timeline): HealthLines {
  const hasHealth = Object.values(start.combatants).some(({ hp }) => hp !== null);
  const lines = new Map<string, { id: string; name: string; points: [number, number][] }>();
  const blows = new Map<string, number>();
  let highest = 1;

  const note = (action: number, combatants: Readonly<Record<string, CombatantState>>) => {
    for (const [id, { name, hp, maxHp }] of Object.entries(combatants)) {
      const value = hasHealth ? Math.max(0, hp ?? 0) : (blows.get(id) ?? 0);
      const line = lines.get(id) ?? { id, name, points: [] };
      if (line.points.at(-1)?.[1] !== value) line.points.push([action, value]);
      lines.set(id, line);
      highest = Math.max(highest, value, maxHp ?? 0);
    }
  };
  note(0, start.combatants);
  for (const { action, actor, changes, state } of steps) {
    for (const { fact } of changes) {
      const isBlow = fact.type === 'WoundTaken' || (fact.type === 'Tallied' && fact.combatant !== actor);
      if (isBlow) blows.set(fact.combatant, (blows.get(fact.combatant) ?? 0) + 1);
    }
    note(action, state?.combatants ?? {});
  }
  return { title: hasHealth ? 'Health' : 'Blows taken', highest, lines: [...lines.values()] };
}
