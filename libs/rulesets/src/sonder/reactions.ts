import { distanceBetween, field, foesOf, hasStatus, type Table } from '#engine';
import { REACTION } from './budget';
import { FLEEING } from './flight';
import { defineAction, type Fighter, type Sonder } from './game';
import { contested, launch, launchFields } from './launch';
import { DISENGAGED, leftBehindBy, meleeWeaponOf, requireUnheld } from './movement';
import { recall, remember } from './notes';
import { strike, strikeFields } from './strike';
import { isRanged, WEAPONS } from './weapons';

export const opportunity = defineAction({
  summary: 'Reaction: strike at a foe who leaves your reach.',
  verb: 'makes an opportunity attack on',
  timing: 'any-time',
  slots: [REACTION],
  fields: { target: field.combatant(), ...strikeFields },
  ...contested,
  gmOnly(action, fight) {
    const target = fight.combatants.find(({ id }) => id === action.target);
    return contested.gmOnly(action) ?? (target && !isOnTheMove(target) ? 'say that someone left reach' : undefined);
  },
  offers: (fight, actor) =>
    foesOf(fight, actor)
      .filter(isOnTheMove)
      .map(({ id }) => ({ target: id })),

  resolve(table, action) {
    const { actor } = table;
    const target = table.who(action.target);
    const weapon = action.weapon ?? meleeWeaponOf(actor);
    if (hasStatus(target, DISENGAGED)) table.require('disengage', false, () => `${target.name} has disengaged.`);
    else requireLeaving(table, target, WEAPONS[weapon].reach, action.distance);
    table.require(
      'opportunity',
      !isRanged(weapon),
      () => `An opportunity attack is melee or unarmed, not a ${weapon}'s.`,
    );
    const others = leftBehindBy(target).filter((id) => id !== actor.id);
    remember(table, target, 'left', others.length > 0 ? others : null);
    // The blow falls as the target crosses the edge of reach, wherever they have got to since.
    strike(table, action, { weapon, targets: [target.id], reachRule: null });
  },
});

function isOnTheMove(fighter: Fighter): boolean {
  return recall(fighter, 'moved') !== undefined || leftBehindBy(fighter).length > 0 || hasStatus(fighter, FLEEING);
}

function requireLeaving(table: Table<Sonder>, target: Fighter, reach: number, stated: number | undefined): void {
  const { actor } = table;
  if (leftBehindBy(target).includes(actor.id)) return;
  const distance = actor.at && target.at ? distanceBetween(actor.at, target.at) : undefined;
  if (distance === undefined) {
    table.unchecked(
      'opportunity',
      `With no positions, it is not known that ${target.name} left ${actor.name}'s reach.`,
    );
  }
  const left = distance === undefined ? (stated ?? 0) <= reach : hasStatus(target, FLEEING) && distance <= reach;
  table.require('opportunity', left, () => `${target.name} has not just left ${actor.name}'s reach of ${reach}.`);
}

export const pursuit = defineAction({
  summary: 'Reaction: run after a foe who flees.',
  verb: 'pursues',
  timing: 'any-time',
  slots: [REACTION],
  fields: { target: field.combatant(), ...launchFields },
  ...contested,
  offers: (fight, actor) =>
    foesOf(fight, actor)
      .filter((foe) => hasStatus(foe, FLEEING))
      .map(({ id }) => ({ target: id })),

  resolve(table, action) {
    const target = table.who(action.target);
    table.require('pursuit', hasStatus(target, FLEEING), () => `${target.name} is not fleeing.`);
    requireUnheld(table);
    const against = { stat: 'body', skill: 'dexterity' } as const;
    launch(table, action, [target.id], against, { kind: 'pursuit', against });
  },
});
