import { closest } from 'fastest-levenshtein';
import { ENGINE_VERSION, engineHas, type Versions } from '../versions';
import { lookOf, outlineOf } from './sameness';

/** A fight, whose version of the engine says how its names are compared. */
export interface Versioned {
  readonly versions: Versions;
}

/** For a name that is looked up in no fight, and so by the newest rule. */
export const BETWEEN_FIGHTS: Versioned = { versions: { engine: ENGINE_VERSION, ruleset: 1 } };

const goesByLook = (fight: Versioned | undefined) => fight !== undefined && engineHas(fight, 'names-by-look');

/** The form in which fields and words from a fixed list are compared: "Heavy Crossbow" is `heavy-crossbow`, and "weapon_tier" is `weaponTier`. */
export function folded(name: string): string {
  if (/^[a-z]*$/.test(name)) return name;
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, '');
}

export function sameName(a: string, b: string): boolean {
  return a === b || folded(a) === folded(b);
}

/** The form in which a rule compares names. It cannot ask what was meant, so a near name costs no breach or lost guess. */
export function foldedIn(fight: Versioned, name: string): string {
  return goesByLook(fight) ? outlineOf(name) : folded(name);
}

/** Finds an attack, a skill or an item on a sheet, however its name was typed. */
export function named<T extends { readonly name: string }>(
  list: readonly T[],
  name: string,
  fight?: Versioned,
): T | undefined {
  const spelling = spelledAs(
    list.map((entry) => entry.name),
    name,
    fight,
  );
  return list.find((entry) => entry.name === spelling);
}

/** The closest match wins. Give the fight where the names are those that people chose. */
export function spelledAs(names: readonly string[], typed: string, fight?: Versioned): string | undefined {
  if (names.includes(typed)) return typed;
  if (!goesByLook(fight)) return firstLike(names, typed, folded);
  return idLike(names, typed) ?? firstLike(names, typed, outlineOf);
}

/** The id or side that someone typed. One that is only near is left for an error to ask about. */
export function idLike(ids: readonly string[], typed: string, fight = BETWEEN_FIGHTS): string | undefined {
  return spelledAs(ids, typed) ?? (goesByLook(fight) ? firstLike(ids, typed, (id) => folded(lookOf(id))) : undefined);
}

function firstLike(names: readonly string[], typed: string, formOf: (name: string) => string): string | undefined {
  const form = formOf(typed);
  return names.find((name) => formOf(name) === form);
}

export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** Ends an error about a name that is not among `names`. */
export function suggestion(names: readonly string[], typed: string): string {
  if (names.length === 0) return 'None is possible here.';
  const forms = names.map(outlineOf);
  const form = outlineOf(typed.slice(0, 60));
  const nearest = names[forms.indexOf(forms.find((each) => each.startsWith(form)) ?? closest(form, forms))];
  const choices = names.length > 1 && names.length <= 12 ? ` The choices are ${names.join(', ')}.` : '';
  return `Did you mean "${nearest}"?${choices}`;
}
