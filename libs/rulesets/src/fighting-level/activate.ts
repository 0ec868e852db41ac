import { combatantIn, field, inQuotes, MAIN, named, type Versioned } from '#engine';
import { chionsField, spendChions } from './chions';
import { defineAction, type Fighter, type Power } from './game';
import { beginMoment } from './moment';
import { ATTACK, READIED, spendSlot } from './period';

export const activate = defineAction({
  summary: 'Activate a power. An emission is free; an innate ability takes a slot, which also pays for its use.',
  verb: 'activates a power',
  timing: 'turn',
  slots: ({ actor, power }, fight) => slotsFor(fight, combatantIn(fight, actor), power),
  fields: {
    power: field.name().describe('A power, an emission or a special attack on the sheet.'),
    chions: chionsField,
  },
  offers: (_fight, actor) => powersOf(actor).map(({ name }) => ({ power: name })),

  pay(table, { power }) {
    if (isInnate(table.fight, table.actor, power)) spendSlot(table, table.actor);
  },

  resolve(table, action) {
    const { actor } = table;
    const missing = () => `${actor.name} has no power ${inQuotes(action.power)} to activate.`;
    const power = table.need('slots', named(powersOf(actor), action.power, table.fight), missing);
    spendChions(table, action.chions, power);
    beginMoment(table);
    table.announce(`${power.name} is active`);
    if (isAttack(table.fight, actor, power.name)) {
      table.startStatus(actor, READIED, { turns: 0, details: { attack: power.name } });
    }
  },
});

function powersOf({ sheet: { powers = [], attacks } }: Fighter): Power[] {
  const ofAttacks = attacks.flatMap(({ name, form, cost }): Power[] => {
    if (form === 'physical') return [];
    // An emission is paid for when it is fired.
    return [form === 'emission' ? { name, kind: 'emission' } : { name, kind: 'innate', cost }];
  });
  return [...ofAttacks, ...powers];
}

function slotsFor(fight: Versioned, fighter: Fighter, power: string): string[] {
  if (isAttack(fight, fighter, power)) return [MAIN, ATTACK];
  return isInnate(fight, fighter, power) ? [MAIN] : [];
}

function isAttack(fight: Versioned, { sheet }: Fighter, power: string): boolean {
  return named(sheet.attacks, power, fight)?.form === 'special';
}

function isInnate(fight: Versioned, fighter: Fighter, power: string): boolean {
  return named(powersOf(fighter), power, fight)?.kind === 'innate';
}
