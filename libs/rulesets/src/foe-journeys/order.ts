import { field, isActive, z, type Fight, type Table } from '#engine';
import { defineAction, type Fighter, type FoeJourneys } from './game';
import { recall, remember } from './notes';
import { arrange, isUnderWay } from './turns';

export const initiative = defineAction({
  summary: 'Roll for your place in the order. Those who tie roll again.',
  verb: 'rolls initiative',
  timing: 'initiative',
  rolls: { initiative: 100 },
  values: { total: { rule: 'order', schema: field.integer() } },
  modifies: ['total'],
  resolve(table) {
    const roll = table.roll('initiative');
    const bonus = table.modifiers('total').reduce((total, { amount }) => total + amount, 0);
    const why = () => (bonus === 0 ? `rolled ${roll}` : `rolled ${roll}, which modifiers make ${roll + bonus}`);
    table.setInitiative(table.value('total', roll + bonus, why, { possible: [1 + bonus, 100 + bonus] }));
  },
});

export const swap = defineAction({
  summary: 'Trade places in the order with someone who agrees, before the first turn is taken.',
  verb: 'swaps places with',
  timing: 'any-time',
  fields: { target: field.combatant(), agreed: z.boolean().default(true).describe('Whether the other one agreed.') },
  gmOnly: 'say that two combatants agree to swap',
  offers: (fight, actor) =>
    isUnderWay(fight) ? [] : fight.order.filter((id) => id !== actor.id).map((target) => ({ target })),
  resolve(table, { actor, target, agreed }) {
    const { order } = table.fight;
    table.need('order', order[0], () => 'There are no places to swap until initiative is settled.');
    table.require('order', agreed, () => `${table.who(target).name} did not agree to swap.`);
    table.require('order', !isUnderWay(table.fight), () => 'Places can only be swapped before the first turn.');
    table.reorder(order.map((id) => (id === actor ? target : id === target ? actor : id)));
  },
});

export const rollOff = defineAction({
  summary: 'Roll against others who also used an ability to go first.',
  verb: 'rolls off for the top of the order',
  timing: 'any-time',
  rolls: { rollOff: 100 },
  values: { total: { rule: 'order', schema: field.integer() } },
  offers: (fight, actor) => (owesRollOff(fight, actor) ? [{}] : []),
  resolve(table) {
    const { actor, fight } = table;
    table.need('order', owesRollOff(fight, actor) || undefined, () => `${actor.name} has nobody to roll off against.`);
    const roll = table.roll('rollOff');
    const total = table.value('total', roll, () => `rolled ${roll}`, { possible: [1, 100] });
    remember(table, actor, 'onTop', [...(recall(actor, 'onTop') ?? []), total]);
    rearrange(table);
  },
});

export function requireEarlyArrival(table: Table<FoeJourneys>): void {
  const { actor } = table;
  table.require('order', !recall(actor, 'joinedLate'), () => `${actor.name} joined late, and cannot go to the top.`);
}

export function goToTheTop(table: Table<FoeJourneys>): void {
  if (recall(table.actor, 'onTop')) return;
  remember(table, table.actor, 'onTop', []);
  rearrange(table);
  if (owesRollOff(table.fight, table.actor)) table.announce('Those who claim the top of the order must roll off');
}

/** Someone else is on top, and the rolls so far do not part the two. */
function owesRollOff({ combatants }: Fight<FoeJourneys>, fighter: Fighter): boolean {
  const ours = recall(fighter, 'onTop');
  if (!ours) return false;
  return combatants.some((other) => {
    const theirs = other.id !== fighter.id && isActive(other) ? recall(other, 'onTop') : undefined;
    return theirs !== undefined && ours.every((roll, at) => roll === theirs[at]);
  });
}

function rearrange(table: Table<FoeJourneys>): void {
  const { order } = table.fight;
  const arranged = arrange(order.map((id) => table.who(id))).map(({ id }) => id);
  if (arranged.some((id, place) => id !== order[place])) table.reorder(arranged);
}
