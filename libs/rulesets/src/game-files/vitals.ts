import { clamp, type Combatant, type Ruleset } from '#engine';
import { amountOf } from './formulas/compile';
import type { Scene } from './formulas/formula';
import type { Workshop } from './steps/plan';

/** The health, resources and counters with which a sheet enters a fight. */
export function vitalsOf({ text, scopes }: Workshop): Ruleset['vitals'] {
  const health =
    text.health === undefined
      ? undefined
      : amountOf(typeof text.health === 'string' ? text.health : text.health.max, scopes.sheet, ['health']);
  const resources = Object.entries(text.resources).map(([name, source]) => {
    const { max, start = max } = typeof source === 'string' ? { max: source } : source;
    const path = ['resources', name];
    return {
      name,
      max: amountOf(max, scopes.sheet, [...path, 'max']),
      start: amountOf(start, scopes.sheet, [...path, 'start']),
    };
  });
  const tallies = Object.fromEntries(text.counters.map((name) => [name, 0]));

  return (sheet, options) => {
    // The formulas of this scope can name nothing of a fighter but the sheet.
    const scene: Scene = {
      options,
      actor: '',
      round: 1,
      known: new Map(),
      who: () => ({ sheet }) as Combatant,
      fighters: () => [],
    };
    const capacity = Object.fromEntries(resources.map(({ name, max }) => [name, Math.max(0, max.of(scene))]));
    return {
      hp: health ? Math.max(0, health.of(scene)) : null,
      resources: Object.fromEntries(
        resources.map(({ name, start }) => [name, clamp(start.of(scene), 0, capacity[name] ?? 0)]),
      ),
      capacity,
      tallies,
    };
  };
}
