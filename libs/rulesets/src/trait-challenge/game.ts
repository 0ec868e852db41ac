import { actionsOf, field, numberReading, reading, tunable, yesNoReading, z } from '#engine';

export const CATEGORIES = ['physical', 'social', 'mental'] as const;
export type Category = (typeof CATEGORIES)[number];

/** Those that the rules name. A sheet may have any other. */
const ABILITIES = `
  acting, animal ken, archery, athletics, awareness, brawl, bureaucracy, commerce, computers, crafts, demolitions,
  disguise, dodge, drive, empathy, enigmas, expression, finance, fire dancing, firearms, flesh craft, fortune-telling,
  history, intimidation, investigation, law, leadership, lore, medicine, melee, occult, panhandling, performance,
  politics, repair, rituals, science, scrounge, shadow craft, streetwise, subterfuge, survival, torture`
  .trim()
  .split(/,\s+/);

const negative = z.strictObject({
  name: field.name(),
  category: z.enum(CATEGORIES),
  count: field.integer(1, 100).default(1),
});
export type Negative = z.output<typeof negative>;

export const sheet = z.strictObject({
  traits: z.strictObject({ physical: field.count(1_000), social: field.count(1_000), mental: field.count(1_000) }),
  abilities: z
    .record(field.name(), field.count(100))
    .default({})
    .describe('Dots by ability.')
    .meta({ usualNames: ABILITIES }),
  negatives: z.array(negative).max(50).default([]).describe('Secret until someone calls one.'),
  celerity: field.count(100).default(0),
  health: field.integer(1).optional().describe('By default, what the house rule says.'),
});

export const houseRules = z.strictObject({
  health: numberReading([8], 'The damage at which someone falls, unless their sheet says otherwise.', { min: 1 }),
  damageOnFailure: reading(['when-tied', 'never', 'always'], 'When a challenger who fails in combat takes the damage.'),
  guessesLast: reading(['challenge', 'scene'], 'How long a right or a wrong guess at a negative counts.'),
  botchesAddUp: yesNoReading(true, 'Whether a second botch against one target lowers the chance again.'),
  baseChance: tunable(50, 'The chance between equals.'),
  perTrait: tunable(5, 'What each trait of difference is worth.'),
  perDot: tunable(2, 'What each dot of an ability is worth.'),
  wrongGuessPenalty: tunable(5, 'What a wrong guess at a negative costs.'),
  botchPenalty: tunable(10, 'What a botch takes off later challenges.'),
  damage: tunable(1, 'The damage of a success, of a failure where that hurts, and of a botch.'),
});

export interface TraitChallenge {
  sheet: z.output<typeof sheet>;
  options: z.output<typeof houseRules>;
}

export const defineAction = actionsOf<TraitChallenge>();
