import { countOf, type Data } from '../data';
import type { CombatantJoined } from '../fight/facts';
import type { Combatant, Vitals } from '../fight/fight';
import type { Entrant, CarryOver } from './action';
import type { Ruleset } from './ruleset';

export const NO_CARRY_OVER: CarryOver = { damage: 0, used: {}, wounds: {}, statuses: [] };

export function splitSheet(ruleset: Ruleset, sheet: Data): { open: Data; secret: Data } {
  const parts = Object.entries(sheet);
  const isSecret = ([name]: [string, unknown]) => ruleset.secretParts?.includes(name) ?? false;
  return {
    open: Object.fromEntries(parts.filter((part) => !isSecret(part))),
    secret: Object.fromEntries(parts.filter(isSecret)),
  };
}

/** The condition that a sheet gives, less what earlier fights have cost. */
export function vitalsOf(ruleset: Ruleset, sheet: Data, options: Data, carryOver?: CarryOver): Vitals {
  const given = ruleset.vitals(sheet, options);
  const { hp = null, resources = {}, wounds = {}, tallies = {}, statuses = [], flags = [] } = given;
  const { maxHp = hp, capacity = resources } = given;
  const fresh = { hp, maxHp, resources, capacity, wounds, tallies, statuses, flags };
  if (!carryOver) return fresh;

  const left = Object.entries(capacity).map(([name, full]) => [
    name,
    Math.max(0, full - countOf(carryOver.used, name)),
  ]);
  return {
    ...fresh,
    hp: maxHp === null ? null : Math.max(0, maxHp - carryOver.damage),
    resources: { ...resources, ...(Object.fromEntries(left) as Vitals['resources']) },
    wounds: { ...wounds, ...carryOver.wounds },
    statuses: [
      ...statuses.filter(({ name }) => !carryOver.statuses.includes(name)),
      ...carryOver.statuses.map((name) => ({ name })),
    ],
  };
}

/** How far below their best a combatant is, in what outlasts a fight. */
export function carryOverOf({ career }: Ruleset, combatant: Pick<Combatant, keyof Vitals>): CarryOver {
  const used = Object.entries(combatant.capacity)
    .filter(([name]) => career?.carriesResource?.(name))
    .map(([name, full]) => [name, full - countOf(combatant.resources, name)] as const);
  return {
    damage: career?.healsAtOnce ? 0 : (combatant.maxHp ?? 0) - (combatant.hp ?? 0),
    used: Object.fromEntries(used.filter(([, amount]) => amount > 0)),
    wounds: Object.fromEntries(Object.entries(combatant.wounds).filter(([, count]) => count > 0)),
    statuses: combatant.statuses.map(({ name }) => name).filter((name) => career?.statuses?.includes(name)),
  };
}

export function joining(ruleset: Ruleset, options: Data, { id, sheet, toll, ...entrant }: Entrant): CombatantJoined {
  const { open } = splitSheet(ruleset, sheet);
  return {
    type: 'CombatantJoined',
    combatant: id,
    ...entrant,
    sheet: open,
    vitals: vitalsOf(ruleset, open, options, toll),
  };
}
