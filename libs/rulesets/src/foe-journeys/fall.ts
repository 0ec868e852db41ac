import { field, hasStatus, inQuotes, named, type Table } from '#engine';
import { LEAPING } from './effects';
import { defineAction, type FoeJourneys } from './game';

export const fall = defineAction({
  summary: 'Fall from a height, at any time.',
  verb: ({ meters }) => `falls ${meters} m`,
  timing: 'any-time',
  fields: {
    meters: field.distance(),
    skill: field
      .name()
      .optional()
      .describe("The faller's own attack skill, when that caused the fall.")
      .meta({ gmOnly: true }),
  },
  values: { damage: { rule: 'fall', schema: field.count() } },
  gmOnly: ({ skill }) => (skill === undefined ? undefined : 'say that a skill caused a fall'),
  offers: ({ options }) => [{ meters: 2 * options.fallStep }],

  resolve(table, { meters, skill }) {
    const { actor } = table;
    if (skill !== undefined) {
      const own = named(actor.sheet.skills, skill, table.fight) !== undefined;
      table.require(
        'fall',
        own,
        () => `${actor.name} has no skill ${inQuotes(skill)} that could have caused the fall.`,
      );
      table.discretion('fall', `The fall was put down to ${actor.name}'s own skill.`);
    }
    const leapt = skill !== undefined || hasStatus(actor, LEAPING);
    const [harm, why] = leapt ? [0, 'no damage: their own skill caused it'] : harmOf(table, meters);
    table.hurt(
      actor,
      table.value('damage', harm, () => why),
      { cause: 'fall' },
    );
    table.endStatus(actor, LEAPING);
  },
});

function harmOf(table: Table<FoeJourneys>, meters: number): [damage: number, why: string] {
  const { fallStep, fallPercent, knockoutFall } = table.options;
  const full = table.actor.maxHp ?? 0;
  if (meters >= knockoutFall) return [full, `${knockoutFall} m or more knocks out`];
  if (meters <= fallStep) return [0, `no damage up to ${fallStep} m`];

  const steps = Math.floor(meters / fallStep);
  const [each, total] = [(full * fallPercent) / 100, (full * fallPercent * steps) / 100];
  const rounded = {
    'total-up': Math.ceil(total),
    'total-down': Math.floor(total),
    'each-step-up': Math.ceil(each) * steps,
  };
  const damage = Number.isInteger(each) ? total : rounded[table.reading('fallRounding')];
  return [damage, `${damage} damage: ${steps} × ${fallPercent}% of ${full} HP`];
}
