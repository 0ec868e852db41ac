import { field, MAIN, sum, z } from '#engine';
import { defineAction } from './game';
import { recall, remember } from './notes';

export const flee = defineAction({
  summary: 'Try to leave the fight for good.',
  verb: 'tries to flee',
  timing: 'turn',
  slots: [MAIN],
  rolls: { flee: 100 },
  values: { needed: { rule: 'flee', schema: field.integer() }, fled: { rule: 'flee', schema: z.boolean() } },
  modifies: ['needed'],
  resolve(table) {
    const { actor, fight, options } = table;
    // Fleeing before there is an order is one breach, and the core rule on initiative has it.
    const inTime = fight.round >= options.fleeFromRound || fight.order.length === 0;
    table.require('flee', inTime, () => `${actor.name} cannot flee before round ${options.fleeFromRound}.`);

    const failures = recall(actor, 'failedFlights') ?? 0;
    const terms = sum(options.fleeNeeded).minus(options.fleeEasing * failures, 'for earlier tries');
    const least = Math.max(1, terms.minusEach(table.modifiers('needed')).total);
    const working = () => (least === options.fleeNeeded ? '' : `: ${terms.toString()}`);
    const needed = table.value('needed', least, () => `needs ${least}${working()}`);

    const roll = table.roll('flee');
    const fled = table.value('fled', roll >= needed, () => `rolled ${roll}: ${roll >= needed ? 'away' : 'no escape'}`);
    if (fled) table.record({ type: 'CombatantFled', combatant: actor.id });
    else remember(table, actor, 'failedFlights', failures + 1);
  },
});
