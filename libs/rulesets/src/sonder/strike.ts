import { countOf, z, type Table } from '#engine';
import type { Fighter, Sonder } from './game';
import { hasFreeHand, letFly, takeInHandAsPlayed, thrownBy, weaponsHeldBy, WINDING } from './hands';
import { launch, launchFields, type Launching } from './launch';
import { weaponName } from './sheet';
import type { Threat } from './threat';
import {
  affinityFor,
  DAMAGE_TYPES,
  isRanged,
  ownDamageType,
  usesAmmunition,
  WEAPONS,
  type DamageType,
  type WeaponName,
} from './weapons';
import type { Harm } from './wound';

export const AMMUNITION = 'ammunition';

export const strikeFields = {
  weapon: weaponName.optional().describe('By default, the one in hand.'),
  damageType: z.enum(DAMAGE_TYPES).optional().describe("By default the weapon's own, and slash if it is versatile."),
  ...launchFields,
};

type Striking = Launching & { readonly damageType?: DamageType };

/** One use of a weapon, as the plain attack and each of its variants describe it. */
export interface Strike {
  readonly weapon: WeaponName;
  readonly targets: readonly string[];
  readonly thrown?: boolean;
  /** The rule that a target out of reach breaks, or null where reach is not to be judged. */
  readonly reachRule?: string | null;
  readonly harm?: Partial<Harm>;
  readonly effects?: Partial<Threat>;
}

export function weaponInHand(fighter: Fighter, named?: WeaponName): WeaponName {
  return named ?? weaponsHeldBy(fighter)[0] ?? 'fists';
}

export function strike(table: Table<Sonder>, action: Striking, made: Strike): void {
  const { weapon, targets, thrown = false } = made;
  const { class: weight, ignores } = WEAPONS[weapon];
  const wasInHand = requireInHand(table, weapon);
  const damageType = chosenDamageType(table, weapon, action.damageType);
  const hindrance = judgeDistance(table, made);
  if (isRanged(weapon)) shoot(table, weapon, targets.length, wasInHand);
  if (thrown) letFly(table, table.actor, weapon, table.who(targets[0] ?? table.actor).at);

  const harm = {
    damageType,
    affinity: affinityFor(weapon, damageType),
    ignores,
    heavy: weight === 'heavy',
    bareFists: weapon === 'fists' && damageType !== 'magic',
    typeIsReading: usesAmmunition(weapon) && damageType !== 'magic',
    ...made.harm,
  };
  const skill = thrown ? table.reading('throwSkill') : SKILLS[weight];
  const kind = thrown || isRanged(weapon) ? 'ranged' : 'melee';
  launch(table, action, targets, { stat: 'body', skill, hindrance }, { kind, harm, ...made.effects });
}

const SKILLS = { fist: 'unarmed', light: 'melee', heavy: 'melee', ranged: 'ranged' };

/** Gives the distance, when it is known. */
export function requireWithin(table: Table<Sonder>, rule: string, what: string, reach: number, targetId: string) {
  const target = table.who(targetId);
  const distance = table.distanceTo(target);
  if (distance === undefined)
    table.unchecked(
      rule,
      `The distance to ${target.name} is not known, so the reach of ${what} (${reach}) was not checked.`,
    );
  const tooFar = () => `${target.name} is ${distance} blocks away, and the reach of ${what} is ${reach}.`;
  table.require(rule, (distance ?? 0) <= reach, tooFar);
  return distance;
}

/** Says whether it was. */
function requireInHand(table: Table<Sonder>, weapon: WeaponName): boolean {
  const { actor } = table;
  if (weapon === 'fists' || weaponsHeldBy(actor).includes(weapon)) return true;
  const fallen = thrownBy(actor).some((each) => each.weapon === weapon);
  table.require(fallen ? 'reach' : 'actions', false, () =>
    fallen ? `${actor.name}'s ${weapon} lies where it was thrown.` : `${actor.name} has no ${weapon} in hand.`,
  );
  takeInHandAsPlayed(table, actor, weapon);
  return false;
}

function chosenDamageType(table: Table<Sonder>, weapon: WeaponName, chosen: DamageType | undefined): DamageType {
  const own = ownDamageType(weapon);
  if (chosen === undefined || chosen === own) return own;
  const { name, sheet } = table.actor;
  if (chosen === 'magic') {
    const enchanted = sheet.enchanted === true ? [sheet.weapon] : sheet.enchanted || [];
    table.require(
      'affinity',
      enchanted.includes(weapon),
      () => `Magic damage needs an enchantment on ${name}'s ${weapon}.`,
    );
  } else {
    const free =
      WEAPONS[weapon].affinity !== undefined || (usesAmmunition(weapon) && table.reading('rangedDamage') === 'any');
    table.require('affinity', free, () => `${name}'s ${weapon} can deal ${own} damage, not ${chosen}.`);
  }
  return chosen;
}

/** Checks the reach to each target, and says why the roll has disadvantage if it does. */
function judgeDistance(table: Table<Sonder>, { weapon, targets, thrown, reachRule = 'reach' }: Strike) {
  const { reach, throwing, whirling } = WEAPONS[weapon];
  const { options } = table;
  const [what, most] = thrown ? ['a throw', options.throwReach] : [`the ${weapon}`, reach];
  const distances = [...new Set(targets)].map((id) =>
    reachRule === null ? undefined : requireWithin(table, reachRule, what, most, id),
  );
  if (thrown) return throwing ? undefined : `the ${weapon} is not made for throwing`;
  if (!whirling && !isRanged(weapon)) return undefined;
  const tooClose = whirling ? options.whirlingTooClose : options.rangedTooClose;
  const crowded = distances.some((distance) => distance !== undefined && distance <= tooClose);
  return crowded ? `the ${weapon} within ${tooClose} blocks` : undefined;
}

function shoot(table: Table<Sonder>, weapon: WeaponName, shots: number, wasInHand: boolean): void {
  const { actor } = table;
  const held = weaponsHeldBy(actor);
  const onlyTheShield = held.length === 1;
  const loadable = hasFreeHand(actor) || !wasInHand || (onlyTheShield && !table.reading('shieldHindersLoading'));
  table.require('reach', loadable, () => `${actor.name} has no hand free to load the ${weapon}.`);
  table.endStatus(actor, WINDING);
  if (!usesAmmunition(weapon) || actor.sheet.ammunition === undefined) return;
  const left = countOf(actor.resources, AMMUNITION);
  table.require('reach', left >= shots, () => `${actor.name} needs ${shots} ammunition, and has ${left}.`);
  table.spend(actor, AMMUNITION, shots);
}
