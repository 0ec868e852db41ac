import { field, MAIN, signed, sum, z, type Sum, type Table } from '#engine';
import { defineAction, type Imarel } from './game';
import { rememberBlow } from './notes';
import { ARMORS, percent, STEALTHS } from './sheet';

export const HIDDEN = 'hidden';

export function chanceValues(rule: string) {
  return { chance: { rule, schema: field.integer() }, success: { rule, schema: z.boolean() } };
}

export const sneak = defineAction({
  summary: 'Try to go unseen and unheard.',
  verb: 'sneaks',
  timing: 'turn',
  slots: [MAIN],
  fields: {
    stealth: z.enum(STEALTHS).optional().describe("By default, the sheet's kind."),
    plainSight: z.boolean().optional().describe('There is nothing to hide behind.'),
  },
  rolls: { stealth: 100 },
  values: { ...chanceValues('stealth'), pace: { rule: 'stealth', schema: z.enum(['full', 'half']) } },
  modifies: ['chance'],
  resolve(table, action) {
    const { actor, options } = table;
    const { stealth: own, stealthChance = options.baseStealth, armor } = actor.sheet;
    const { stealth: kind = own, plainSight } = action;
    table.require('stealth', kind === own || kind === 'basic', () => `${actor.name} does not have ${kind}.`);
    table.require('stealth', !plainSight || kind === 'skulk', () => 'Only skulk can hide someone in plain sight.');

    const terms = sum(kind === own ? stealthChance : options.baseStealth, kind === 'basic' ? '' : kind);
    if (kind === 'basic') terms.minus(armorPenalty(table), `${armor} armor`);
    else if (wearsForbiddenArmor(table, 'stealth')) terms.minus(options.forbiddenArmorPenalty, `${armor} armor`);
    const slowed = kind === 'skulk' && armor === 'heavy';
    table.value('pace', slowed ? 'half' : 'full', () => (slowed ? 'at half pace in heavy armor' : ''));

    if (rollWithin(table, 'stealth', terms)) table.startStatus(actor, HIDDEN);
    else table.endStatus(actor, HIDDEN);
  },
});

export const dodge = defineAction({
  summary: 'Dodge, when the GM calls for it. It takes no turn.',
  verb: 'dodges',
  timing: 'any-time',
  rolls: { dodge: 100 },
  values: chanceValues('dodge'),
  modifies: ['chance'],
  resolve(table) {
    const { actor, options } = table;
    const { dodgeChance = options.baseDodge, dodgeBonus, evasion, armor } = actor.sheet;
    const terms = sum(dodgeChance).plus(dodgeBonus, 'gear');
    if (!evasion || wearsForbiddenArmor(table, 'dodge')) terms.minus(armorPenalty(table), `${armor} armor`);
    const dodged = rollWithin(table, 'dodge', terms, () => table.reading('dodgeFailsOn100'));
    if (!dodged) rememberBlow(table, actor, { action: table.number });
  },
});

export const check = defineAction({
  summary: 'Roll against a percentage that the GM sets. It takes no turn.',
  verb: 'makes a check',
  timing: 'any-time',
  fields: { chance: percent() },
  rolls: { check: 100 },
  values: { chance: { rule: 'chance', schema: field.integer() }, success: { rule: 'result', schema: z.boolean() } },
  modifies: ['chance'],
  gmOnly: 'set the chance of a check',
  offers: () => [{ chance: 50 }],
  resolve(table, { chance }) {
    table.discretion('chance', `The GM set a chance of ${signed(chance)}.`);
    if (!rollWithin(table, 'check', sum(chance), () => true))
      rememberBlow(table, table.actor, { action: table.number });
  },
});

/** Rolls a d100 that must not be above a chance, and says whether it succeeded. */
export function rollWithin(table: Table<Imarel>, purpose: string, terms: Sum, failsOn100?: () => boolean): boolean {
  terms.plusEach(table.modifiers('chance'));
  const chance = table.value('chance', terms.total, () => `chance ${terms.explained()}`);
  const roll = table.roll(purpose);
  const succeeds = roll <= chance && !(roll === 100 && failsOn100?.());
  return table.value('success', succeeds, () => `rolled ${roll}: a ${succeeds ? 'success' : 'failure'}`);
}

function armorPenalty({ actor: { sheet }, options }: Table<Imarel>): number {
  return sheet.armor === 'none' ? 0 : options[`${sheet.armor}ArmorPenalty`];
}

function wearsForbiddenArmor(table: Table<Imarel>, rule: string): boolean {
  const { name, sheet } = table.actor;
  if (sheet.allowedArmor !== undefined) return ARMORS.indexOf(sheet.armor) > ARMORS.indexOf(sheet.allowedArmor);
  if (sheet.armor !== 'none') {
    table.unchecked(rule, `${name}'s sheet does not say what armor the class allows, so no penalty was taken.`);
  }
  return false;
}
