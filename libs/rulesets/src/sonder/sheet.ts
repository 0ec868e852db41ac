import { type Versioned, countOf, field, type Ruleset, spelledAs, z } from '#engine';
import { DAMAGE_TYPES, WEAPON_NAMES } from './weapons';

export const STATS = ['body', 'mind', 'general'] as const;
export const SEVERITIES = ['minor', 'moderate', 'major'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Those that the rules name. A sheet may have any other. */
const SKILLS = ['melee', 'ranged', 'unarmed', 'athletics', 'dexterity', 'stealth', 'perception'];

const CUSTOM_ARMOR_POINTS = 5;

const level = () => field.count(100).default(0);
const armorClasses = z.strictObject({ slash: level(), pierce: level(), blunt: level(), magic: level() });

export const weaponName = z.enum(WEAPON_NAMES);

/** The stat and the skill that make up a pool. */
export const pairing = z.strictObject({ stat: z.enum(STATS).default('body'), skill: field.name() });
export type Pairing = z.output<typeof pairing>;

const spell = z.strictObject({
  name: field.name(),
  skill: field.name().describe('Rolled with Mind.'),
  kind: z.enum(['attack', 'save', 'summons']).default('attack'),
  save: pairing.optional().describe('What its targets roll, unless the caster names something else.'),
  area: z.boolean().optional().describe('A save that can be forced on several targets at once.'),
  range: field.distance().optional(),
  damageType: z.enum(DAMAGE_TYPES).default('magic'),
  harmless: z.boolean().optional().describe('It leaves no wound, only its status.'),
  status: field.name().optional(),
  duration: field.integer(1, 1_000).optional().describe("How many of the target's turns the status lasts."),
});
export type Spell = z.output<typeof spell>;

const potion = z.strictObject({
  name: field.name(),
  count: field.count(1_000).default(1),
  heals: z.enum(SEVERITIES).optional().describe('It heals as much as one such wound.'),
});

export const sheet = z
  .strictObject({
    stats: z.strictObject({ body: level(), mind: level(), general: level() }),
    skills: z
      .record(field.name(), field.count(100))
      .default({})
      .describe('A skill that is left out is 0.')
      .meta({ usualNames: SKILLS }),
    weapon: weaponName.default('fists'),
    offhand: weaponName.optional(),
    spareWeapons: z.array(weaponName).max(20).optional().describe('Carried, and drawn with a bonus action.'),
    enchanted: z
      .union([z.boolean(), z.array(weaponName).max(20)])
      .optional()
      .describe('The weapons that may deal magic damage, or true for the main one.'),
    ammunition: field.count(10_000).optional().describe('Left out, it is not counted.'),
    armor: armorClasses.optional(),
    customArmor: z.boolean().optional(),
    shield: armorClasses.optional(),
    spells: z.array(spell).max(100).optional(),
    potions: z.array(potion).max(50).optional(),
    speed: field.distance().optional().describe('Blocks a turn. By default, what the house rule says.'),
    actionPool: z
      .strictObject({
        actions: field.integer(1, 10).optional(),
        bonusActions: field.count(10).optional(),
        reactions: field.count(10).optional(),
      })
      .optional()
      .describe('One of each, unless it says otherwise.'),
    dc: field.count(100).optional().describe('In PvE, attacks on this creature are checked against it.'),
  })
  .refine(
    ({ customArmor, armor }) =>
      !customArmor || !armor || armor.slash + armor.pierce + armor.blunt <= CUSTOM_ARMOR_POINTS,
    {
      path: ['armor'],
      message: `Custom armor has ${CUSTOM_ARMOR_POINTS} points for slash, pierce and blunt together.`,
    },
  );

export type Sheet = z.output<typeof sheet>;

const protection = z.strictObject({ name: field.name(), ...armorClasses.shape });

/** Weapons need none: the rulebook lists them, and a sheet names them already. */
export const tables: Ruleset['tables'] = {
  spells: { summary: 'What each spell is rolled with, and what it does.', entry: spell, headings: { name: ['spell'] } },
  potions: { summary: 'What each potion heals.', entry: potion, own: ['count'], headings: { name: ['potion'] } },
  armor: { summary: 'The armor classes of each suit.', entry: protection },
  shields: {
    summary: 'The armor classes of each shield.',
    entry: protection,
    parts: ['shield'],
    headings: { name: ['shield'] },
  },
};

export function skillOf({ skills }: Sheet, skill: string, fight?: Versioned): number {
  return countOf(skills, spelledAs(Object.keys(skills), skill, fight) ?? skill);
}
