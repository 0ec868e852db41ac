import { field, folded, type Ruleset, z } from '#engine';

export const AFFLICTIONS = [
  'snared',
  'knocked-down',
  'paralysed',
  'poisoned',
  'blinded',
  'burning',
  'bleeding',
] as const;
export type Affliction = (typeof AFFLICTIONS)[number];

export const EXTRA_ACTIONS = ['major', 'movement', 'skill', 'chem', 'perk'] as const;
export type ExtraAction = (typeof EXTRA_ACTIONS)[number];

const MOST = 1_000_000;
const amount = () => field.count(MOST);
const bonus = () => field.integer(-MOST, MOST);

/** The game keeps its skills, perks and consumables in a spreadsheet, so a community's tables or each sheet say what they do. */
const effects = z.strictObject({
  hitBonus: bonus().optional(),
  damageBonus: bonus().optional(),
  critBonus: bonus().optional(),
  ignoresCover: z.boolean().optional().describe('Passes light cover.'),
  inflicts: z.array(z.enum(AFFLICTIONS)).max(AFFLICTIONS.length).optional().describe('Statuses that a hit gives.'),
  tier: field.count(1_000).optional().describe('How long a burn lasts. By default, the tier of the item or weapon.'),
  turns: field.integer(1, 1_000).optional().describe('How long the effects on attacks last. By default, one turn.'),
  stealth: z.boolean().optional().describe('Hides its user.'),
  detectNeeded: field.integer(1, 100).optional().describe('The roll that detects someone whom this has hidden.'),
  extraAction: z.enum(EXTRA_ACTIONS).optional().describe('One more action of this type, this turn.'),
  topOfOrder: z.boolean().optional(),
  leaps: z.boolean().optional().describe('A fall that follows it in the same turn does no damage.'),
  heals: amount().optional(),
  restoresAp: amount().optional(),
});
export type Effects = z.output<typeof effects>;

const ability = {
  name: field.name(),
  action: z.enum(['minor', 'major']).default('minor'),
  effects: effects.default({}),
};

const skill = z.strictObject({
  ...ability,
  ap: amount().describe('What it costs, whether it works or not.'),
  needed: field.integer(1, 100).describe('The lowest roll on which it works.'),
});
export type Skill = z.output<typeof skill>;

const perk = z.strictObject({ ...ability, oncePerScene: z.boolean().default(false) });

const item = z.strictObject({
  name: field.name(),
  kind: z.enum(['explosive', 'healing', 'chem', 'food']),
  tier: field.count(1_000).default(1),
  amount: amount().default(0).describe("An explosive's damage, a healing item's HP or a food's AP."),
  count: amount().default(1),
  effects: effects.default({}),
});
export type Item = z.output<typeof item>;

function listOf<Entry extends { name: string }>(entry: z.ZodType<Entry>) {
  const distinct = (list: Entry[]) => new Set(list.map(({ name }) => folded(name))).size === list.length;
  return z.array(entry).max(100).refine(distinct, 'Two of these have the same name.').default([]);
}

export const sheet = z.strictObject({
  level: field.integer(1, MOST).describe('Base levels and gear together.'),
  weaponTier: field.count(1_000),
  armorTier: field.count(1_000),
  bonusDamage: bonus().default(0),
  bonusHp: bonus().default(0),
  hitBonus: bonus().default(0),
  critBonus: bonus().default(0),
  ap: amount().default(0),
  startHp: field.integer(1, MOST).optional().describe('When not at full health.'),
  startAp: amount().optional().describe('When not at full AP.'),
  startHidden: z.boolean().optional().describe('They come to the fight in stealth.'),
  radio: z.boolean().default(false).describe('Their faction has the radio perk.'),
  skills: listOf(skill),
  perks: listOf(perk),
  items: listOf(item),
});
export type Sheet = z.output<typeof sheet>;

export const tables: Ruleset['tables'] = {
  skills: {
    summary: 'What each skill costs, the roll that it needs, and what it does.',
    entry: skill,
    headings: { name: ['skill'], ap: ['AP cost', 'cost'], needed: ['roll', 'roll needed'] },
  },
  perks: { summary: 'What each perk does, and how often.', entry: perk, headings: { name: ['perk'] } },
  items: {
    summary: 'Consumables and explosives.',
    entry: item,
    own: ['count'],
    headings: { name: ['item', 'consumable', 'explosive'], kind: ['type'] },
  },
};

/** The resource that counts how many of an item are left. */
export function stockOf({ name }: Item): string {
  return `item:${name}`;
}
