import { entryOf, isData } from '../data';
import type { Fight } from '../fight/fight';
import { stringsIn } from '../fight/quoting';
import type { Action } from '../rules/action';
import { actionRulesOf } from '../rules/common-actions';
import type { Ruleset } from '../rules/ruleset';
import { actionSchemaOf } from './action';
import { folded } from './names';
import { jsonSchemaOf } from './parse';
import type { Shape } from './tidy';

/** Words in a field that a rule reads, and that neither the game nor any sheet knows: a guess, a modifier's name. */
export interface OwnWords {
  /** Within the action. */
  readonly path: readonly (string | number)[];
  readonly words: string;
}

/** These say who joins and how a log was read, and no rule repeats them. */
const NOT_REPEATED = ['combatant', 'source', 'assumptions'];

/** A rule says these only through `inQuotes`, which is how they are found again when staff hide them. */
export function ownWordsIn(ruleset: Ruleset, { combatants }: Fight, action: Action): OwnWords[] {
  const isOnSheet = (form: string) => combatants.some(({ sheet }) => formsIn(sheet, () => sheet).has(form));
  const isOfCast = (form: string) => combatants.some(({ id, side }) => folded(id) === form || folded(side) === form);
  const isOfGame = (form: string) => formsIn(ruleset, () => wordsOfGame(ruleset)).has(form);
  return linesIn(shapeOf(ruleset, action.type), action, []).filter(({ words }) =>
    [isOfGame, isOnSheet, isOfCast].every((knows) => !knows(folded(words))),
  );
}

function shapeOf(ruleset: Ruleset, type: string): Shape {
  const rule = entryOf(actionRulesOf(ruleset), type);
  return rule ? jsonSchemaOf(actionSchemaOf(type, rule)) : {};
}

function linesIn(shape: Shape & { readonly lasting?: true }, value: unknown, path: OwnWords['path']): OwnWords[] {
  if (typeof value === 'string') return shape.format === 'line' && !shape.lasting ? [{ path, words: value }] : [];
  const { items, properties } = shape;
  if (Array.isArray(value))
    return typeof items === 'object' ? value.flatMap((item, index) => linesIn(items, item, [...path, index])) : [];
  if (!isData(value)) return [];
  return Object.keys(value).flatMap((name) =>
    NOT_REPEATED.includes(name) ? [] : linesIn(entryOf(properties, name) ?? {}, value[name], [...path, name]),
  );
}

function wordsOfGame(ruleset: Ruleset): unknown {
  const fields = Object.values(ruleset.words?.actions ?? {}).flatMap(({ fields = {} }) => Object.values(fields));
  const choices = fields.flatMap(({ choices = {} }) => Object.keys(choices));
  return [choices, Object.keys(actionRulesOf(ruleset)).map((type) => shapeOf(ruleset, type))];
}

const forms = new WeakMap<object, ReadonlySet<string>>();

function formsIn(holder: object, content: () => unknown): ReadonlySet<string> {
  let known = forms.get(holder);
  if (!known) forms.set(holder, (known = new Set(stringsIn(content()).map(folded))));
  return known;
}
