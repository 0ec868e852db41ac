import { field, MAIN, type Fight } from '#engine';
import { GRAPPLED } from './flight';
import { defineAction, type Sonder } from './game';
import { hasFreeHand } from './hands';
import { contested, launch, launchFields } from './launch';
import { recall, remember } from './notes';
import { requireWithin } from './strike';
import { WEAPONS } from './weapons';

const fields = { target: field.combatant(), ...launchFields };

export const sneak = defineAction({
  summary: 'Before the fight: steal up on someone. If they do not notice, your next attack on them is free.',
  verb: 'sneaks up on',
  timing: (_action, fight) => (hasBegun(fight) ? 'turn' : 'any-time'),
  slots: [MAIN],
  fields,
  ...contested,
  resolve(table, action) {
    const { actor } = table;
    const begun = hasBegun(table.fight);
    table.require('sneak', !begun, () => 'Sneaking is for before the fight, and this one has begun.');
    table.require('sneak', !recall(actor, 'sneaked'), () => `${actor.name} has tried to sneak already.`);
    remember(table, actor, 'sneaked', true);
    // Tables differ on whether it was the first turn's action, so that turn may pass by itself or be used.
    if (!begun && table.fight.turn === actor.id) table.record({ type: 'ActedBeforeInitiative', combatant: actor.id });
    const against = { stat: 'general', skill: 'perception' } as const;
    launch(table, action, [action.target], { stat: 'body', skill: 'stealth' }, { kind: 'sneak', against });
  },
});

function hasBegun(fight: Fight<Sonder>): boolean {
  return recall(fight, 'begun') === true || fight.round > 1;
}

export const grapple = defineAction({
  summary: 'Seize someone with a free hand, so that they cannot move on their next turn.',
  verb: 'grapples',
  timing: 'turn',
  slots: [MAIN],
  fields,
  ...contested,
  resolve(table, action) {
    const { actor } = table;
    table.require('grapple', hasFreeHand(actor), () => `${actor.name} has no hand free to grapple with.`);
    requireWithin(table, 'grapple', 'a grapple', WEAPONS.fists.reach, action.target);
    const status = { name: GRAPPLED, turns: 1 };
    launch(table, action, [action.target], { stat: 'body', skill: 'unarmed' }, { kind: 'grapple', status });
  },
});

export const push = defineAction({
  summary: 'Shove someone back.',
  verb: 'pushes',
  timing: 'turn',
  slots: [MAIN],
  fields,
  ...contested,
  resolve(table, action) {
    requireWithin(table, 'push', 'a push', WEAPONS.fists.reach, action.target);
    const against = { stat: 'body', skill: 'athletics' } as const;
    launch(table, action, [action.target], against, { kind: 'push', against, knockback: table.options.pushBlocks });
  },
});
