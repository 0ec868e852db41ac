import { field, isActive, sum, z, type Table } from '#engine';
import { chanceValues, rollWithin } from './agility';
import { defineAction, type Fighter, type Imarel } from './game';
import { BLOWS_KEPT, recall, remember, type Blow } from './notes';

export const DEAD = 'dead';

const pointer = field.integer(1).optional().describe("The action's number. By default, the latest that fits.");

export const wound = defineAction({
  summary: 'As the GM, say how badly a blow hurt.',
  verb: 'The GM names a wound for',
  timing: 'interrupt',
  impersonal: true,
  friendly: true,
  gmOnly: 'name a wound',
  afterTheEnd: 'counts',
  fields: {
    target: field.combatant(),
    severity: field.label(40).describe('Any word: wounds are counted by it.'),
    description: field.prose().optional(),
    attack: pointer,
    down: z.boolean().optional().describe('It puts them out of the fight.'),
  },
  resolve(table, action) {
    const target = table.who(action.target);
    const blow = findBlow(table, 'wound', target, action.attack, false);
    const severity = action.severity.toLowerCase();
    table.record({
      type: 'WoundTaken',
      combatant: target.id,
      severity,
      by: blow?.by,
      attack: blow?.action ?? action.attack,
    });
    if (action.down && isActive(target)) table.record({ type: 'CombatantFell', combatant: target.id });
    table.discretion('wound', `The GM gave ${target.name} a ${severity} wound.`);
  },
});

export const partialHit = defineAction({
  summary: 'As the GM, rule that an area attack which missed still caught its target in part.',
  verb: 'The GM rules a partial hit on',
  timing: 'interrupt',
  impersonal: true,
  gmOnly: 'rule a partial hit',
  afterTheEnd: 'counts',
  fields: { target: field.combatant(), attack: pointer },
  resolve(table, action) {
    const target = table.who(action.target);
    const blows = recall(target, 'blows') ?? [];
    const missed = findBlow(table, 'area', target, action.attack, true);
    // Even a wrong call stands as played, so that the wound which follows it is not a second finding.
    const landed = { action: missed?.action ?? action.attack ?? table.number, by: missed?.by };
    const others = blows.filter((blow) => blow.action !== landed.action);
    remember(table, target, 'blows', [...others, landed].toSorted((a, b) => a.action - b.action).slice(-BLOWS_KEPT));
    table.tally(target, 'partial');
    table.discretion('area', `The GM ruled a partial hit on ${target.name}.`);
  },
});

export const catastrophe = defineAction({
  summary: 'As the GM, have someone roll to survive catastrophic damage.',
  verb: 'takes catastrophic damage',
  timing: 'any-time',
  gmOnly: 'deal catastrophic damage',
  rolls: { survival: 100 },
  values: chanceValues('catastrophe'),
  modifies: ['chance'],
  resolve(table, { actor: combatant }) {
    if (rollWithin(table, 'survival', sum(table.options.survivalChance))) {
      return table.record({ type: 'WoundTaken', combatant, severity: 'grave', attack: table.number });
    }
    table.startStatus(combatant, DEAD);
    table.record({ type: 'CombatantFell', combatant });
  },
});

/** The blow that an action points to: one that landed, or an area attack that missed. */
function findBlow(
  table: Table<Imarel>,
  rule: string,
  target: Fighter,
  number: number | undefined,
  missed: boolean,
): Blow | undefined {
  const blows = recall(target, 'blows') ?? [];
  if (number !== undefined && blows.length === BLOWS_KEPT && blows.every(({ action }) => action > number)) {
    table.unchecked(rule, `Action ${number} is too many blows ago to be checked.`);
    return undefined;
  }
  const found = blows.findLast((blow) => (blow.missed ?? false) === missed && (number ?? blow.action) === blow.action);
  const what = missed ? `area attack that missed ${target.name}` : `blow that landed on ${target.name}`;
  table.require(rule, found !== undefined, () => (number ? `Action ${number} is no ${what}.` : `There is no ${what}.`));
  return found;
}
