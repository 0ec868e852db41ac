import { field, sum, z, type Declared, type Table } from '#engine';
import { dotsIn, gmsSay, training, untrained, withAbility } from './abilities';
import { CATEGORIES, defineAction, type TraitChallenge } from './game';
import { resultValue, rollAgainst, type Result } from './outcome';

export const testFields = {
  category: z.enum(CATEGORIES).default('mental'),
  ability: field.name().optional(),
  difficulty: field.count(1_000).describe('In percent.'),
  traitDifficulty: field.count(1_000).optional(),
  needsTraits: z.boolean().optional().describe('The GM says that it fails outright below the trait difficulty.'),
  ...training,
};

export const testValues = { chance: { rule: 'test', schema: field.integer() }, result: resultValue };

export const test = defineAction({
  summary: 'Try a task against a difficulty, at any time.',
  verb: ({ actor, ability }, fight) =>
    ability === undefined ? 'makes a test' : withAbility('tests')({ actor, ability }, fight),
  timing: 'any-time',
  fields: testFields,
  rolls: { test: 100 },
  values: testValues,
  modifies: ['chance'],
  gmOnly: gmsSay,
  offers: () => [{ difficulty: 50 }],
  resolve: (table, action) => void takeTest(table, action),
});

export function takeTest(table: Table<TraitChallenge>, action: Declared<typeof testFields>): Result {
  const { actor, options } = table;
  const { category, ability, difficulty, traitDifficulty, needsTraits } = action;
  const traits = actor.sheet.traits[category];
  const spare = traitDifficulty === undefined ? 0 : traits - traitDifficulty;
  const dots = dotsIn(actor, ability, table.fight);
  const { fails, penalty } = untrained(table, action);
  const outmatched = needsTraits && spare < 0 ? `${traits} ${category} traits are too few` : undefined;
  if (outmatched) table.discretion('abilities', `The GM said that this needs ${traitDifficulty} ${category} traits.`);

  const odds = sum(100)
    .minus(difficulty, 'difficulty')
    .plus(options.perDot * dots, `for ${dots} dots`)
    .plus(options.perTrait * spare, `for ${traits} traits against ${traitDifficulty}`)
    .minus(penalty, 'for being untrained')
    .plusEach(table.modifiers('chance'));
  const chance = table.value('chance', odds.total, () => `chance ${odds.explained()}`);
  return rollAgainst(table, 'test', chance, fails ?? outmatched);
}
