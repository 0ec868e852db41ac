import { field, type Ruleset, z } from '#engine';

export const WAYS = ['melee', 'ranged', 'spell'] as const;
export type Way = (typeof WAYS)[number];

/** From the lightest to the heaviest. */
export const ARMORS = ['none', 'light', 'medium', 'heavy'] as const;

export const STEALTHS = ['basic', 'skulk', 'camouflage'] as const;

const CLASSES = [
  'engineer',
  'knight',
  'cavalier',
  'mage',
  'occultist',
  'seer',
  'willshaper',
  'priest',
  'rogue',
  'bard',
  'scout',
  'ranger',
  'warrior',
] as const;
export const className = z.enum(CLASSES);
export type ClassName = z.output<typeof className>;

export const BASE_HIT: Readonly<Record<ClassName, Partial<Record<Way, number>>>> = {
  engineer: { ranged: 50, melee: 50 },
  knight: { melee: 50, spell: 65 },
  cavalier: { melee: 50 },
  mage: { spell: 65 },
  occultist: { spell: 75 },
  seer: { spell: 75 },
  willshaper: { spell: 75 },
  priest: { spell: 85, melee: 50 },
  rogue: { melee: 75, ranged: 50 },
  bard: { melee: 75, spell: 50 },
  scout: { ranged: 75, melee: 65 },
  ranger: { ranged: 75, spell: 65 },
  warrior: { melee: 60, ranged: 60 },
};

export const percent = () => field.integer(-1_000_000, 1_000_000);

const part = {
  source: z.enum(['shared-class', 'class', 'race', 'weapon', 'armor', 'item', 'tattoo', 'buff']),
  name: field.name().optional(),
  amount: percent(),
};

const bonus = z.strictObject({
  ...part,
  with: z.enum(WAYS).optional().describe('The one kind of attack that it helps. By default, all.'),
  class: className.optional().describe('The one class whose attacks it helps. By default, all.'),
});

const rating = z.union([percent(), z.array(z.strictObject(part)).max(50)]);
export type Rating = z.output<typeof rating>;

export const sheet = z.strictObject({
  hit: z
    .strictObject({ melee: percent().optional(), ranged: percent().optional(), spell: percent().optional() })
    .default({})
    .describe('Total hit, with every bonus in it. Where one is left out, it is added up from classes and bonuses.'),
  classes: z.array(className).max(4).default([]),
  bonuses: z.array(bonus).max(50).default([]),
  armorRating: rating.default(0).describe('0 or negative: a total, or its parts.'),
  mysticDefense: rating.optional().describe("0 or negative: a total, or its parts. By default, the race's own."),
  attacksPerRound: field.integer(1, 100).default(1),
  armor: z.enum(ARMORS).default('none'),
  allowedArmor: z.enum(ARMORS).optional().describe('The heaviest that the class with the stealth or evasion allows.'),
  race: field.name().optional(),
  stealth: z.enum(STEALTHS).default('basic'),
  stealthChance: percent().optional().describe('The base percentage, where race or class raises it.'),
  evasion: z.boolean().default(false),
  dodgeChance: percent().optional().describe('The base percentage, where race or class raises it.'),
  dodgeBonus: percent().default(0).describe('What gear adds to a dodge, or takes from it.'),
});
export type Sheet = z.output<typeof sheet>;

export const tables: Ruleset['tables'] = {
  bonuses: {
    summary: 'The weapons, items, tattoos and buffs that add to a total hit.',
    entry: bonus.extend({ name: field.name() }),
    headings: { name: ['weapon', 'item'], amount: ['bonus', 'hit'] },
  },
};
