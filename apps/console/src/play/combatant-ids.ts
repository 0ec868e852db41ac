import type { Data } from '#engine';
import { asText } from '../forms/schema';

const MOST_LETTERS = 28;

/** Short, readable and different ids for combatants, from their names. */
export function idsFor(names: readonly string[], inUse: readonly string[] = []): string[] {
  const taken = new Set(inUse.map((id) => id.toLowerCase()));
  return names.map((name) => {
    const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['combatant'];
    const stem = [...words.join('-')].slice(0, MOST_LETTERS).join('');
    let id = stem;
    for (let copy = 2; taken.has(id); copy++) id = `${stem}-${copy}`;
    taken.add(id);
    return id;
  });
}

/** Gives an id to each fighter who has none yet. */
export function identified(combatants: readonly Data[]): (Data & { id: string })[] {
  const taken = combatants.map(({ id }) => asText(id));
  const fresh = idsFor(
    combatants.filter(({ id }) => id === undefined).map(({ name }) => asText(name)),
    taken,
  );
  return combatants.map((each) => ({ ...each, id: asText(each['id'] ?? fresh.shift()) }));
}
