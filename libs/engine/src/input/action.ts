import { z } from 'zod';
import { entryOf, isData, type Counts, type Data } from '../data';
import { LIMITS } from '../limits';
import { ANSWERS, baseName, targetsOf, type Action, type Values } from '../rules/action';
import { actionRulesOf } from '../rules/common-actions';
import type { ActionRule, Ruleset } from '../rules/ruleset';
import { entrantFrom, type CombatantInput, type EntryContext } from './combatant';
import { field } from './fields';
import { InputError, type Path } from './input-error';
import { idLike, quoted, spelledAs, suggestion } from './names';
import { parseTyped } from './parse';
import type { Cast } from './tidy';

const MOST_DICE = 100;
const SPELLINGS: Readonly<Record<number, Counts>> = { 10: { x: 10 }, 100: { '00': 100 } };

const logLines = z.strictObject({ file: field.line(255).optional(), lines: z.array(field.count()).max(1_000) });
const source = logLines.extend({ elsewhere: z.array(logLines).max(8).optional() });
const assumption = z.strictObject({
  id: field.line(100),
  question: field.line(1_000),
  assumed: field.line(1_000),
  otherwise: field.line(1_000),
  answer: z.enum(ANSWERS).optional(),
  source: source.optional(),
  breaches: z
    .array(z.strictObject({ rule: field.line(200), value: field.line(200).optional() }))
    .max(50)
    .optional(),
});

const schemas = new WeakMap<ActionRule, z.ZodType<Data>>();

/** Everything that an action of one type may say. */
export function actionSchemaOf(type: string, rule: ActionRule): z.ZodType<Data> {
  let schema = schemas.get(rule);
  if (!schema) schemas.set(rule, (schema = buildSchema(type, rule)));
  return schema;
}

function buildSchema(type: string, rule: ActionRule) {
  const { impersonal, fields, rolls = {}, variedRolls = [], values = {}, modifies = [] } = rule;
  // A face outside the die's range is let through: that is a breach to name, and no slip of the keyboard.
  const die = (sides: number) => field.integer().meta({ spellings: SPELLINGS[sides] });
  const faces = (sides: number, purpose: string) =>
    z
      .union([die(sides), z.array(die(sides)).max(MOST_DICE)])
      .meta({ sides, ...(variedRolls.includes(purpose) && { varies: true }) });
  const modifier = z.strictObject({
    name: field.name(),
    amount: field.integer(-1_000_000, 1_000_000).describe('A positive amount favours the actor.'),
    to: (modifies.length > 0 ? z.enum(modifies) : field.name()).optional(),
  });
  const claims = z.strictObject(mapValues(values, ({ schema }) => schema.optional())).optional();
  return z.strictObject({
    type: z.literal(type),
    actor: impersonal ? field.combatant().optional() : field.combatant(),
    distance: field.distance().optional(),
    ...fields,
    text: field.prose().optional(),
    rolls: z.strictObject(mapValues(rolls, (sides, purpose) => faces(sides, purpose).optional())).optional(),
    claims,
    modifiers: z.array(modifier).max(20).optional(),
    source: source.optional(),
    assumptions: z.array(assumption.extend({ claims })).max(LIMITS.assumptions).optional(),
  });
}

/** The type of an action, before the rest of it is read. */
export function actionTypeOf(ruleset: Ruleset, input: unknown, path: Path = []): [type: string, rule: ActionRule] {
  if (!isData(input)) throw InputError.at(path, 'An action must be a set of fields.');
  const rules = actionRulesOf(ruleset);
  const typed = fieldOf(input, 'type');
  const types = Object.keys(rules);
  if (typeof typed !== 'string') throw InputError.at([...path, 'type'], `Give one of ${types.join(', ')}.`);
  const type = spelledAs(types, typed) ?? typed;
  const rule = entryOf(rules, type);
  if (rule) return [type, rule];
  throw InputError.at([...path, 'type'], `${ruleset.id} has no action ${quoted(typed)}. ${suggestion(types, typed)}`);
}

export function parseAction(input: unknown, context: EntryContext): Action {
  const { ruleset, cast, path = [] } = context;
  const [type, rule] = actionTypeOf(ruleset, input, path);
  const { plain, perTarget } = takeTargetedClaims(withModifierList(input as Data));
  const parsed = parseTyped(actionSchemaOf(type, rule), plain, { path, cast });
  let action = parsed as unknown as Action;

  if (perTarget) {
    action = { ...action, claims: { ...action.claims, ...parseValues(rule, perTarget, cast, [...path, 'claims']) } };
  }
  if (parsed.combatant !== undefined) {
    const given = parsed.combatant as CombatantInput;
    // Someone who has left may be brought back under their old id. That is a breach to name, not bad input.
    const id = idLike(idsOf(cast), given.id, context.fight) ?? given.id;
    const place = { ...context, cast: cast.filter((one) => one.id !== id), path: [...path, 'combatant'] };
    action = { ...action, combatant: entrantFrom({ ...given, id }, place) };
  }
  const aimedAt = rule.catchesActor ? [action.target] : targetsOf(action);
  if (!rule.friendly && action.actor !== undefined && aimedAt.includes(action.actor)) {
    throw InputError.at([...path, 'target'], 'The target cannot be the actor.');
  }
  return action;
}

/** Reads values by name. One that is worked out for each target is written `damage:bo`. */
export function parseValues({ values = {} }: ActionRule, given: Data, cast: Cast, path: Path): Values {
  const entries = Object.entries(given).map(([typed, value]) => {
    const here = [...path, typed];
    const base = baseName(typed);
    const name = spelledAs(Object.keys(values), base) ?? base;
    const rule = entryOf(values, name);
    if (!rule) throw InputError.at(here, `There is no such value. ${suggestion(Object.keys(values), base)}`);
    const suffix = typed.slice(base.length + 1).trim();
    const target = idLike(idsOf(cast), suffix) ?? parseTyped(suffixSchema, suffix, { path: here });
    return [target === '' ? name : `${name}:${target}`, parseTyped(rule.schema, value, { path: here })] as const;
  });
  return Object.fromEntries(entries) as Values;
}

const idsOf = (cast: Cast) => cast.map(({ id }) => id);

const suffixSchema = z.string().regex(/^\d{0,3}$/, 'After the colon comes a combatant or a number.');

/** A field's value, however its name was typed. */
export function fieldOf(input: Data, name: string): unknown {
  return entryOf(input, spelledAs(Object.keys(input), name) ?? name);
}

/** Modifiers may be written the short way, as `{ darkness: -10 }`. */
function withModifierList(input: Data): Data {
  const { modifiers } = input;
  if (!isData(modifiers) || ('name' in modifiers && 'amount' in modifiers)) return input;
  return { ...input, modifiers: Object.entries(modifiers).map(([name, amount]) => ({ name, amount })) };
}

function takeTargetedClaims(input: Data): { plain: Data; perTarget?: Data } {
  if (!isData(input.claims)) return { plain: input };
  const claims = Object.entries(input.claims);
  const targeted = claims.filter(([name]) => name.includes(':'));
  if (targeted.length === 0) return { plain: input };
  const others = Object.fromEntries(claims.filter(([name]) => !name.includes(':')));
  return { plain: { ...input, claims: others }, perTarget: Object.fromEntries(targeted) };
}

function mapValues<From, To>(
  entries: Readonly<Record<string, From>>,
  to: (from: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(entries).map(([name, from]) => [name, to(from, name)]));
}
