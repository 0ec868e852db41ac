import type { ViewedFight } from '#encounters';
import { asName, type Step } from '#engine';
import { fieldsOf, usualWordsFor } from '../moves/shapes';
import { fightAfter } from '../moves/trial';
import type { Platform } from '../port';

/** In a game that only counts a blow, and leaves the rest to its GM: which of its moves are open against whoever took one. */
export function hintForGm(viewed: ViewedFight, { facts }: Step, platform: Platform): string | undefined {
  const ruleset = viewed.ruleset();
  const target = facts.find((fact) => fact.type === 'Tallied')?.combatant;
  if (!ruleset.needsGm || target === undefined) return undefined;
  const hints = Object.entries(ruleset.actions).flatMap(([type, rule]) => {
    if (!rule.impersonal || typeof rule.gmOnly !== 'string' || !rule.fields?.target) return [];
    const needed = fieldsOf(type, rule).filter(({ name, required }) => required && name !== 'target');
    const example = Object.fromEntries(needed.map((field) => [field.name, usualWordsFor(ruleset, type, field)[0]]));
    if (Object.values(example).includes(undefined) || !fightAfter(viewed, { ...example, type, target })) return [];
    const words = [type, asName(target), ...needed.map(({ name }) => name.toUpperCase())];
    return `The GM may ${rule.gmOnly}: ${platform.spell(words.join(' '))}`;
  });
  return hints[0];
}
