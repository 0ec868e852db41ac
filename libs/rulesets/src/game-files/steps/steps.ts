import { isData, parseTyped } from '#engine';
import { stepFormat, type StepText } from '../format/step';
import { conditionOf } from '../formulas/compile';
import { templateOf } from '../formulas/template';
import { GAME_LIMITS } from '../limits';
import { alreadyTold, refuse } from '../mistakes';
import { addRole } from '../names';
import { countStep, fateStep, giveStep, removeStep, sayStep } from './effects';
import { healthStep } from './health';
import { impliedBy } from './implied';
import type { Run, Site } from './plan';
import { rollStep } from './roll';
import { at, optionalCondition, ruleFor } from './site';
import { letStep, valueStep } from './value';
import { awaitStep } from './waiting';

type Key = keyof StepText;

const STATED: Key[] = ['modifiers', 'called', 'explain', 'words'];
const WORKED_OUT: Key[] = ['is', 'grades', 'table', 'from'];

/** The word that says what a step does, and the others that may go with it. Any step may have `if` and `rule`. */
const VERBS = {
  require: ['message'],
  roll: [
    'dice',
    'by',
    'advantage',
    'disadvantage',
    'keepHighest',
    'keepLowest',
    'doubleDice',
    'explode',
    'successes',
    'low',
    ...STATED,
  ],
  value: [...WORKED_OUT, ...STATED],
  let: WORKED_OUT,
  hurt: ['by'],
  heal: ['by'],
  give: ['to', 'turns', 'level'],
  remove: ['from'],
  add: ['to'],
  take: ['from'],
  set: ['to'],
  defeat: [],
  revive: [],
  flee: [],
  win: [],
  say: [],
  then: ['else'],
  each: [],
  await: ['unanswered'],
} satisfies Partial<Record<Key, Key[]>>;
type Verb = keyof typeof VERBS;

const NEED_A_TABLE: Verb[] = ['require', 'roll', 'value', 'each', 'await'];

export interface Step {
  readonly verb: Verb;
  readonly run: Run;
}

export function stepsOf(sources: readonly unknown[] = [], site: Site): Step[] {
  if (site.depth > GAME_LIMITS.nesting) refuse(site.path, `Steps may be nested ${GAME_LIMITS.nesting} deep.`);
  return sources.flatMap((source, index) => {
    const path = [...site.path, index];
    if (++site.game.steps > GAME_LIMITS.steps) refuse(path, `A game may have at most ${GAME_LIMITS.steps} steps.`);
    const step = site.game.mistakes.attempt(() => stepOf(source, { ...site, path }));
    const name = !step && isData(source) ? (source.value ?? source.roll ?? source.let) : undefined;
    if (typeof name === 'string') site.scope.forget(name, isData(source) && 'roll' in source);
    return step ?? [];
  });
}

export function inOrder(steps: readonly Step[]): Run {
  return (play) => {
    for (const { run } of steps) run(play);
  };
}

function stepOf(source: unknown, outer: Site): Step {
  if (!isData(source)) refuse(outer.path, 'A step is a word, a colon and what it is about, as in "- hurt: target".');
  if (typeof source.roll === 'string' && /^\d*d[\d%]/i.test(source.roll))
    refuse(at(outer, 'roll'), `Name the roll, and put its dice under it: "roll: attack", then "dice: ${source.roll}".`);
  const step = parseTyped(stepFormat, source, { path: outer.path });
  const verb = verbOf(step, outer);
  const { rulebook } = outer.game;
  const rule = step.rule === undefined ? outer.rule : rulebook.named(step.rule, at(outer, 'rule'));
  if (!NEED_A_TABLE.includes(verb)) rulebook.use(rule, 'effect');
  else if (!outer.hasTable)
    refuse(
      at(outer, verb),
      `"${verb}" is only for the steps of an action. Here nobody rolls or states anything: use "let", or a fixed number.`,
    );

  const condition = optionalCondition(step, 'if', outer);
  if (step.if === undefined || !condition) {
    if (verb === 'then') refuse(outer.path, '"then" needs an "if" above it.');
    return { verb, run: runOf(verb, step, { ...outer, rule }) };
  }
  const site = { ...outer, rule, isConditional: true };
  const run = runOf(verb, step, { ...site, implies: { ...site.implies, ...impliedBy(step.if, site) } });
  const otherwise = step.else && nested(step, 'else', site);
  return { verb, run: (play) => (condition.of(play) ? run(play) : otherwise?.(play)) };
}

function verbOf(step: StepText, site: Site): Verb {
  const keys = Object.keys(step) as Key[];
  const [verb, second] = keys.filter((key): key is Verb => Object.hasOwn(VERBS, key));
  if (verb === undefined)
    refuse(site.path, `This step does nothing. It needs one of: ${Object.keys(VERBS).join(', ')}.`);
  if (second !== undefined) refuse(at(site, second), `"${verb}" and "${second}" are two steps. Start each with "- ".`);
  const allowed: Key[] = ['if', 'rule', ...VERBS[verb]];
  const stray = keys.find((key) => key !== verb && !allowed.includes(key));
  if (stray !== undefined)
    refuse(at(site, stray), `"${stray}" does not go with "${verb}", which takes: ${allowed.join(', ')}.`);
  return verb;
}

function nested(step: StepText, key: 'then' | 'else' | 'each' | 'unanswered', site: Site): Run {
  return inOrder(stepsOf(step[key], { ...site, path: at(site, key), depth: site.depth + 1 }));
}

function runOf(verb: Verb, step: StepText, site: Site): Run {
  const subject = String(verb === 'then' || verb === 'each' ? '' : step[verb]);
  switch (verb) {
    case 'require':
      return requireStep(subject, step, site);
    case 'roll':
      return rollStep(subject, step, site);
    case 'value':
      return valueStep(subject, step, site);
    case 'let':
      return letStep(subject, step, site);
    case 'hurt':
    case 'heal':
      return healthStep(verb, subject, step, site);
    case 'give':
      return giveStep(subject, step, site);
    case 'remove':
      return removeStep(subject, step, site);
    case 'add':
    case 'take':
    case 'set':
      return countStep(verb, step, site);
    case 'say':
      return sayStep(subject, site);
    case 'then':
      return nested(step, 'then', site);
    case 'each':
      return eachStep(step, site);
    case 'await': {
      const unanswered =
        step.unanswered && nested(step, 'unanswered', { ...site, scope: site.scope.inner(), hasTable: false });
      return awaitStep(step.await ?? alreadyTold(), unanswered, site);
    }
    default:
      return fateStep(verb, subject, site);
  }
}

function requireStep(text: string, step: StepText, site: Site): Run {
  if (site.plan.rolls.size > 0 || site.targets === 'each')
    refuse(
      at(site, 'require'),
      'A "require" comes before every roll, and outside "each": refusing later would be a free re-roll.',
    );
  const condition = conditionOf(text, site.scope, at(site, 'require'));
  const message = step.message === undefined ? undefined : templateOf(step.message, site.scope, at(site, 'message'));
  const rule = ruleFor(site, 'condition');
  return (play) =>
    play.turn?.table.require(
      rule,
      condition.of(play),
      () => message?.(play) ?? `${play.who(play.actor).name} cannot do that now (${condition.tell(play)}).`,
    );
}

function eachStep(step: StepText, site: Site): Run {
  if (site.targets !== 'several')
    refuse(at(site, 'each'), '"each" is for an action with several targets, such as "target: foes".');
  const withTarget = site.scope.inner();
  for (const alias of ['target', 'defender']) addRole(withTarget, site.game.scopes.fighter, alias, 'target');
  const scope = withTarget.inner();
  const roles = { ...site.roles, target: 'target', defender: 'target' } as const;
  const run = nested(step, 'each', { ...site, scope, scopes: [...site.scopes, scope], roles, targets: 'each' });
  return (play) => {
    const { targets = [] } = play.turn ?? {};
    for (const target of targets)
      run({ ...play, target, known: new Map(play.known), suffix: targets.length > 1 ? `:${target}` : '' });
  };
}
