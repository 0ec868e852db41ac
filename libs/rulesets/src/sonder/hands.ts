import { distanceBetween, z, type Point, type Stage } from '#engine';
import { BONUS } from './budget';
import { defineAction, type Fighter, type Sonder } from './game';
import { recall, remember, type Fallen, type Item } from './notes';
import { weaponName } from './sheet';
import { WEAPON_NAMES, WEAPONS, type WeaponName } from './weapons';

export const WINDING = 'winding';

const HANDS = 2;
const ARMS_LENGTH = 2;

const item = z.enum([...WEAPON_NAMES, 'shield']);

/** At first: the weapon, then the offhand and the shield as far as there are hands for them. */
export function heldBy(fighter: Fighter): readonly Item[] {
  const { sheet } = fighter;
  return recall(fighter, 'held') ?? whatFits([sheet.weapon, sheet.offhand, sheet.shield && 'shield']);
}

export function weaponsHeldBy(fighter: Fighter): WeaponName[] {
  return heldBy(fighter).filter((each) => each !== 'shield');
}

export function hasFreeHand(fighter: Fighter): boolean {
  return handsFor(heldBy(fighter)) < HANDS;
}

export function thrownBy(fighter: Fighter): readonly Fallen[] {
  return recall(fighter, 'thrown') ?? [];
}

export function letFly(stage: Stage<Sonder>, thrower: Fighter, weapon: WeaponName, at: Point | null): void {
  if (!heldBy(thrower).includes(weapon)) return;
  hold(stage, thrower, without(heldBy(thrower), [weapon]));
  remember(stage, thrower, 'thrown', [...thrownBy(thrower), { weapon, at }]);
}

export const draw = defineAction({
  summary: 'Bonus action: take a weapon or your shield in hand. What no longer fits is put away.',
  verb: ({ weapon }) => `draws the ${weapon}`,
  timing: 'turn',
  slots: [BONUS],
  fields: { weapon: item },
  offers: (_fight, actor) => [...new Set(stowedBy(actor))].map((weapon) => ({ weapon })),
  resolve(table, { weapon }) {
    const { actor } = table;
    table.require('actions', stowedBy(actor).includes(weapon), () => `${actor.name} has no ${weapon} to draw.`);
    hold(table, actor, whatFits([weapon, ...heldBy(actor)]));
  },
});

export const stow = defineAction({
  summary: 'Put away a weapon or your shield, to free a hand. It takes no slot.',
  verb: ({ weapon }) => `puts away the ${weapon}`,
  timing: 'turn',
  slots: [],
  fields: { weapon: item },
  offers: (_fight, actor) => [...new Set(heldBy(actor))].map((weapon) => ({ weapon })),
  resolve(table, { weapon }) {
    const { actor } = table;
    table.require('actions', heldBy(actor).includes(weapon), () => `${actor.name} holds no ${weapon}.`);
    hold(table, actor, without(heldBy(actor), [weapon]));
  },
});

export const pickUp = defineAction({
  summary: 'Bonus action: pick up a weapon that you threw.',
  verb: 'picks up a weapon',
  timing: 'turn',
  slots: [BONUS],
  fields: { weapon: weaponName.optional().describe('By default, the first that was thrown.') },
  resolve(table, { weapon, distance: stated }) {
    const { actor } = table;
    const found = thrownBy(actor).find((each) => each.weapon === (weapon ?? each.weapon));
    const fallen = table.need('actions', found, () => `${actor.name} has thrown no ${weapon ?? 'weapon'}.`);
    const distance = actor.at && fallen.at ? distanceBetween(actor.at, fallen.at) : stated;
    if (distance === undefined) table.unchecked('reach', `It is not known how far away the ${fallen.weapon} lies.`);
    table.require('reach', (distance ?? 0) <= ARMS_LENGTH, () => `The ${fallen.weapon} lies ${distance} blocks away.`);
    remember(table, actor, 'thrown', without(thrownBy(actor), [fallen]));
    hold(table, actor, whatFits([fallen.weapon, ...heldBy(actor)]));
  },
});

function stowedBy(fighter: Fighter): Item[] {
  const { weapon, offhand, spareWeapons = [], shield } = fighter.sheet;
  const owned = [weapon, offhand, ...spareWeapons, shield && ('shield' as const)].filter(isThing);
  return without(owned, [...heldBy(fighter), ...thrownBy(fighter).map((fallen) => fallen.weapon)]);
}

function hold(stage: Stage<Sonder>, fighter: Fighter, items: readonly Item[]): void {
  remember(stage, fighter, 'held', items);
  stage.endStatus(fighter, WINDING);
}

function whatFits(wanted: readonly (Item | undefined)[]): Item[] {
  const held: Item[] = [];
  for (const each of wanted.filter(isThing)) if (handsFor([...held, each]) <= HANDS) held.push(each);
  return held;
}

function handsFor(items: readonly Item[]): number {
  return items.reduce((hands, each) => hands + (each !== 'shield' && WEAPONS[each].class === 'heavy' ? 2 : 1), 0);
}

function isThing(each: Item | undefined): each is Item {
  return each !== undefined && each !== 'fists';
}

/** Takes out one copy for each that is named, since someone may carry two daggers. */
function without<T>(items: readonly T[], unwanted: readonly T[]): T[] {
  const left = [...items];
  for (const each of unwanted) if (left.includes(each)) left.splice(left.indexOf(each), 1);
  return left;
}
