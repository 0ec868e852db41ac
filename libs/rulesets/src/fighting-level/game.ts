import { actionsOf, field, reading, tunable, yesNoReading, z, type Combatant, type Ruleset } from '#engine';

export const FORMS = ['physical', 'emission', 'special'] as const;
export type Form = (typeof FORMS)[number];

/** A hit on its way to its target. It is stored with the answer that it awaits. */
export type Blow = {
  readonly attack: string;
  /** Absent for an attack that a record made although it is not on the sheet. */
  readonly form?: Form;
  readonly damage: number;
  readonly status?: string;
  readonly duration?: number;
  readonly reversed?: true;
  /** A faulty record leaves it open whether this hit. It did if its target answers it. */
  readonly inDoubt?: true;
};

export const MANEUVERS = ['dodge', 'block', 'transevasion', 'reversal', 'save'] as const;
export type Maneuver = (typeof MANEUVERS)[number];

const percentage = () => field.count(10_000).optional();
const cost = () => field.count().optional().describe('The fewest chions that it takes.');

const attack = z
  .strictObject({
    name: field.name(),
    form: z.enum(FORMS),
    toHit: percentage().describe('With whatever attributes improve it. A special attack may have none.'),
    damage: field.count(100_000_000).default(0),
    status: field.name().optional().describe('What it inflicts when it lands.'),
    duration: field.integer(1, 1_000).optional().describe("How many of the target's turns the status lasts."),
    range: field.distance().optional(),
    cost: cost(),
  })
  .refine(({ form, toHit }) => form === 'special' || toHit !== undefined, {
    path: ['toHit'],
    message: 'Only a special attack can do without a toHit.',
  });
export type Attack = z.output<typeof attack>;

const power = z.strictObject({ name: field.name(), kind: z.enum(['emission', 'innate']), cost: cost() });
export type Power = z.output<typeof power>;

export const sheet = z.strictObject({
  fightingLevel: field.count(),
  actions: field.integer(1, 1_000).describe('Slots a period.'),
  hp: field.integer(1),
  attacks: z.array(attack).max(100).default([]),
  defenses: z
    .strictObject({
      dodge: percentage(),
      block: percentage(),
      transevasion: percentage(),
      reversal: percentage(),
      save: percentage(),
    })
    .default({})
    .describe('A percentage for each maneuver that the character has.'),
  powers: z.array(power).max(100).optional().describe('What can be activated, besides the attacks.'),
  movementRate: field.distance().optional(),
  chions: field.count().optional(),
});

export const tables: Ruleset['tables'] = {
  attacks: {
    summary: "Each attack's form, chance and damage. A sheet may give its own chance, as attributes improve it.",
    entry: attack,
    own: ['toHit'],
    headings: { name: ['attack'] },
  },
  powers: { summary: 'What can be activated, and its cost.', entry: power, headings: { name: ['power'] } },
};

export const houseRules = z.strictObject({
  initiativeRounding: reading(['down', 'nearest', 'up'], 'How the fighting level’s share of initiative is rounded.'),
  saveIsFree: yesNoReading(true, 'Whether a save can be made without a slot.'),
  longMove: reading(['full-action', 'free'], 'What a move of more than half the movement rate costs.'),
  criticals: reading(['physical', 'all'], 'Which attacks a 01 or an 02 multiplies.'),
  backfireRounding: reading(['down', 'up'], 'How half the damage of a backfire is rounded.'),
  defensesFailHigh: yesNoReading(true, 'Whether the rolls that always miss also always fail a defence.'),
  blockStops: reading(['all', 'half'], 'How much of the damage a block stops.'),
  reverseAgain: yesNoReading(false, 'Whether a reversed emission can be reversed once more.'),
  levelsPerInitiative: tunable(500, 'The fighting level that is worth 1 initiative.', { min: 1, max: 1_000_000 }),
  alwaysMissesFrom: tunable(91, 'The lowest roll that misses at any percentage.', { min: 2, max: 101 }),
  multiplierOn01: tunable(3, 'What a roll of 01 multiplies the damage by.', { min: 1, max: 10 }),
  multiplierOn02: tunable(2, 'What a roll of 02 multiplies the damage by.', { min: 1, max: 10 }),
  backfiresUpTo: tunable(2, 'The highest second roll at which a 100 backfires.', { max: 100 }),
});

export interface FightingLevel {
  sheet: z.output<typeof sheet>;
  options: z.output<typeof houseRules>;
}

export type Fighter = Combatant<FightingLevel>;

export const defineAction = actionsOf<FightingLevel>();
