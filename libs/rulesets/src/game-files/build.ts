import { COMMON_ACTIONS, entryOf, parseTyped, spelledAs, z, type Ruleset, type Term } from '#engine';
import { actionOf, type CompiledAction } from './action';
import { careerOf } from './career';
import { endingsOf } from './endings';
import { exampleOf, fieldsOf, shapeOf, tablesOf, type Field } from './fields';
import type { GameText } from './format/game';
import type { OnFault } from './formulas/formula';
import { writtenOut } from './likeness';
import { alreadyTold, oneOf, sortedEntries, type Mistakes } from './mistakes';
import { scopesOf } from './names';
import { orderOf } from './order';
import { Rulebook } from './rulebook';
import { HEALTH_LEFT } from './steps/claim';
import type { Workshop } from './steps/plan';
import { USUAL_TERMS } from './steps/value';
import { landUnanswered } from './steps/waiting';
import { OWN_HEALTH } from './ticks';
import { turnsOf } from './turns';
import { vitalsOf } from './vitals';
import { vocabularyOf } from './words/vocabulary';

export interface BuiltGame {
  readonly ruleset: Ruleset;
  readonly workshop: Workshop;
}

/** Throws an `InputError` at a mistake that leaves nothing more to be checked, and adds the others to `mistakes`. */
export function build(given: GameText, mistakes: Mistakes, onFault: OnFault): BuiltGame {
  const text = withKnownActions(given, mistakes);
  const [sheet, houseRules] = [
    fieldsOf(text.sheet, ['sheet'], mistakes),
    fieldsOf(text.houseRules, ['houseRules'], mistakes),
  ];
  const declared = { text, sheet, houseRules, mistakes };
  const scopes = scopesOf(declared, onFault);
  for (const name of Object.keys(text.derived)) mistakes.attempt(() => scopes.fighter.find(name, []));
  const rulebook = new Rulebook(text.rules);
  const game: Workshop = { ...declared, scopes, rulebook, incoming: new Map(), unanswered: new Map(), steps: 0 };
  for (const [name, { rule }] of sortedEntries(text.statuses))
    mistakes.attempt(() => rulebook.use(rulebook.ruleOf(name, rule, ['statuses', name, 'rule']), 'effect'));

  const order = mistakes.attempt(() => orderOf(game));
  const actions = [...(order?.initiative ? [order.initiative] : []), ...actionsOf(game)];
  const vitals = mistakes.attempt(() => vitalsOf(game));
  const endings = mistakes.attempt(() => endingsOf(game));
  const turns = endings && mistakes.attempt(() => turnsOf(game, endings));
  const sheetSchema = z.strictObject(shapeOf(sheet));
  const exampleSheet = mistakes.attempt(() =>
    parseTyped(
      sheetSchema,
      { ...withoutThose(exampleOf(sheet), text), ...text.exampleSheet },
      { path: ['exampleSheet'] },
    ),
  );
  const houseRuleSchema = houseRulesOf(houseRules, mistakes);
  if (!order || !vitals || !endings || !turns || !exampleSheet || mistakes.found.length > 0) alreadyTold();

  const watches =
    text.downWhen ?? text.winsWhen ?? text.lastRound ?? order.breakTies ?? (text.order === 'any' || undefined);
  const ruleset: Ruleset = {
    id: text.id,
    version: text.version,
    name: text.name,
    summary: text.summary ?? text.name,
    credit: text.credit ?? '',
    needsGm: text.needsGm,
    rules: rulebook.texts(),
    terms: termsOf(actions),
    sheet: sheetSchema,
    exampleSheet,
    tables: tablesOf(sheet),
    houseRules: houseRuleSchema,
    actions: Object.fromEntries(actions.map(({ type, rule }) => [type, rule])),
    rollsLow: actions.flatMap(({ plan }) => [...plan.rolls].filter(([, { low }]) => low).map(([purpose]) => purpose)),
    turns: { ...order.turns, ...turns },
    healthCalled: healthCalledIn(text),
    words: vocabularyOf(game, actions),
    vitals,
    career: careerOf(text),
    onUnanswered: (stage, awaited) => landUnanswered(game, stage, awaited),
    onSettled(stage) {
      if (watches === undefined) return;
      order.breakTies?.(stage);
      endings.fell(stage);
      endings.decide(stage);
    },
  };
  return { ruleset, workshop: game };
}

/** The first of the file's words for health that is a name, and no phrase with a number in it. */
function healthCalledIn({ health }: GameText): string | undefined {
  return typeof health === 'object' ? health.words?.find((word) => /^[\p{L} ]+$/u.test(word)) : undefined;
}

/** The made-up values, less those that the file's own example gives in any spelling. */
function withoutThose(usual: object, { exampleSheet = {} }: GameText): object {
  return Object.fromEntries(Object.entries(usual).filter(([name]) => !spelledAs(Object.keys(exampleSheet), name)));
}

function withKnownActions(text: GameText, mistakes: Mistakes): GameText {
  const types = Object.keys(text.actions);
  if (types.length === 0) mistakes.add(['actions'], 'A game needs at least one action.');
  for (const type of types)
    if (spelledAs([...Object.keys(COMMON_ACTIONS), 'initiative'], type))
      mistakes.add(
        ['actions', type],
        `"${type}" is built in${type === 'initiative' ? ': give "initiative" at the top of the file' : ', for every game'}.`,
      );
  const statuses = Object.entries(text.statuses).map(([name, status]) => {
    const prevents = status.prevents?.flatMap(
      (typed) => mistakes.attempt(() => oneOf(types, typed, 'action', ['statuses', name, 'prevents'])) ?? [],
    );
    return [name, { ...status, prevents }] as const;
  });
  const restrictions = Object.entries(text.restrictions).map(([name, restriction]) => {
    const only = restriction.only.flatMap(
      (typed) =>
        mistakes.attempt(() => oneOf([...types, 'yield'], typed, 'action', ['restrictions', name, 'only'])) ?? [],
    );
    return [name, { ...restriction, only }] as const;
  });
  return {
    ...text,
    actions: writtenOut(text, mistakes),
    statuses: Object.fromEntries(statuses),
    restrictions: Object.fromEntries(restrictions),
  };
}

/** An answer is compiled after an attack that awaits it, since it may use what that has worked out. */
function actionsOf(game: Workshop): CompiledAction[] {
  const { text, mistakes, incoming } = game;
  const waiting = new Map(sortedEntries(text.actions));
  const compiled = new Map<string, CompiledAction | undefined>();
  const next = () =>
    [...waiting].find(([, { when }]) => when !== 'answer') ?? [...waiting].find(([type]) => incoming.has(type));
  for (let entry = next(); entry; entry = next()) {
    const [type, action] = entry;
    waiting.delete(type);
    compiled.set(
      type,
      mistakes.attempt(() => actionOf(type, action, game)),
    );
  }
  for (const type of mistakes.found.length === 0 ? waiting.keys() : [])
    mistakes.add(
      ['actions', type, 'when'],
      `Nothing awaits this answer. Give an attack the step "- await: [${type}]".`,
    );
  return Object.keys(text.actions).flatMap((type) => compiled.get(type) ?? []);
}

function houseRulesOf(rules: readonly Field[], mistakes: Mistakes): Ruleset['houseRules'] {
  const withReadings = rules.map((rule) => {
    const { name, kind, schema, example, choices, says } = rule;
    if (!schema.safeParse(undefined).success) mistakes.add(['houseRules', name], 'A house rule needs a "default".');
    const others = kind.is === 'truth' ? [!example] : choices?.filter((each) => each !== example);
    return { ...rule, schema: schema.meta({ description: says, ...(others && { readings: [example, ...others] }) }) };
  });
  return z.strictObject(shapeOf(withReadings));
}

function termsOf(actions: readonly CompiledAction[]): Record<string, Term> {
  const terms = actions.flatMap(({ plan }) =>
    [...plan.values].flatMap(([name, { called, kind }]) => {
      const term = called ?? (kind.is === 'truth' ? entryOf(USUAL_TERMS, name) : undefined);
      return term === undefined ? [] : [[name, term] as const];
    }),
  );
  return { [HEALTH_LEFT]: 'the health left', [OWN_HEALTH]: 'their own health', ...Object.fromEntries(terms) };
}
