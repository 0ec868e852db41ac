import { field, foesOf, hasStatus, z, type Table } from '#engine';
import { defineAction, type Fighter, type FoeJourneys } from './game';
import { neededToHit } from './hit';
import { HIDDEN, requireDetected } from './stealth';

const flag = { rule: 'pickpocket', schema: z.boolean() };

export const pickpocket = defineAction({
  summary: 'Pick a pocket. It can only be done out of combat, before initiative.',
  verb: 'tries the pocket of',
  timing: 'any-time',
  fields: { target: field.combatant() },
  rolls: { hit: 100, caps: 100, notice: 100 },
  values: {
    needed: { rule: 'hit', schema: field.integer() },
    hit: flag,
    caps: { rule: 'pickpocket', schema: field.count() },
    noticed: flag,
  },
  modifies: ['needed'],
  offers: (fight, actor) => (fight.order.length > 0 ? [] : foesOf(fight, actor).map(({ id }) => ({ target: id }))),

  resolve(table, action) {
    const { actor, fight } = table;
    const target = table.who(action.target);
    const atPeace = fight.order.length === 0 && actor.initiative.length === 0 && target.initiative.length === 0;
    table.require('pickpocket', atPeace, () => 'Pockets cannot be picked in combat, which begins with initiative.');
    requireDetected(table, target);

    const needed = neededToHit(table, { target, boosts: [], suffix: '' }, 0);
    const roll = table.roll('hit');
    const hit = table.value(
      'hit',
      roll >= needed,
      () => `rolled ${roll}: ${roll >= needed ? 'a success' : 'a failure'}`,
    );
    const caps = hit ? rollForCaps(table, action.rolls?.caps !== undefined) : table.value('caps', 0, () => '');
    table.tally(actor, 'caps', caps);
    table.tally(target, 'caps', -caps);

    if (hit && hasStatus(actor, HIDDEN)) table.value('noticed', false, () => `${target.name} notices nothing`);
    else rollToNotice(table, target, roll);
    table.endStatus(actor, HIDDEN);
  },
});

function rollForCaps(table: Table<FoeJourneys>, reported: boolean): number {
  const roll = table.roll('caps');
  const haul = table.lacksDice && !reported ? 0 : roll;
  return table.value('caps', haul, () => `takes ${haul} caps`, { possible: [1, 100], readOffDice: true });
}

function rollToNotice(table: Table<FoeJourneys>, victim: Fighter, thiefsRoll: number): void {
  const roll = table.roll('notice', { by: victim, alike: (face) => face > thiefsRoll });
  const notices = roll > thiefsRoll;
  const outcome = notices ? 'notices' : 'does not notice';
  table.value('noticed', notices, () => `${victim.name} rolled ${roll} against ${thiefsRoll}, and ${outcome}`);
}
