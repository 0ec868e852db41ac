import { z } from 'zod';
import { isData, type Data } from '../data';
import { actionTypeOf, fieldOf, parseValues } from '../input/action';
import { parseSheet } from '../input/combatant';
import { field } from '../input/fields';
import { InputError, type Path } from '../input/input-error';
import { quoted, spelledAs, suggestion } from '../input/names';
import { parseTyped } from '../input/parse';
import type { Step } from '../judge/step';
import { ANSWERS, PROSE_FIELDS } from '../rules/action';
import type { Ruleset } from '../rules/ruleset';
import { tablesOn } from '../tables/references';
import { layered, type Tables } from '../tables/table';
import { actionUnder, fieldsOf, patchedAction, restatements, sheetUnder } from './amending';
import type { FightHistory } from './fight-history';
import { merged, reaffirmedBy, type FieldPath } from './patches';
import { amendmentsOf, type Change, type Decision } from './ruling';

const MOST_CHANGES = 500;
const fields = z.record(z.string(), z.unknown());
const onAction = <Type extends string>(type: Type) =>
  z.strictObject({ type: z.literal(type), action: field.integer(1) });

export const CHANGE_SCHEMAS = {
  void: onAction('void'),
  correct: onAction('correct'),
  retract: onAction('retract'),
  /** Any other field is a field of the action, such as `rolls` or `target`. */
  amend: z.looseObject({ ...onAction('amend').shape, values: fields.optional(), claims: fields.optional() }),
  'amend-sheet': z.strictObject({
    type: z.enum(['amend-sheet', 'amend']),
    combatant: field.combatant(),
    sheet: fields,
  }),
  declare: z.strictObject({
    type: z.literal('declare'),
    winner: field.side().optional(),
    draw: z.literal(true).optional(),
  }),
  answer: z.strictObject({ type: z.literal('answer'), question: field.line(100), answer: z.enum(ANSWERS) }),
  annul: z.strictObject({ type: z.literal('annul') }),
  reverse: z.strictObject({ type: z.literal('reverse'), ruling: field.name() }),
  resume: z.strictObject({ type: z.literal('resume') }),
};
const TYPES = Object.keys(CHANGE_SCHEMAS) as (keyof typeof CHANGE_SCHEMAS)[];

/** Reads the changes that staff ask for, as people type them. `tables` are those of the fight's date. */
export function readChanges(ruleset: Ruleset, history: FightHistory, input: unknown, tables: Tables = {}): Change[] {
  if (!Array.isArray(input) || input.length === 0 || input.length > MOST_CHANGES) {
    throw InputError.at(['changes'], `Give a list of 1 to ${MOST_CHANGES} changes.`);
  }
  const changes: Change[] = [];
  for (const [index, given] of input.entries()) {
    changes.push(new ChangeReader(ruleset, history, changes, ['changes', index], tables).read(given));
  }
  if (!changes.some(({ type }) => type === 'reverse')) return changes;
  return [...changes, ...restatements(ruleset, history, decisionsWith(history, changes))];
}

function decisionsWith({ rulings, steps }: FightHistory, changes: readonly Change[]): Decision[] {
  return [...rulings, { id: '', after: steps.length, changes }];
}

class ChangeReader {
  constructor(
    private readonly ruleset: Ruleset,
    private readonly history: FightHistory,
    private readonly earlier: readonly Change[],
    private readonly path: Path,
    private readonly tables: Tables,
  ) {}

  read(given: unknown): Change {
    if (!isData(given)) throw InputError.at(this.path, 'A change must be a set of fields.');
    const type = this.typeOf(given);
    switch (type) {
      case 'void':
        return { type, action: this.step(this.parse(onAction(type), given).action).number };
      case 'correct':
        return { type, action: this.step(this.parse(onAction(type), given).action).number, keepsFate: true };
      case 'retract': {
        const { number, action } = this.step(this.parse(onAction(type), given).action);
        if (action.type !== 'post') return { type, action: number };
        const message = `Action ${number} is only a post, which cannot be taken back. Void it, or hide its text.`;
        throw InputError.at([...this.path, 'action'], message);
      }
      case 'amend':
        return this.amendAction(given);
      case 'amend-sheet':
        return this.amendSheet(given);
      case 'declare': {
        const { winner = null, draw = fieldOf(given, 'winner') === null } = this.parse(CHANGE_SCHEMAS[type], given);
        if (draw === (winner === null)) return { type, winner };
        throw InputError.at([...this.path, 'winner'], 'Name the winning side, or give null for a draw.');
      }
      case 'reverse': {
        const { ruling } = this.parse(CHANGE_SCHEMAS[type], given);
        if (this.history.rulings.some(({ id }) => id === ruling)) return { type, ruling };
        throw InputError.at([...this.path, 'ruling'], `This fight has no ruling ${quoted(ruling)}.`);
      }
      case 'answer': {
        const change = this.parse(CHANGE_SCHEMAS[type], given);
        const asked = this.history.steps.flatMap(({ doubts = [] }) => doubts).flatMap(({ restsOn }) => restsOn);
        if (asked.includes(change.question)) return change;
        throw InputError.at([...this.path, 'question'], `No doubt in this fight rests on ${quoted(change.question)}.`);
      }
      case 'annul':
        return this.parse(CHANGE_SCHEMAS[type], given);
      case 'resume':
        return { ...this.parse(CHANGE_SCHEMAS[type], given), from: this.history.steps.length + 1 };
    }
  }

  private typeOf(given: Data): (typeof TYPES)[number] {
    const typed = fieldOf(given, 'type');
    const name = typeof typed === 'string' ? typed : '';
    const type = TYPES.find((known) => known === spelledAs(TYPES, name));
    if (!type)
      throw InputError.at([...this.path, 'type'], `${quoted(name)} is not a change. ${suggestion(TYPES, name)}`);
    return type === 'amend' && fieldOf(given, 'sheet') !== undefined ? 'amend-sheet' : type;
  }

  private amendAction(given: Data): Change {
    const { type, action: number, values, claims, ...patch } = this.parse(CHANGE_SCHEMAS.amend, given);
    // Parsing drops a null, which here means that the field is to be taken away.
    const removals = Object.fromEntries(Object.entries(given).filter(([, value]) => value === null));
    if (!values && !claims && Object.keys({ ...patch, ...removals }).length === 0) {
      throw InputError.at(this.path, 'Say what to amend: rolls, values, the target, or another field of the action.');
    }
    const prose = PROSE_FIELDS.find((name) => fieldOf(given, name) !== undefined);
    if (prose)
      throw InputError.at([...this.path, prose], 'A ruling cannot change what someone wrote. Hide the post instead.');
    const before = actionUnder(this.history, this.amendments(), this.step(number).number);
    const cast = this.cast();
    const context = { ruleset: this.ruleset, cast, path: this.path, fight: this.history.fight, tables: this.tables };
    const declaration = patchedAction(before.declaration, { ...patch, ...removals }, context);
    const [, rule] = actionTypeOf(this.ruleset, declaration);
    const set = parseValues(rule, { ...claims, ...values }, cast, [...this.path, 'values']);
    const all = { ...before.values, ...set };
    const after = { declaration, values: Object.keys(all).length > 0 ? all : undefined };
    const reaffirmed = this.reaffirmed({ ...patch, ...removals, values: set }, fieldsOf(before), fieldsOf(after));
    return { type, action: number, ...after, reaffirmed, keepsFate: true };
  }

  private amendSheet(given: Data): Change {
    const { combatant, sheet: patch } = this.parse(CHANGE_SCHEMAS['amend-sheet'], given);
    const before = sheetUnder(this.history, this.amendments(), combatant);
    // A list is amended whole, so what is to stay in it can be named too.
    const tables = layered(this.tables, tablesOn(this.ruleset, before));
    const sheet = parseSheet(this.ruleset, merged(before, patch), [...this.path, 'sheet'], tables);
    return { type: 'amend-sheet', combatant, sheet, reaffirmed: this.reaffirmed(patch, before, sheet) };
  }

  private reaffirmed(patch: Data, before: Data, after: Data): FieldPath[] | undefined {
    const isSecret = (path: FieldPath) => this.ruleset.secretParts?.includes(path.at(-1) ?? '') ?? false;
    const paths = reaffirmedBy(patch, [before, after], isSecret);
    return paths.length > 0 ? paths : undefined;
  }

  private parse<T>(schema: z.ZodType<T>, given: Data): T {
    return parseTyped(schema, given, { path: this.path, cast: this.cast() });
  }

  private cast() {
    return this.history.fight.combatants;
  }

  private amendments() {
    return amendmentsOf(decisionsWith(this.history, this.earlier));
  }

  private step(number: number): Step {
    const step = this.history.steps[number - 1];
    if (step) return step;
    throw InputError.at(
      [...this.path, 'action'],
      `There is no action ${number}: this fight has ${this.history.steps.length}.`,
    );
  }
}
