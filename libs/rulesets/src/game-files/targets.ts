import {
  field,
  foesOf,
  isActive,
  LIMITS,
  targetsOf,
  z,
  type Action,
  type Combatant,
  type Data,
  type Fight,
} from '#engine';
import type { ActionText, TARGETS } from './format/game';

/** Whom an action is aimed at. */
export interface Aim {
  readonly count: 'none' | 'one' | 'several';
  readonly fields?: z.ZodRawShape;
  readonly friendly?: true;
  targets(action: Action, fight: Fight, actor: Combatant): readonly string[];
  offers(fight: Fight, actor: Combatant): readonly Data[];
}

const ids = (fighters: readonly Combatant[]) => fighters.map(({ id }) => id);
const sideOf = (fight: Fight, actor: Combatant) =>
  fight.combatants.filter((one) => isActive(one) && one.side === actor.side);
const several = { targets: z.array(field.combatant()).min(1).max(LIMITS.combatants) };
const named = (action: Action) => [...new Set(targetsOf(action))];
const allThenEach = (all: readonly string[]) =>
  [...(all.length > 1 ? [all] : []), ...all.map((id) => [id])].map((targets) => ({ targets }));

const AIMS: Readonly<Record<(typeof TARGETS)[number], Aim>> = {
  nobody: { count: 'none', targets: () => [], offers: () => [{}] },
  foe: {
    count: 'one',
    fields: { target: field.combatant() },
    targets: targetsOf,
    offers: (fight, actor) => ids(foesOf(fight, actor)).map((target) => ({ target })),
  },
  ally: {
    count: 'one',
    friendly: true,
    fields: { target: field.combatant().optional().describe('By default, the actor.') },
    targets: ({ target }, _, actor) => [target ?? actor.id],
    offers: (fight, actor) =>
      fight.combatants
        .filter(({ side }) => side === actor.side)
        .map(({ id }) => (id === actor.id ? {} : { target: id })),
  },
  foes: {
    count: 'several',
    fields: several,
    targets: named,
    offers: (fight, actor) => allThenEach(ids(foesOf(fight, actor))),
  },
  allies: {
    count: 'several',
    friendly: true,
    fields: several,
    targets: named,
    offers: (fight, actor) => allThenEach(ids(sideOf(fight, actor))),
  },
  'all foes': { count: 'several', targets: (_, fight, actor) => ids(foesOf(fight, actor)), offers: () => [{}] },
  'all allies': { count: 'several', targets: (_, fight, actor) => ids(sideOf(fight, actor)), offers: () => [{}] },
};

export function aimOf({ when, target, steps = [] }: ActionText): Aim {
  // An answer's target is whoever attacked.
  if (when === 'answer') return { ...AIMS.nobody, count: 'one' };
  const written = JSON.stringify(steps);
  return AIMS[
    target ??
      (/"each":/.test(written) ? 'foes' : /\b(?:target|defender)[."[}]|"await":/.test(written) ? 'foe' : 'nobody')
  ];
}
