import { combatantIn, field, foesOf, MAIN, statusOf, z, type Action, type Data, type Fight } from '#engine';
import { defineAction, type Fighter, type Sonder } from './game';
import { weaponsHeldBy } from './hands';
import { contested } from './launch';
import { strike, strikeFields, weaponInHand } from './strike';
import { UNSEEN } from './threat';
import { isOneHanded, isRanged, ownDamageType, PHYSICAL_TYPES, WEAPONS } from './weapons';

export const attack = defineAction({
  summary: 'Strike, shoot or throw. The target then defends.',
  verb: ({ thrown }) => (thrown ? 'throws a weapon at' : 'attacks'),
  timing: (action, fight) => (isFromHiding(action, fight) ? 'any-time' : 'turn'),
  slots: (action, fight) => (isFromHiding(action, fight) ? [] : [MAIN]),
  fields: { target: field.combatant(), thrown: z.boolean().optional(), ...strikeFields },
  ...contested,
  offers: (fight, actor) =>
    waysToAttack(actor).flatMap((way) => foesOf(fight, actor).map(({ id }) => ({ target: id, ...way }))),

  resolve(table, action) {
    const { actor } = table;
    const weapon = weaponInHand(actor, action.weapon);
    const fromHiding = isFromHiding(action, table.fight);
    // A javelin is thrown by nature, and follows the rules of ranged weapons whether or not the action says so.
    const thrown = action.thrown === true && weapon !== 'javelin';
    table.require('reach', !thrown || weapon !== 'fists', () => `${actor.name} holds nothing to throw.`);
    table.endStatus(actor, UNSEEN);
    const effects = { opensDualWield: isOneHanded(weapon) && !thrown };
    strike(table, action, { weapon, targets: [action.target], thrown, harm: { fromHiding }, effects });
  },
});

function isFromHiding({ actor = '', target }: Action, fight: Fight<Sonder>): boolean {
  return statusOf(combatantIn(fight, actor), UNSEEN)?.details?.by === target;
}

function waysToAttack(actor: Fighter): Data[] {
  const weapon = weaponInHand(actor);
  const others = WEAPONS[weapon].affinity ? PHYSICAL_TYPES.filter((type) => type !== ownDamageType(weapon)) : [];
  return [
    {},
    ...[...others, ...(actor.sheet.enchanted ? ['magic'] : [])].map((damageType) => ({ damageType })),
    ...weaponsHeldBy(actor)
      .slice(1)
      .map((second) => ({ weapon: second })),
    ...(weapon === 'fists' || isRanged(weapon) ? [] : [{ thrown: true }]),
    ...(weapon === 'fists' ? [] : [{ weapon: 'fists' }]),
  ];
}
