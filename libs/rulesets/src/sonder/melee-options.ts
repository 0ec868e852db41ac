import { distanceBetween, field, foesOf, targetsOf, z, type Table } from '#engine';
import { gameHas } from '../versions';
import { BONUS } from './budget';
import { defineAction, type Fighter, type Sonder } from './game';
import { hasFreeHand, weaponsHeldBy } from './hands';
import { contested } from './launch';
import { recall, remember } from './notes';
import { skillOf } from './sheet';
import { strike, strikeFields, weaponInHand } from './strike';
import { threatOf } from './threat';
import { isOneHanded, WEAPONS, type WeaponName } from './weapons';

export const severalTargets = {
  target: field.combatant().optional(),
  targets: z.array(field.combatant()).max(20).optional(),
};

export function requireSkill(table: Table<Sonder>, rule: string, skill: 'dexterity' | 'athletics'): void {
  const { name, sheet } = table.actor;
  const [has, needs] = [skillOf(sheet, skill), table.options.weaponOptionSkill];
  table.require(rule, has >= needs, () => `A ${rule} needs ${skill} ${needs}, and ${name} has ${has}.`);
}

export const dualWield = defineAction({
  summary: 'Bonus action: follow a hit with your second weapon, for a minor wound at most.',
  verb: 'strikes with a second weapon at',
  timing: 'turn',
  slots: [BONUS],
  fields: { target: field.combatant(), ...strikeFields },
  ...contested,

  resolve(table, action) {
    const { actor } = table;
    const rule = 'dual-wield';
    const opening = openingBlow(table);
    const second = secondWeapon(actor, opening === 'punch');
    const weapon = action.weapon ?? second ?? 'fists';
    requireSkill(table, rule, 'dexterity');
    const armed = second !== undefined && [weapon, ...weaponsHeldBy(actor)].every(isOneHanded);
    table.require(rule, armed, () => `${actor.name} does not hold two fist or light weapons.`);
    table.require(rule, opening !== undefined, () => `${actor.name} has no hit of this turn to follow up.`);
    remember(table, actor, 'landed', null);
    const harm = { limit: { most: 'minor', rule } } as const;
    strike(table, action, { weapon, targets: [action.target], harm, reachRule: armed ? 'reach' : null });
  },
});

/** Fists, and the weapons that are worn on them, come in pairs. */
function secondWeapon(fighter: Fighter, afterPunch: boolean): WeaponName | undefined {
  const [first = 'fists', second] = weaponsHeldBy(fighter);
  return second ?? (WEAPONS[first].class === 'fist' || (afterPunch && hasFreeHand(fighter)) ? first : undefined);
}

/** The hit that a second weapon follows. In a record, both blows may be posted before the first is answered. */
function openingBlow(table: Table<Sonder>): true | 'punch' | undefined {
  const { actor, fight } = table;
  const landed = recall(actor, 'landed');
  if (landed !== undefined || !gameHas(fight, 'sonder.dual-wield')) return landed;
  const pending = fight.awaiting
    .filter(({ by }) => by === actor.id)
    .map(threatOf)
    .at(-1);
  if (!pending?.opensDualWield) return undefined;
  table.unchecked('dual-wield', `${actor.name} follows a blow that is yet to be answered.`);
  return pending.harm?.bareFists ? 'punch' : true;
}

export const sweep = defineAction({
  summary: 'Bonus action: swing a heavy weapon at up to two targets, for a moderate wound at most.',
  verb: 'sweeps at',
  timing: 'turn',
  slots: [BONUS],
  fields: {
    ...severalTargets,
    apart: field.distance().optional().describe('How far the targets are from each other, without positions.'),
    ...strikeFields,
  },
  ...contested,
  offers(fight, actor) {
    if (WEAPONS[weaponInHand(actor)].class !== 'heavy') return [];
    const foes = foesOf(fight, actor).map(({ id }) => id);
    const pairs = foes.flatMap((first, index) => foes.slice(index + 1).map((second) => [first, second]));
    return [...pairs, ...foes.map((id) => [id])].map((targets) => ({ targets }));
  },

  resolve(table, action) {
    const rule = 'sweep';
    const weapon = weaponInHand(table.actor, action.weapon);
    const targets = targetsOf(action);
    requireSkill(table, rule, 'athletics');
    table.require(rule, WEAPONS[weapon].class === 'heavy', () => `A sweep needs a heavy weapon, not the ${weapon}.`);
    const counted = [1, 2].includes(targets.length) && new Set(targets).size === targets.length;
    table.require(rule, counted, () => 'A sweep has one target, or two different ones.');
    const [first, second] = targets.map((id) => table.who(id));
    if (first && second) requireTogether(table, first, second, action.apart);
    strike(table, action, { weapon, targets, reachRule: rule, harm: { limit: { most: 'moderate', rule } } });
  },
});

function requireTogether(table: Table<Sonder>, first: Fighter, second: Fighter, stated: number | undefined): void {
  const apart = first.at && second.at ? distanceBetween(first.at, second.at) : stated;
  const both = `${first.name} and ${second.name}`;
  if (apart === undefined) return table.unchecked('sweep', `It is not known how far apart ${both} stand.`);
  const { sweepSpread } = table.options;
  table.require('sweep', apart <= sweepSpread, () => `${both} stand ${apart} blocks apart, not within ${sweepSpread}.`);
}
