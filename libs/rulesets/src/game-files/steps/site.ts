import { entryOf, quoted, spelledAs, suggestion, type Path } from '#engine';
import type { StepText } from '../format/step';
import { amountOf, conditionOf } from '../formulas/compile';
import { named, NOTHING, type Formula, type Kind, type Scene } from '../formulas/formula';
import { refuse, spoken } from '../mistakes';
import type { Role } from '../names';
import type { Site } from './plan';

type TextKey = { [Key in keyof StepText]-?: StepText[Key] extends string | undefined ? Key : never }[keyof StepText];

export const at = ({ path }: Site, key: string): Path => [...path, key];

export function required(step: StepText, key: TextKey, site: Site, example: string): string {
  return step[key] ?? refuse(site.path, `This step needs "${key}" under it, as in "${key}: ${example}".`);
}

export function optionalAmount(step: StepText, key: TextKey, site: Site): Formula<number> | undefined {
  return step[key] === undefined ? undefined : amountOf(step[key], site.scope, at(site, key));
}

export function optionalCondition(step: StepText, key: TextKey, site: Site): Formula<boolean> | undefined {
  return step[key] === undefined ? undefined : conditionOf(step[key], site.scope, at(site, key));
}

export function roleOf(typed: string, { roles, targets }: Site, path: Path): Role {
  const words = Object.keys(roles);
  const role = entryOf(roles, spelledAs(words, typed === 'self' ? 'actor' : typed) ?? '');
  if (role) return role;
  if (typed !== 'target') return refuse(path, `${quoted(typed)} is nobody here. ${suggestion(words, typed)}`);
  return refuse(
    path,
    targets === 'several' ? 'There are several targets. Put this step under "each".' : 'There is no target here.',
  );
}

export const idOf = (role: Role, { actor, target = actor }: Scene): string => (role === 'actor' ? actor : target);

export function ruleFor({ rule, game, path }: Site, use: 'value' | 'condition'): string {
  game.rulebook.use(rule, use);
  return (
    rule ?? refuse(path, 'This belongs to no rule. Give the action a "rule": the sentence that a finding will quote.')
  );
}

/** Something that an earlier step has chosen, rolled or worked out. */
export function knownAs(name: string, kind: Kind, label = spoken(name)): Formula {
  return named(kind, label, ({ known }) => known.get(name) ?? NOTHING[kind.is]);
}
