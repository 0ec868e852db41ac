import { entryOf, isData, type Data } from '../data';
import { MOST_PROBLEMS, problemAt, type Path, type Problem } from './input-error';
import { folded, idLike, quoted, spelledAs, suggestion } from './names';

/** The part of JSON Schema that says how a value may be spelled. */
export interface Shape {
  readonly type?: string | readonly string[];
  readonly format?: string;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly anyOf?: readonly Shape[];
  readonly oneOf?: readonly Shape[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | boolean;
  readonly propertyNames?: Shape;
  readonly items?: Shape | boolean;
  readonly maxItems?: number;
  readonly prefixItems?: readonly Shape[];
  /** Ways of writing a number that are not digits: a d10 shows its 10 as X. */
  readonly spellings?: Readonly<Record<string, number>>;
}

/** Those whom an action can name. */
export type Cast = readonly { readonly id: string; readonly side: string; readonly name: string }[];

const TRUTHS: Readonly<Record<string, boolean>> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};

/**
 * Rewrites what people type into what a schema expects: "57%" as 57, " Melee" as `melee`, one item as a list of one.
 * It reports unknown names itself, since it knows the right ones, and leaves anything else for the schema to refuse.
 */
export class Tidier {
  readonly problems: Problem[] = [];

  constructor(private readonly cast: Cast) {}

  tidy(shape: Shape, value: unknown, path: Path): unknown {
    if (this.problems.length >= MOST_PROBLEMS) return value;
    const choices = shape.anyOf ?? shape.oneOf;
    if (choices) return this.tidy(likeliest(choices, value), value, path);
    if (shape.type === 'object') return isData(value) ? this.object(shape, value, path) : value;
    if (shape.type === 'array') return this.list(shape, Array.isArray(value) ? value : [value], path);
    if (typeof value === 'number' && shape.type === 'string') return this.text(shape, String(value), path);
    return typeof value === 'string' ? this.text(shape, value, path) : value;
  }

  private list({ prefixItems, items, maxItems = Infinity }: Shape, values: readonly unknown[], path: Path): unknown[] {
    // The schema would say the same, but only after every entry had been tidied and checked.
    if (!prefixItems && values.length > maxItems) {
      this.complain(path, `The most allowed is ${maxItems} entries.`);
      return [];
    }
    const each = typeof items === 'object' ? items : {};
    return values.map((value, index) => this.tidy(prefixItems?.[index] ?? each, value, [...path, index]));
  }

  private object(
    { properties = {}, additionalProperties: others, propertyNames }: Shape,
    value: Data,
    path: Path,
  ): Data {
    const entries = new Map<string, unknown>();
    for (const [typed, given] of Object.entries(value)) {
      if (this.problems.length >= MOST_PROBLEMS) break;
      const known = Object.hasOwn(properties, typed) ? typed : spelledAs(Object.keys(properties), typed);
      const here = [...path, known ?? typed];
      if (known === undefined && others === false) {
        this.complain(here, `There is no such field. ${suggestion(Object.keys(properties), typed)}`);
        continue;
      }
      if (typed === '__proto__') this.complain(here, 'This cannot be used as a name.');
      const name = known ?? (propertyNames ? String(this.text(propertyNames, typed, here)) : typed);
      if (entries.has(name)) this.complain(here, 'This field is given twice.');
      const shape = entryOf(properties, name) ?? (typeof others === 'object' ? others : {});
      // A field left empty is a field left out.
      const empty = given === null || given === undefined || (given === '' && shape.format !== 'prose');
      if (!empty) entries.set(name, this.tidy(shape, given, here));
    }
    return Object.fromEntries(entries);
  }

  private text(shape: Shape, typed: string, path: Path): unknown {
    if (shape.type === 'integer' || shape.type === 'number') return numberFrom(shape, typed);
    if (shape.type === 'boolean') return entryOf(TRUTHS, folded(typed)) ?? typed;
    if (shape.format === 'combatant') return this.member(typed, path, 'a combatant in this fight', 'id');
    if (shape.format === 'side') return this.member(typed, path, 'a side in this fight', 'side');
    if (shape.format === 'line') return typed.replace(/\s+/g, ' ');
    const names = wordsOf(shape);
    if (names.length === 0) return typed;
    const name = spelledAs(names, typed);
    if (name === undefined) this.complain(path, `${quoted(typed)} is not known. ${suggestion(names, typed)}`);
    return name ?? typed;
  }

  private member(typed: string, path: Path, what: string, key: 'id' | 'side'): string {
    const names = this.cast.map((one) => one[key]);
    const ids = this.cast.map(({ id }) => id);
    const match = (among: typeof idLike) => among(names, typed) ?? names[ids.indexOf(among(ids, typed) ?? '')];
    const found = match(spelledAs) ?? match(idLike);
    if (found === undefined)
      this.complain(path, `${quoted(typed)} is not ${what}. ${suggestion([...new Set(names)], typed)}`);
    return found ?? typed;
  }

  private complain(path: Path, message: string): void {
    this.problems.push(problemAt(path, message));
  }
}

function wordsOf(shape: Shape): string[] {
  return (shape.enum ?? [shape.const]).filter((word) => typeof word === 'string');
}

function likeliest(choices: readonly Shape[], value: unknown): Shape {
  const structure = Array.isArray(value) ? 'array' : isData(value) ? 'object' : undefined;
  const fits = (shape: Shape) => {
    if (structure !== undefined) return shape.type === structure;
    if (typeof value !== 'string')
      return shape.type === typeof value || (shape.type === 'integer' && typeof value === 'number');
    if (shape.type === 'string') return wordsOf(shape).length === 0 || spelledAs(wordsOf(shape), value) !== undefined;
    return (shape.type === 'integer' || shape.type === 'number') && typeof numberFrom(shape, value) === 'number';
  };
  return choices.find(fits) ?? choices[0] ?? {};
}

function numberFrom(shape: Shape, typed: string): number | string {
  const plain = typed.normalize('NFKC').trim().replace(/^[−–]/, '-');
  const spelled = entryOf(shape.spellings, plain.toLowerCase());
  if (spelled !== undefined) return spelled;
  const digits = plain.endsWith('%') ? plain.slice(0, -1).trimEnd() : plain;
  // In a whole number, groups of three can only be thousands. Elsewhere "1,234" could be either, and is refused.
  if (shape.type === 'integer' && /^[+-]?[1-9]\d{0,2}([, ']\d{3})+$/.test(digits))
    return Number(digits.replace(/[, ']/g, ''));
  return /^[+-]?\d+(\.\d+)?$/.test(digits) ? Number(digits) + 0 : typed;
}
