import { actionsOf, defineRuleset, field, hasStatus, MAIN, sum, tunable, yesNoReading, z } from '#engine';

const sheet = z.strictObject({
  skill: field.count(10),
  guard: field.count(10),
  stamina: field.integer(1, 20).default(3),
});

const houseRules = z.strictObject({
  baseNeeded: tunable(11, 'The roll that a touch needs between equals.'),
  tiesTouch: yesNoReading(true, 'Whether a roll of exactly what is needed touches.'),
});

interface FirstBlood {
  sheet: z.output<typeof sheet>;
  options: z.output<typeof houseRules>;
}

const defineAction = actionsOf<FirstBlood>();

const lunge = defineAction({
  summary: 'Try for a touch.',
  verb: 'lunges at',
  timing: 'turn',
  slots: [MAIN],
  fields: { target: field.combatant() },
  rolls: { touch: 20 },
  values: { needed: { rule: 'touch', schema: field.integer() }, touch: { rule: 'touch', schema: z.boolean() } },
  modifies: ['needed'],
  resolve(table, action) {
    const { actor, options } = table;
    const target = table.who(action.target);
    table.require('winded', !hasStatus(actor, 'winded'), () => `${actor.name} is winded, and cannot lunge.`);

    const terms = sum(options.baseNeeded).plus(target.sheet.guard, 'guard').minus(actor.sheet.skill, 'skill');
    terms.minusEach(table.modifiers('needed'));
    const needed = table.value('needed', terms.total, () => `needs ${terms.total}: ${terms.toString()}`);

    const roll = table.roll('touch');
    const lands = roll === needed ? table.reading('tiesTouch') : roll > needed;
    if (table.value('touch', lands, () => `rolled ${roll}: ${lands ? 'a touch' : 'a miss'}`)) {
      table.hurt(target, 1, { by: actor });
    }
    if (roll === 1) table.startStatus(actor, 'winded', { turns: 1 });
  },
});

export const firstBlood = defineRuleset<FirstBlood>({
  id: 'first-blood',
  version: 1,
  name: 'First Blood',
  summary: 'A fencing bout on a d20.',
  credit: 'Written for encounter-log, as an example.',
  rules: {
    touch: {
      says: "A d20 must reach 11, plus the target's guard, less the attacker's skill. A touch costs 1 stamina.",
    },
    winded: { says: 'Whoever rolls a 1 cannot lunge on their next turn.' },
  },
  sheet,
  exampleSheet: { skill: 3, guard: 2 },
  houseRules,
  actions: { lunge },
  turns: {},
  vitals: ({ stamina }) => ({ hp: stamina }),
});
