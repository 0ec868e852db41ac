import { InputError, looksSame, quoted } from '#engine';

/**
 * A faction as its members spell it, given those whose names are the same or near. A near one is asked about: it would
 * either found a second faction by a slip, or put the character in one that nobody named.
 */
export function knownFaction(typed: string, near: readonly string[]): string | undefined {
  const same = near.includes(typed) ? typed : near.find((faction) => looksSame(faction, typed));
  if (same !== undefined || near[0] === undefined) return same;
  throw InputError.at(['faction'], `Did you mean ${quoted(near[0])}? A new faction needs a name less like it.`);
}

/** In a roster's `id` column, it answers the question below. */
export const SOMEONE_NEW = 'new';

/** The id of the character whom a roster's row means, given those whose names are the same or near. */
export function characterMeant(
  typed: string,
  near: readonly { readonly id: string; readonly name: string }[],
  saidNew: boolean,
): string | undefined {
  const [same, namesake] = near.filter(({ name }) => looksSame(name, typed));
  if (namesake) throw InputError.at(['name'], 'Several characters have this name: add an id column.');
  if (same || saidNew || !near[0]) return same?.id;
  const ways = `If so, spell it that way. If not, write "${SOMEONE_NEW}" in a column headed "id".`;
  throw InputError.at(['name'], `Is this ${quoted(near[0].name)}, who is registered already? ${ways}`);
}
