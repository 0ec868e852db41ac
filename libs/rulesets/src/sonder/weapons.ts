export const PHYSICAL_TYPES = ['slash', 'pierce', 'blunt'] as const;
export const DAMAGE_TYPES = [...PHYSICAL_TYPES, 'magic'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export type Affinity = (typeof PHYSICAL_TYPES)[number] | 'versatile';

export interface Weapon {
  readonly class: 'fist' | 'light' | 'heavy' | 'ranged';
  /** In blocks. */
  readonly reach: number;
  /** Absent for ranged weapons and bare fists. */
  readonly affinity?: Affinity;
  readonly throwing?: true;
  readonly whirling?: true;
  /** How much AC it ignores. */
  readonly ignores?: number;
}

const fist = (affinity?: Affinity): Weapon => ({ class: 'fist', reach: 1, affinity });
const light = (affinity: Affinity): Weapon => ({ class: 'light', reach: 2, affinity });
const heavy = (affinity: Affinity): Weapon => ({ class: 'heavy', reach: 3, affinity });
const ranged = (reach: number, ignores = 0): Weapon => ({ class: 'ranged', reach, ignores });
const throwing = (weapon: Weapon): Weapon => ({ ...weapon, throwing: true });
const whirling = (weapon: Weapon): Weapon => ({ ...weapon, whirling: true, reach: 4 });

export const WEAPONS = {
  fists: fist(),
  katars: fist('versatile'),
  'bladed-bracers': fist('slash'),
  claws: fist('slash'),
  'punch-daggers': fist('pierce'),
  'hidden-blades': fist('pierce'),
  knuckles: fist('blunt'),
  gauntlets: fist('blunt'),

  shortsword: light('versatile'),
  dagger: throwing(light('versatile')),
  cutlass: light('slash'),
  axe: throwing(light('slash')),
  'chain-sickle': whirling(light('slash')),
  rapier: light('pierce'),
  'short-spear': throwing(light('pierce')),
  flail: whirling(light('pierce')),
  mace: light('blunt'),
  hammer: throwing(light('blunt')),
  whip: whirling(light('blunt')),

  longsword: heavy('versatile'),
  halberd: heavy('versatile'),
  'great-axe': heavy('slash'),
  poleaxe: heavy('slash'),
  pendulum: whirling(heavy('slash')),
  'war-pick': heavy('pierce'),
  'long-spear': heavy('pierce'),
  'pole-flail': whirling(heavy('pierce')),
  maul: heavy('blunt'),
  'war-hammer': heavy('blunt'),
  net: throwing(whirling(heavy('blunt'))),

  sling: ranged(8),
  shortbow: ranged(15),
  longbow: ranged(20),
  greatbow: ranged(25),
  javelin: ranged(10, 1),
  crossbow: ranged(15, 1),
  'heavy-crossbow': ranged(20, 1),
} as const;

export type WeaponName = keyof typeof WEAPONS;
export const WEAPON_NAMES = Object.keys(WEAPONS) as [WeaponName, ...WeaponName[]];

export function isRanged(weapon: WeaponName): boolean {
  return WEAPONS[weapon].class === 'ranged';
}

export function isOneHanded(weapon: WeaponName): boolean {
  return ['fist', 'light'].includes(WEAPONS[weapon].class);
}

export function usesAmmunition(weapon: WeaponName): boolean {
  return isRanged(weapon) && weapon !== 'sling';
}

export function ownDamageType(weapon: WeaponName): DamageType {
  const { affinity } = WEAPONS[weapon];
  if (affinity === undefined) return usesAmmunition(weapon) ? 'pierce' : 'blunt';
  return affinity === 'versatile' ? 'slash' : affinity;
}

export function affinityFor(weapon: WeaponName, type: DamageType): number {
  const { affinity = 'versatile' } = WEAPONS[weapon];
  if (affinity === 'versatile' || type === 'magic') return 0;
  return affinity === type ? 1 : -1;
}
