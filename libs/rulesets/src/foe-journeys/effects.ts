import { countOf, field, hasStatus, inQuotes, named, z, type Table } from '#engine';
import type { Fighter, FoeJourneys } from './game';
import { goToTheTop, requireEarlyArrival } from './order';
import type { Effects, Skill } from './sheet';
import { thisTurn } from './statuses';
import { hide } from './stealth';
import { extraActions, extraStatus } from './turns';

export const LEAPING = 'leaping';

/** A skill, a perk or an item, as far as its effects go. */
export interface Boost {
  readonly name: string;
  readonly tier?: number;
  readonly effects: Effects;
}

const LISTS = { skill: 'skills', perk: 'perks', item: 'items' } as const;
export type BoostKind = keyof typeof LISTS;

const NO_BOOSTS: readonly Boost[] = [];

/** What someone has used that still bears on their attacks. Each is a status, named after its entry on the sheet. */
export function boostsOf(fighter: Fighter): readonly Boost[] {
  if (fighter.statuses.length === 0) return NO_BOOSTS;
  return Object.entries(LISTS).flatMap(([kind, list]) =>
    fighter.sheet[list].filter(({ name }: Boost) => hasStatus(fighter, `${kind}:${name}`)),
  );
}

export function bearsOnAttacks({ hitBonus, damageBonus, critBonus, ignoresCover, inflicts }: Effects): boolean {
  return [hitBonus, damageBonus, critBonus, ignoresCover, inflicts?.length].some(Boolean);
}

export function startBoost(table: Table<FoeJourneys>, kind: BoostKind, { name, effects }: Boost): void {
  if (!bearsOnAttacks(effects)) return;
  const { turns = 1 } = effects;
  table.startStatus(table.actor, `${kind}:${name}`, { turns: thisTurn(table.actor) + turns - 1 });
}

export function requireUsable(table: Table<FoeJourneys>, { effects }: Boost): void {
  if (effects.topOfOrder) requireEarlyArrival(table);
}

/** The effects that concern the user alone. */
export function takeEffect(table: Table<FoeJourneys>, { effects }: Boost): void {
  const { actor } = table;
  const turns = thisTurn(actor);
  if (effects.stealth) hide(table, actor, effects.detectNeeded);
  if (effects.leaps) table.startStatus(actor, LEAPING, { turns });
  if (effects.extraAction) {
    const level = extraActions(actor, effects.extraAction) + 1;
    table.startStatus(actor, extraStatus(effects.extraAction), { turns, level });
  }
  if (effects.topOfOrder) goToTheTop(table);
}

export const skillValues = {
  skillNeeded: { rule: 'skill', schema: field.integer() },
  skillWorked: { rule: 'skill', schema: z.boolean() },
};

export function needSkill(table: Table<FoeJourneys>, name: string): Skill {
  const { actor } = table;
  const skill = table.need(
    'skill',
    named(actor.sheet.skills, name, table.fight),
    () => `${actor.name} has no skill ${inQuotes(name)}.`,
  );
  const ap = countOf(actor.resources, 'ap');
  table.require('skill', ap >= skill.ap, () => `${skill.name} costs ${skill.ap} AP, and ${actor.name} has ${ap}.`);
  requireUsable(table, skill);
  return skill;
}

export function neededForSkill(table: Table<FoeJourneys>, skill: Skill): number {
  return table.modifiers('skillNeeded').reduce((total, { amount }) => total - amount, skill.needed);
}

/** Pays for a skill, and says whether it worked. */
export function rollSkill(table: Table<FoeJourneys>, skill: Skill): boolean {
  const least = neededForSkill(table, skill);
  const needed = table.value('skillNeeded', least, () => `${skill.name} needs ${least}`);
  table.spend(table.actor, 'ap', skill.ap);
  const roll = table.roll('skill', { alike: (face) => face >= needed });
  return table.value('skillWorked', roll >= needed, () => `rolled ${roll}: it ${roll >= needed ? 'works' : 'fails'}`);
}
