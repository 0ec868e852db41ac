import { closest } from 'fastest-levenshtein';

/** The form in which names are compared: "Heavy Crossbow" is `heavy-crossbow`, and "weapon_tier" is `weaponTier`. */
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

/** Finds an attack, a skill or an item on a sheet, however its name was typed. */
export function named<T extends { readonly name: string }>(list: readonly T[], name: string): T | undefined {
  return list.find((entry) => entry.name === name) ?? list.find((entry) => sameName(entry.name, name));
}

export function spelledAs(names: readonly string[], typed: string): string | undefined {
  return names.includes(typed) ? typed : names.find((name) => sameName(name, typed));
}

export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** Ends an error about a name that is not among `names`. */
export function suggestion(names: readonly string[], typed: string): string {
  if (names.length === 0) return 'None is possible here.';
  const forms = names.map(folded);
  const form = folded(typed.slice(0, 60));
  const nearest = names[forms.indexOf(forms.find((each) => each.startsWith(form)) ?? closest(form, forms))];
  const choices = names.length > 1 && names.length <= 12 ? ` The choices are ${names.join(', ')}.` : '';
  return `Did you mean "${nearest}"?${choices}`;
}
