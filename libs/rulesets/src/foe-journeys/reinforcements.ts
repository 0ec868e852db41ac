import {
  combatantSchema,
  COMMON_ACTIONS,
  sameName,
  z,
  type CombatantInput,
  type Fight,
  type Table,
  engineHas,
  looksSame,
  type Versioned,
} from '#engine';
import { defineAction, type Fighter, type FoeJourneys } from './game';
import { recall, remember } from './notes';
import { comingRound } from './turns';

export const callReinforcements = defineAction({
  summary: "Call for help over your faction's radio. It takes no slot.",
  verb: 'calls for reinforcements',
  timing: 'turn',
  offers: (fight, actor) => (hasRadio(fight, actor) && recall(actor, 'calledIn') === undefined ? [{}] : []),
  resolve(table) {
    const { actor, fight, options } = table;
    table.require('reinforcements', hasRadio(fight, actor), () => `${actor.name}'s faction has no radio.`);
    const round = recall(actor, 'calledIn') ?? fight.round;
    remember(table, actor, 'calledIn', round);
    table.announce(`They may join from round ${round + options.reinforcementRounds}`);
  },
});

export const join = defineAction({
  summary: COMMON_ACTIONS.join.summary,
  verb: 'A combatant joins',
  timing: 'any-time',
  impersonal: true,
  gmOnly: 'bring in a combatant',
  fields: {
    combatant: combatantSchema,
    reinforcement: z.boolean().optional().describe('Whether they were called. By default: if their side has called.'),
  },
  resolve(table, { combatant, reinforcement }) {
    const { fight } = table;
    const returning = fight.combatants.find((one) => one.status === 'fled' && isSamePerson(fight, one, combatant));
    table.require('flee', !returning, () => `${returning?.name} has fled, and cannot return.`);

    const calls = fight.combatants.flatMap((one) =>
      one.side === combatant.side ? (recall(one, 'calledIn') ?? []) : [],
    );
    if (reinforcement ?? calls.length > 0) requireMustered(table, calls);
  },
});

function requireMustered(table: Table<FoeJourneys>, calls: readonly number[]): void {
  table.require('reinforcements', calls.length > 0, () => 'Nobody on this side has called for reinforcements.');
  if (calls.length === 0) return;
  const called = Math.min(...calls);
  const due = called + table.options.reinforcementRounds;
  const message = () => `Reinforcements that were called in round ${called} cannot join before round ${due}.`;
  table.require('reinforcements', comingRound(table.fight) >= due, message);
}

/** The radio is the faction's, so any member's sheet can show it. */
function hasRadio({ combatants }: Fight<FoeJourneys>, { sheet, faction }: Fighter): boolean {
  return sheet.radio || (faction !== undefined && combatants.some((one) => one.faction === faction && one.sheet.radio));
}

/** NPCs share names, and players do not. */
function isSamePerson(fight: Versioned, fighter: Fighter, { character, name, npc }: CombatantInput): boolean {
  if (character !== undefined && fighter.character !== undefined) return character === fighter.character;
  const same = engineHas(fight, 'names-by-look') ? looksSame : sameName;
  return !npc && !fighter.npc && name !== undefined && same(name, fighter.name);
}
