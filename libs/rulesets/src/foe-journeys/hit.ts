import { clamp, field, hasStatus, sum, z, type Sum, type Table } from '#engine';
import { weighBounty } from './bounty';
import type { Boost } from './effects';
import type { Fighter, FoeJourneys } from './game';
import { noteOpening } from './range';
import { requireConsent } from './sparring';
import { addStatusPenalties, afflict } from './statuses';
import { HIDDEN, requireDetected } from './stealth';

export const hitValues = {
  needed: { rule: 'hit', schema: field.integer() },
  hit: { rule: 'hit', schema: z.boolean() },
  critical: { rule: 'critical', schema: z.boolean() },
  damage: { rule: 'damage', schema: field.count() },
  targetHp: { rule: 'health', schema: field.integer(), running: true },
} as const;

/** One attack, as it concerns one target. */
export interface Strike {
  readonly target: Fighter;
  readonly boosts: readonly Boost[];
  /** Ends the name of each value: nothing, or `:bo` for one of several targets. */
  readonly suffix: string;
}

/** What any attack asks and brings about, whatever the dice go on to say. */
export function engage(table: Table<FoeJourneys>, target: Fighter, inMelee: boolean): void {
  requireDetected(table, target);
  requireConsent(table, target);
  noteOpening(table, target, inMelee);
}

/** Comes after the last condition, so that the readings it asks for are named beside a value. */
export function takeConsequences(table: Table<FoeJourneys>, target: Fighter): void {
  weighBounty(table, target);
  if (hasStatus(table.actor, HIDDEN) && table.reading('attackEndsStealth')) table.endStatus(table.actor, HIDDEN);
}

export function neededToHit(table: Table<FoeJourneys>, strike: Strike, forRange: number, rule?: string): number {
  const { needed, why } = reckonNeeded(table, strike, forRange);
  return table.value(`needed${strike.suffix}`, needed, why, { rule });
}

export function reckonNeeded(table: Table<FoeJourneys>, strike: Strike, forRange: number) {
  const { actor, options } = table;
  const { target, boosts, suffix } = strike;
  const cap = options.highestNeeded;
  const terms = sum(options.baseNeeded).plus(target.sheet.level, 'level').minus(actor.sheet.level, 'level');
  const overCap = Math.max(0, terms.total - cap);

  terms.minus(actor.sheet.hitBonus, 'hit bonus');
  for (const { name, effects } of boosts) terms.minus(effects.hitBonus ?? 0, name);
  addStatusPenalties(terms, actor, target, options);
  terms.plus(forRange, 'range').minusEach(table.modifiers('needed'));

  const [last, first] = [clamp(terms.total, 1, cap), clamp(terms.total - overCap, 1, 100)];
  const capsFirst = last !== first && table.reading('capApplies') === 'before-modifiers';
  if (capsFirst) terms.minus(overCap, 'over the cap');
  const needed = capsFirst ? first : last;
  const why = () => {
    const bound = needed === terms.total ? '' : `, and never ${needed < terms.total ? 'above' : 'below'} ${needed}`;
    return `needs ${needed}${suffix && ` for ${target.name}`}: ${terms.toString()}${bound}`;
  };
  return { needed, why };
}

/** The lowest roll that is a critical hit. */
export function criticalFrom({ actor, options }: Table<FoeJourneys>, boosts: readonly Boost[]): number {
  let from = options.criticalRoll - actor.sheet.critBonus;
  for (const { effects } of boosts) from -= effects.critBonus ?? 0;
  return Math.min(100, from);
}

export interface Impact {
  readonly hit: boolean;
  readonly critical: boolean;
  /** The damage before boosts, modifiers and a critical hit. */
  readonly terms: Sum;
  /** How long a burn lasts when its own source names no tier. */
  readonly tier: number;
  /** An explosive's damage has no floor of its own, and comes under another rule. */
  readonly least: number;
  readonly rule?: string;
}

export function land(table: Table<FoeJourneys>, strike: Strike, impact: Impact): void {
  const { actor, options } = table;
  const { target, boosts, suffix } = strike;
  const { hit, critical, terms, least, rule } = impact;
  for (const { name, effects } of boosts) terms.plus(effects.damageBonus ?? 0, name);
  terms.plusEach(table.modifiers('damage'));

  const times = critical ? options.criticalMultiplier : 1;
  const dealt = hit ? Math.max(least, terms.total) * times : 0;
  const why = () => {
    if (!hit) return '';
    const floor = terms.total < least ? `, and at least ${least}` : '';
    return `${dealt} damage: ${terms.toString()}${floor}${critical ? `, times ${times}` : ''}`;
  };
  const damage = table.value(`damage${suffix}`, dealt, why, { rule, ifDisputed: () => 'a miss deals 0' });

  const before = target.hp ?? 0;
  const left = Math.max(0, before - damage);
  const leaving = table.value(`targetHp${suffix}`, left, () => (damage === 0 ? '' : `${before} HP − ${damage}`), {
    ifDisputed: () => `${before} HP, and no damage`,
  });
  table.hurt(target, damage, { by: actor, leaving });
  if (!hit || leaving <= 0) return;
  for (const { effects, tier = impact.tier } of boosts) {
    const source = { by: actor, tier: effects.tier ?? tier, times };
    for (const status of effects.inflicts ?? []) afflict(table, target.id, status, source);
  }
}
