import { distanceBetween, z, type Point, type Stage } from '#engine';
import { gameHas } from '../versions';
import { BONUS } from './budget';
import { defineAction, type Fighter, type Sonder } from './game';
import { recall, remember, type Fallen, type Item } from './notes';
import { weaponName } from './sheet';
import { isRanged, WEAPON_NAMES, WEAPONS, type WeaponName } from './weapons';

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
  afterTheEnd: 'idle',
  fields: { weapon: item },
  offers: (_fight, actor) => [...new Set(heldBy(actor))].map((weapon) => ({ weapon })),
  resolve(table, { weapon }) {
    const { actor } = table;
    table.require('actions', heldBy(actor).includes(weapon), () => `${actor.name} holds no ${weapon}.`);
    hold(table, actor, without(heldBy(actor), [weapon]));
  },
});

export const pickUp = defineAction({
  summary: 'Bonus action: pick up a weapon that was thrown.',
  verb: 'picks up a weapon',
  timing: 'turn',
  slots: [BONUS],
  fields: {
    weapon: weaponName.optional().describe('By default, the first that was thrown, your own before anybody else’s.'),
  },
  resolve(table, { weapon, distance: stated }) {
    const { actor } = table;
    const anybodys = gameHas(table.fight, 'sonder.hands');
    const what = weapon ?? 'weapon';
    const none = () => (anybodys ? `No ${what} that was thrown lies here.` : `${actor.name} has thrown no ${what}.`);
    const throwers = anybodys ? [actor, ...table.fight.combatants] : [actor];
    const { thrower, fallen } = table.need('actions', lyingNear(actor, throwers, weapon, anybodys), none);
    const distance = actor.at && fallen.at ? distanceBetween(actor.at, fallen.at) : stated;
    if (distance === undefined) table.unchecked('reach', `It is not known how far away the ${fallen.weapon} lies.`);
    table.require('reach', (distance ?? 0) <= ARMS_LENGTH, () => `The ${fallen.weapon} lies ${distance} blocks away.`);
    takeUp(table, actor, thrower, fallen);
  },
});

/** As played, what is used without being drawn is in hand from then on, so that its next use is no second finding. */
export function takeInHandAsPlayed(stage: Stage<Sonder>, fighter: Fighter, used: Item): void {
  if (!gameHas(stage.fight, 'sonder.hands')) return;
  const fallen = stowedBy(fighter).includes(used) ? undefined : thrownBy(fighter).find(({ weapon }) => weapon === used);
  if (fallen) takeUp(stage, fighter, fighter, fallen);
  // A table that never drew a bow never put away what was in the hand that loads it, either.
  else hold(stage, fighter, used !== 'shield' && isRanged(used) ? [used] : whatFits([used, ...heldBy(fighter)]));
}

function lyingNear({ at }: Fighter, throwers: readonly Fighter[], wanted: WeaponName | undefined, nearFirst: boolean) {
  const lying = throwers.flatMap((thrower) =>
    thrownBy(thrower).flatMap((fallen) => (fallen.weapon === (wanted ?? fallen.weapon) ? { thrower, fallen } : [])),
  );
  const isNear = ({ fallen }: (typeof lying)[number]) =>
    !at || !fallen.at || distanceBetween(at, fallen.at) <= ARMS_LENGTH;
  return (nearFirst ? lying.find(isNear) : undefined) ?? lying[0];
}

function takeUp(stage: Stage<Sonder>, fighter: Fighter, thrower: Fighter, fallen: Fallen): void {
  remember(stage, thrower, 'thrown', without(thrownBy(thrower), [fallen]));
  if (thrower.id !== fighter.id) {
    remember(stage, thrower, 'lost', [...(recall(thrower, 'lost') ?? []), fallen.weapon]);
    remember(stage, fighter, 'gained', [...(recall(fighter, 'gained') ?? []), fallen.weapon]);
  }
  hold(stage, fighter, whatFits([fallen.weapon, ...heldBy(fighter)]));
}

function stowedBy(fighter: Fighter): Item[] {
  const { weapon, offhand, spareWeapons = [], shield } = fighter.sheet;
  const [gained = [], lost = []] = [recall(fighter, 'gained'), recall(fighter, 'lost')];
  const owned = [weapon, offhand, ...spareWeapons, ...gained, shield && ('shield' as const)].filter(isThing);
  return without(owned, [...heldBy(fighter), ...lost, ...thrownBy(fighter).map((fallen) => fallen.weapon)]);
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
