import { combatantIn, field, foesOf, MAIN, statusOf, targetsOf } from '#engine';
import { BONUS } from './budget';
import { defineAction, type Fighter } from './game';
import { WINDING } from './hands';
import { contested } from './launch';
import { requireSkill, severalTargets } from './melee-options';
import type { Severity } from './sheet';
import { strike, strikeFields, weaponInHand } from './strike';
import { isRanged, type WeaponName } from './weapons';

const VOLLEYS: Partial<Record<WeaponName, { arrows: number; atOneTarget: number; most: Severity }>> = {
  shortbow: { arrows: 2, atOneTarget: 2, most: 'moderate' },
  longbow: { arrows: 3, atOneTarget: 3, most: 'minor' },
  greatbow: { arrows: 4, atOneTarget: 2, most: 'minor' },
};

/** `windings` are the actions that come before the shot itself. */
const SIEGES: Partial<Record<WeaponName, { windings: number; ignores: number; knockback: number; strips?: true }>> = {
  javelin: { windings: 0, ignores: 2, knockback: 3 },
  crossbow: { windings: 1, ignores: 3, knockback: 5 },
  'heavy-crossbow': { windings: 2, ignores: 3, knockback: 7, strips: true },
};

export const rapidShot = defineAction({
  summary: 'Action and bonus action: loose several arrows on one roll. Name a target for each, or one for all.',
  verb: 'looses a volley at',
  timing: 'turn',
  slots: [MAIN, BONUS],
  fields: { ...severalTargets, ...strikeFields },
  ...contested,
  offers(fight, actor) {
    const volley = VOLLEYS[weaponInHand(actor)];
    const foes = foesOf(fight, actor).map(({ id }) => id);
    if (!volley || foes.length === 0) return [];
    const spread = Array.from({ length: volley.arrows }, (_, arrow) => foes[arrow % foes.length]);
    return [...foes.map((target) => ({ target })), ...(foes.length > 1 ? [{ targets: spread }] : [])];
  },

  resolve(table, action) {
    const rule = 'rapid-shot';
    const weapon = weaponInHand(table.actor, action.weapon);
    const volley = VOLLEYS[weapon];
    const { arrows, atOneTarget, most } = volley ?? { arrows: Infinity, atOneTarget: 2, most: 'minor' };
    const { target } = action;
    const targets = target && !action.targets ? Array.from({ length: atOneTarget }, () => target) : targetsOf(action);
    requireSkill(table, rule, 'dexterity');
    table.require(rule, volley !== undefined, () => `A rapid shot needs a bow, not the ${weapon}.`);
    table.require(rule, targets.length > 0, () => 'A rapid shot needs a target.');
    table.require(rule, targets.length <= arrows, () => `A ${weapon} looses ${arrows} arrows, not ${targets.length}.`);
    const crowded = targets.some((id) => targets.filter((other) => other === id).length > atOneTarget);
    table.require(rule, !crowded, () => `A ${weapon} sends at most ${atOneTarget} arrows at one target.`);
    strike(table, action, {
      weapon,
      targets,
      harm: { limit: { most, rule } },
      reachRule: isRanged(weapon) ? 'reach' : null,
    });
  },
});

export const wind = defineAction({
  summary: 'Overwind a crossbow for a siege shot: once for a crossbow, twice for a heavy one.',
  verb: 'winds the crossbow',
  timing: 'turn',
  slots: [MAIN],
  resolve(table) {
    const { actor } = table;
    const weapon = weaponInHand(actor);
    const { windings = 0 } = SIEGES[weapon] ?? {};
    requireSkill(table, 'siege-shot', 'athletics');
    table.require('siege-shot', windings > 0, () => `Only a crossbow is wound, not the ${weapon}.`);
    table.require('siege-shot', woundUp(actor) < windings, () => `The ${weapon} is fully wound.`);
    table.startStatus(actor, WINDING, { level: woundUp(actor) + 1 });
  },
});

export const siegeShot = defineAction({
  summary: 'Hurl a javelin or fire an overwound crossbow, through armor and with knockback.',
  verb: 'makes a siege shot at',
  timing: 'turn',
  slots({ actor, weapon }, fight) {
    if (weaponInHand(combatantIn(fight, actor), weapon) !== 'javelin') return [MAIN];
    return fight.options.siegeJavelin === 'bonus' ? [BONUS] : [MAIN, BONUS];
  },
  fields: { target: field.combatant(), ...strikeFields },
  ...contested,

  resolve(table, action) {
    const { actor } = table;
    const rule = 'siege-shot';
    const weapon = weaponInHand(actor, action.weapon);
    const siege = SIEGES[weapon];
    const { windings = 0, ignores, knockback, strips } = siege ?? {};
    requireSkill(table, rule, 'athletics');
    table.require(rule, siege !== undefined, () => `A siege shot needs a javelin or a crossbow, not the ${weapon}.`);
    const hasty = () =>
      `A siege shot with a ${weapon} takes ${windings + 1} actions, and this is action ${woundUp(actor) + 1}.`;
    table.require(rule, woundUp(actor) >= windings, hasty);
    if (weapon === 'javelin') {
      const { siegeJavelin } = table.options;
      const takes = siegeJavelin === 'bonus' ? 'the bonus action' : 'both actions';
      table.announce(`It takes ${takes} [house rule siegeJavelin: ${siegeJavelin}]`);
    }
    const effects = { knockback, stripsArmor: strips };
    strike(table, action, {
      weapon,
      targets: [action.target],
      harm: { ignores },
      effects,
      reachRule: isRanged(weapon) ? 'reach' : null,
    });
  },
});

function woundUp(fighter: Fighter): number {
  return statusOf(fighter, WINDING)?.level ?? 0;
}
