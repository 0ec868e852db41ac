import { field, z } from '#engine';
import { formula, list, name, phrases, scalar, sentence, steps } from './parts';

const fighter = (description: string) => name().optional().describe(description);

export const stepFormat = z.strictObject({
  if: formula('The step is taken only if this holds.'),
  then: steps('Steps for when the condition holds.'),
  else: steps('Steps for when it does not.'),
  rule: name().optional().describe("The rule that this step belongs to. By default, the action's."),

  require: formula('Without this, the action is against the rules.'),
  message: sentence().optional().describe('What a finding says when it does not hold. {formulas} are filled in.'),

  roll: name().optional().describe('Rolls dice, and gives their total this name.'),
  dice: formula('Such as d20 + strength, (skill + 2)d6, 4dF or weapon.damage.'),
  advantage: formula('If this holds, one more die is rolled and the worst is dropped.'),
  disadvantage: formula('If this holds, one more die is rolled and the best is dropped.'),
  keepHighest: formula('How many of the dice count.'),
  keepLowest: formula('How many of the dice count.'),
  doubleDice: formula('If this holds, twice as many dice are rolled.'),
  explode: formula('A die that shows this or more adds another die.'),
  successes: formula('Counts the dice that show this or more, instead of adding them up.'),
  low: z.boolean().optional().describe('A low die is the good one.'),

  value: name().optional().describe('Works something out that players state, and can get wrong.'),
  let: name().optional().describe('Works something out that nobody states.'),
  is: formula('The formula.'),
  grades: list(z.record(z.string(), scalar()))
    .optional()
    .describe('Words with their conditions. The first that holds counts, and the last is "otherwise".'),
  table: z.record(z.string(), scalar()).optional().describe('Results by range (1-3, 10+) or by word, of "from".'),
  modifiers: z.enum(['add', 'subtract']).optional().describe("What a GM's bonus does to this number."),
  called: z.array(field.name()).min(1).max(2).optional().describe('What findings call it; for a yes or no, each.'),
  explain: sentence().optional().describe('Instead of the usual explanation. {formulas} and {working} are filled in.'),
  words: z
    .union([phrases(), z.record(z.string(), phrases())])
    .optional()
    .describe('What players call this number; or, by grade or by yes and no, what they say.'),

  hurt: fighter('Who loses health.'),
  heal: fighter('Who regains health.'),
  by: formula('How much; or, for a roll, who rolls.'),
  give: name().optional().describe('A status.'),
  remove: name().optional().describe('A status.'),
  turns: formula('How long the status lasts, if not as usual.'),
  level: formula('How strong the status is.'),
  add: formula('How much is added to a resource or a counter.'),
  take: formula('How much is taken from a resource or a counter.'),
  set: formula('A resource or a counter, such as actor.rage.'),
  to: formula('Who gets a status; what is added to; or what is set.'),
  from: formula('Who loses a status; what is taken from; or what a table is read by.'),
  defeat: fighter('Who is out of the fight.'),
  revive: fighter('Who is back in the fight.'),
  flee: fighter('Who gets away.'),
  win: fighter('Whose side wins.'),
  say: sentence().optional().describe('A line for the record. {formulas} are filled in.'),

  each: steps('Steps for each of several targets.'),
  await: list(name()).min(1).optional().describe('The actions with which the target may answer.'),
  unanswered: steps('What happens if they do not. Without this, an answer is required.'),
});

export type StepText = z.output<typeof stepFormat>;
