import { field, z } from '#engine';
import { GAME_FORMAT, GAME_LIMITS } from '../limits';
import { byName, formula, list, name, phrases, scalar, sentence, steps } from './parts';

export const FIELD_TYPES = ['number', 'yes/no', 'dice', 'text', 'names'] as const;

const plainField = z.strictObject({
  type: z.enum(FIELD_TYPES).optional().describe('By default, what the default looks like, or else a number.'),
  default: scalar().optional().describe('Without one, it must be given.'),
  min: field.integer().optional(),
  max: field.integer().optional(),
  choices: list(field.name()).min(1).optional(),
  says: sentence().optional().describe('What it is, for forms.'),
  words: phrases().optional().describe('What else players call it.'),
});
const fieldOr = <T extends z.ZodType>(long: T) => z.union([scalar(), list(field.name()).min(1), long]);
const sheetField = plainField.extend({
  list: byName(fieldOr(plainField)).optional().describe('A list of named things, each with these fields.'),
});

const rule = z.strictObject({
  says: sentence(),
  unbreakable: z.boolean().optional().describe('It only says what follows, and nobody can break it.'),
  unseen: z.boolean().optional().describe('A log cannot show a breach of it for sure, so the importer asks.'),
});
const ruleOf = (what: string) =>
  sentence().optional().describe(`The id of a rule, or the sentence of this ${what}'s own.`);

const status = z.strictObject({
  rule: ruleOf('status'),
  turns: formula("How many of its bearer's turns it lasts. Without turns or rounds, until it is removed."),
  rounds: formula('How many more rounds must begin before it ends. 1 is the rest of this round.'),
  ends: z.enum(['start', 'end']).optional().describe('Whether it ends as its last turn starts, or as that ends.'),
  countedBy: z.enum(['bearer', 'giver']).optional().describe('Whose turns count.'),
  skipsTurn: z.boolean().optional(),
  prevents: list(name()).optional().describe('Actions that its bearer cannot take.'),
  nextRoll: formula("What it adds to its bearer's next roll, whatever that is. The roll then ends it."),
  turnStart: steps("What happens as each of its bearer's turns starts."),
  turnEnd: steps("What happens as each of its bearer's turns ends."),
});

export const TARGETS = ['foe', 'foes', 'all foes', 'ally', 'allies', 'all allies', 'nobody'] as const;

const action = z.strictObject({
  like: name().optional().describe('Another action, whose rule, costs and steps it has unless it gives its own.'),
  changes: steps('With "like": steps that alter those of the other action which do the same, such as "hurt: target".'),
  rule: ruleOf('action'),
  summary: sentence().optional().describe('For those who choose it from a list.'),
  verb: field.name().optional().describe('Stands between the actor and the target: "lunges at".'),
  when: z.enum(['turn', 'any time', 'answer']).optional().describe('By default, on a turn.'),
  takes: list(name()).optional().describe('The slots of a turn that it uses up: by default main. Or: nothing.'),
  target: z.enum(TARGETS).optional().describe('By default a foe, if the steps speak of a target.'),
  mostTargets: formula('How many targets it may have.'),
  choose: byName(fieldOr(plainField))
    .optional()
    .describe('What the player picks: from a list on the sheet, or a field.'),
  cost: byName(scalar()).optional().describe('How much of each resource it needs and spends.'),
  uses: formula('How often a fighter may take it in one fight.'),
  cooldown: formula('For how many of their next turns a fighter cannot take it again.'),
  words: phrases().optional().describe('Words in a log that mean this action. By default, its name.'),
  hints: phrases().optional().describe('Words that suggest it, and may be mere story.'),
  usual: z.boolean().optional().describe('A roll may be this action with no word said.'),
  steps: steps('What happens, in order. With "like", after the steps of the other action.'),
});

const restriction = z.strictObject({
  rule: ruleOf('restriction'),
  if: scalar().describe('A condition of the fighter who acts.'),
  only: list(name()).min(1).describe('The actions that they may still take.'),
});

const initiative = z.strictObject({
  dice: scalar(),
  rule: ruleOf('roll'),
  every: z.enum(['fight', 'round']).optional(),
  lowestFirst: z.boolean().optional(),
  ties: list(scalar()).optional().describe('Formulas, of which the higher goes first, or "listed". Then a new roll.'),
});

const data = z.record(z.string(), z.unknown());

const example = z.strictObject({
  name: sentence(),
  options: data.optional().describe('House rules.'),
  combatants: list(data).optional().describe('As in a fight file. By default ash and bo, with the example sheet.'),
  actions: z.array(data).max(GAME_LIMITS.exampleActions).describe('As in a fight file, with "expect" and "breaks".'),
  after: z.record(z.string(), z.record(z.string(), scalar())).optional().describe('What is then true of each fighter.'),
  winner: field.name().optional(),
});

export const gameFormat = z.strictObject({
  format: z.int().min(1).max(GAME_FORMAT, 'This file is in a newer format than this release reads.').default(1),
  id: z
    .string()
    .regex(/^(?!core$)[a-z][a-z0-9-]{1,39}$/, 'An id has 2 to 40 small letters, digits and hyphens, as in iron-ring.')
    .describe('What fight files call the game.'),
  version: field.integer(1).default(1),
  name: field.name(),
  summary: sentence().optional(),
  credit: sentence().optional(),
  needsGm: sentence().optional().describe('Makes a duel wait for a GM. It completes "A GM must …".'),
  sheet: byName(fieldOr(sheetField)).default({}),
  exampleSheet: data.optional().describe('A sheet to start from.'),
  derived: byName(scalar()).default({}).describe('Formulas of one fighter, such as defence: 10 + agility.'),
  health: z
    .union([scalar(), z.strictObject({ max: scalar(), words: phrases().optional() })])
    .optional()
    .describe('Hit points at the start. At 0 a fighter is down.'),
  lastingHarm: z
    .strictObject({
      dailyRecovery: z.int().min(0).max(100).describe('The percent of full health that a day of rest gives back.'),
    })
    .optional()
    .describe('Lost health carries into later fights. Without this, every fight begins whole.'),
  resources: byName(
    z.union([
      scalar(),
      z.strictObject({
        max: scalar(),
        start: formula('By default, full.'),
        regain: formula('At the start of each of their turns.'),
        words: phrases().optional(),
      }),
    ]),
  ).default({}),
  counters: list(name()).default([]).describe('Numbers that start at 0, such as wounds or points.'),
  houseRules: byName(fieldOr(plainField)).default({}),
  rules: byName(z.union([sentence(), rule])).default({}),
  order: z
    .union([z.enum(['listed', 'any', 'simultaneous']), z.strictObject({ by: list(scalar()).min(1) })])
    .optional()
    .describe('Where nobody rolls for it. "by" puts the highest first.'),
  initiative: z.union([scalar(), initiative]).optional(),
  slots: byName(scalar()).optional().describe('How many of each a turn has. By default, one main action.'),
  turnStart: steps('What happens as each turn starts.'),
  turnEnd: steps('What happens as each turn ends.'),
  downWhen: formula('A fighter of whom this holds is out of the fight.'),
  winsWhen: formula('A fighter of whom this holds wins for their side.'),
  lastRound: z
    .strictObject({ round: scalar(), highest: formula('The side with the most of this wins. Without it, a draw.') })
    .optional(),
  statuses: byName(z.union([status, z.literal(true).transform((): z.output<typeof status> => ({}))])).default({}),
  restrictions: byName(restriction).default({}).describe('Conditions under which only some actions are allowed.'),
  actions: byName(action),
  ignore: phrases().default([]).describe('Phrases in a log that claim nothing, with # for a number.'),
  examples: z.array(example).max(GAME_LIMITS.examples).default([]),
});

export type GameText = z.output<typeof gameFormat>;
export type ActionText = z.output<typeof action>;
export type StatusText = z.output<typeof status>;
export type ExampleText = z.output<typeof example>;
export type FieldText = z.output<typeof sheetField>;
export type FieldSource = GameText['sheet'][string];
