import { countOf, field, isActive, MAIN, named, z } from '#engine';
import { BONUS, PREPARED } from './budget';
import { defineAction } from './game';
import { ASSISTED } from './pool';
import { HIT_POINTS, matchWounds } from './tally';

const ROLLED = ['attack', 'grapple', 'push', 'spell', 'siege-shot'] as const;
const PREPARABLE = [...ROLLED, 'dash', 'disengage', 'assist', 'flee', 'improvise'] as const;
const HELPABLE = [
  ...ROLLED,
  'sneak',
  'dual-wield',
  'sweep',
  'rapid-shot',
  'opportunity',
  'pursuit',
  'defend',
  'save',
] as const;

export const prepare = defineAction({
  summary: 'Set an action aside, to be taken out of turn when its trigger comes.',
  verb: ({ action }) => `prepares to ${action}`,
  timing: 'turn',
  slots: [MAIN],
  fields: { action: z.enum(PREPARABLE).default('attack'), trigger: field.prose().optional() },
  resolve(table, { actor, action }) {
    const turns = table.options.preparedLasts === 'next-turn' ? 1 : undefined;
    table.startStatus(actor, PREPARED, { turns, at: 'start', details: { action } });
  },
});

export const assist = defineAction({
  summary: 'Give someone else advantage on their next roll.',
  verb: 'assists',
  timing: 'turn',
  slots: [MAIN],
  friendly: true,
  fields: {
    target: field.combatant(),
    helps: z.enum(HELPABLE).optional().describe('By default, whatever they roll next, other than a defence.'),
  },
  offers: ({ combatants }, actor) =>
    combatants.filter((one) => one.side === actor.side && one.id !== actor.id).map(({ id }) => ({ target: id })),
  resolve(table, { actor, target: id, helps }) {
    const target = table.who(id);
    table.require('core.out-of-fight', isActive(target), () => `${target.name} is out of the fight.`);
    table.require('assist', id !== actor, () => `${target.name} can only assist someone else.`);
    table.startStatus(target, ASSISTED, { source: actor, details: { helps } });
  },
});

export function potionResource(name: string): string {
  return `potion:${name}`;
}

export const drink = defineAction({
  summary: 'Bonus action: drink a potion.',
  verb: 'drinks a potion',
  timing: 'turn',
  slots: [BONUS],
  fields: { potion: field.name().optional().describe('A name on the sheet. By default, the first.') },
  offers: (_fight, { sheet }) => (sheet.potions ?? []).map(({ name }) => ({ potion: name })),
  resolve(table, action) {
    const { actor } = table;
    const { potions } = actor.sheet;
    if (!potions)
      return table.unchecked('actions', `${actor.name}'s sheet lists no potions, so its effect is the GM's.`);
    const found = action.potion === undefined ? potions[0] : named(potions, action.potion, table.fight);
    const { name, heals } = table.need('actions', found, () => `${actor.name} has no such potion.`);
    table.require(
      'actions',
      countOf(actor.resources, potionResource(name)) > 0,
      () => `${actor.name} has no ${name} left.`,
    );
    table.spend(actor, potionResource(name), 1);
    if (heals) table.heal(actor, HIT_POINTS[heals], name);
    matchWounds(table, actor);
  },
});

export const lightTorch = defineAction({
  summary: 'Bonus action: light a torch.',
  verb: 'lights a torch',
  timing: 'turn',
  slots: [BONUS],
  resolve: (table, { actor }) => table.startStatus(actor, 'torchlit'),
});

export const improvise = defineAction({
  summary: 'Do something that the rules do not list. It takes the action, unless the GM gives it another slot.',
  verb: 'improvises',
  timing: 'turn',
  slots: [MAIN],
  fields: { description: field.prose().optional() },
  resolve: (table) => table.discretion('actions', 'The rules do not list this action: its effect is up to the GM.'),
});
