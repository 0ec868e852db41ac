import { clamp, hasStatus, signed, sum, type Stage } from '#engine';
import type { Fighter, Sonder } from './game';
import { SEVERITIES, type Severity } from './sheet';
import type { DamageType } from './weapons';

export const WOUNDS = ['none', ...SEVERITIES] as const;
export type Wound = (typeof WOUNDS)[number];

export const STRIPPED = 'armor-stripped';
const STRIPPED_AC = 3;

/** All that the size of a wound depends on, on the attacker's side. */
export interface Harm {
  readonly damageType: DamageType;
  readonly affinity?: number;
  readonly ignores?: number;
  readonly heavy?: boolean;
  readonly bareFists?: boolean;
  /** The damage type is the one that a house rule gives the weapon. */
  readonly typeIsReading?: boolean;
  /** The worst that a weapon option can do, and the rule that says so. */
  readonly limit?: { readonly most: Severity; readonly rule: string };
  readonly fromHiding?: boolean;
}

/** A result with its arithmetic, and the rule that decided it. */
export interface Reckoned<T> {
  readonly value: T;
  readonly why: string;
  readonly rule?: string;
}

export function armorAgainst(stage: Stage<Sonder>, harm: Harm, target: Fighter, shielded: boolean): Reckoned<number> {
  const { damageType, ignores = 0 } = harm;
  const { armor, shield } = target.sheet;
  const worn = sum(armor?.[damageType] ?? 0, 'armor').plus(shielded ? (shield?.[damageType] ?? 0) : 0, 'shield');
  if (harm.typeIsReading && (armor ?? shield)) stage.reading('rangedDamage');
  if (worn.total === 0) return { value: 0, why: '' };

  const { mostArmor } = stage.options;
  const left = worn.total > mostArmor ? sum(mostArmor, `${worn.toString()}, capped at`) : worn;
  if (hasStatus(target, STRIPPED)) stage.reading('strippedUntil');
  left.minus(hasStatus(target, STRIPPED) ? STRIPPED_AC : 0, 'stripped').minus(ignores, 'ignored');
  const value = Math.max(0, left.total);
  return { value, why: `${damageType} AC ${value}: ${left.toString()}` };
}

/** The wound that a hit leaves. A margin of 0 is a hit won on a tie. */
export function woundFrom(stage: Stage<Sonder>, harm: Harm, margin: number, armor: number): Reckoned<Wound> {
  if (harm.fromHiding) return { value: 'major', why: 'a major wound: a hit from hiding', rule: 'sneak' };
  if (margin <= 0) {
    return harm.bareFists && armor > 0
      ? { value: 'none', why: 'no wound: bare fists, on a tie, against armor', rule: 'contest' }
      : { value: 'minor', why: 'a minor wound: a hit won on a tie', rule: 'contest' };
  }

  const net = sum(margin, 'margin').plus(harm.affinity ?? 0, 'affinity');
  const beforeArmor = net.total;
  net.minus(armor, 'AC');
  if (harm.heavy && (beforeArmor === 1 || net.total === 1)) {
    const judged = armor > 0 && stage.reading('heavyBonus') === 'before-armor' ? beforeArmor : net.total;
    if (judged === 1) net.plus(1, 'heavy weapon');
  }
  const arithmetic = net.toString() + (net.toString() === `margin ${margin}` ? '' : ` = ${signed(net.total)}`);
  if (net.total <= 0 && harm.bareFists) return { value: 'none', why: `no wound from bare fists: ${arithmetic}` };

  const severity = WOUNDS[clamp(net.total, 1, 3)] ?? 'minor';
  if (harm.limit && WOUNDS.indexOf(severity) > WOUNDS.indexOf(harm.limit.most)) {
    const { most, rule } = harm.limit;
    return { value: most, why: `a ${most} wound, the most for a ${rule}: ${arithmetic}`, rule };
  }
  return { value: severity, why: `a ${severity} wound${net.total <= 0 ? ', the least for a hit' : ''}: ${arithmetic}` };
}
