import {
  clamp,
  field,
  foesOf,
  hasStatus,
  statusOf,
  sum,
  z,
  type Fight,
  type Stage,
  type Sum,
  type Table,
} from '#engine';
import { defineAction, type Fighter, type FoeJourneys } from './game';
import { addToList, isListed, recall, remember } from './notes';
import { isUnderWay } from './turns';

export const HIDDEN = 'hidden';

export const detect = defineAction({
  summary: 'Try, once, to detect someone hidden. Before the first turn it can be done at any time.',
  verb: 'tries to detect',
  timing: (_action, fight) => (isUnderWay(fight) ? 'turn' : 'any-time'),
  slots: ['detect'],
  fields: {
    target: field.combatant(),
    needed: field.integer(1, 100).optional().describe('The roll that the GM asks for.').meta({ gmOnly: true }),
  },
  rolls: { detect: 100 },
  values: {
    needed: { rule: 'stealth', schema: field.integer() },
    detected: { rule: 'stealth', schema: z.boolean() },
  },
  modifies: ['needed'],
  gmOnly: ({ needed }) => (needed === undefined ? undefined : 'set the roll that detects someone'),
  offers: (fight, actor) => hiddenFoes(fight, actor).map(({ id }) => ({ target: id })),

  resolve(table, action) {
    const { actor } = table;
    const target = table.who(action.target);
    table.need('stealth', statusOf(target, HIDDEN), () => `${target.name} is not hidden.`);
    const tried =
      isListed(target, 'soughtBy', actor.id) ||
      (recall(actor, 'hasSought') && table.reading('detectionTries') === 'each-fight');
    table.require('stealth', !tried, () => `${actor.name} has had their one try to detect.`);
    if (action.needed !== undefined) table.discretion('stealth', `The GM asked for ${action.needed} to detect.`);

    const terms = detectionRoll(table, target, action.needed).minusEach(table.modifiers('needed'));
    const least = clamp(terms.total, 1, 100);
    const needed = table.value('needed', least, () => `needs ${least}: ${terms.toString()}`);
    const roll = table.roll('detect');
    const found = roll >= needed;
    const detected = table.value('detected', found, () => `rolled ${roll}: ${found ? 'detected' : 'sees nothing'}`);
    remember(table, actor, 'hasSought', true);
    addToList(table, target, 'soughtBy', actor.id);
    if (detected) addToList(table, target, 'seenBy', actor.id);
  },
});

function detectionRoll(table: Table<FoeJourneys>, target: Fighter, asked: number | undefined): Sum {
  if (asked !== undefined) return sum(asked, "the GM's");
  const own = statusOf(target, HIDDEN)?.level;
  if (own !== undefined) return sum(own, 'stealth');
  const { baseNeeded, highestNeeded } = table.options;
  if (table.reading('detectionNeeds') === 'base-roll') return sum(baseNeeded);
  const terms = sum(baseNeeded).plus(target.sheet.level, 'level').minus(table.actor.sheet.level, 'level');
  return terms.total > highestNeeded ? sum(highestNeeded, 'the cap of') : terms;
}

function hiddenFoes(fight: Fight<FoeJourneys>, actor: Fighter): Fighter[] {
  return foesOf(fight, actor).filter((foe) => hasStatus(foe, HIDDEN) && !isListed(foe, 'seenBy', actor.id));
}

/** Hiding anew shakes off those who had detected them, and gives everyone a new try. */
export function hide(stage: Stage<FoeJourneys>, fighter: Fighter, detectNeeded?: number): void {
  remember(stage, fighter, 'seenBy', null);
  remember(stage, fighter, 'soughtBy', null);
  stage.startStatus(fighter, HIDDEN, { level: detectNeeded });
}

export function requireDetected(table: Table<FoeJourneys>, target: Fighter): void {
  if (!hasStatus(target, HIDDEN)) return;
  const { actor } = table;
  const seenBy = recall(target, 'seenBy') ?? [];
  const allySees = seenBy.some((id) => table.who(id).side === actor.side);
  const sees = seenBy.includes(actor.id) || (allySees && table.reading('detectionShared'));
  table.require('stealth', sees, () => `${target.name} is hidden, and ${actor.name} has not detected them.`);
}
