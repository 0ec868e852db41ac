import { type Data, entryOf, InputError, isData, readSheet, type Ruleset, sameData, type Tables } from '#engine';

/** What a player asked to change in `base`, asked of the sheet that has taken its place. */
export function askedAgain(ruleset: Ruleset, base: Data, asked: Data, replacement: Data, tables: Tables): Data {
  try {
    return readSheet(ruleset, withEdits(base, asked, replacement), { tables, held: [asked, replacement] }).written;
  } catch (error) {
    // The two changes do not fit together. Whoever decides on it then sees the sheet as the player sent it.
    if (error instanceof InputError) return asked;
    throw error;
  }
}

function withEdits(base: unknown, edited: unknown, target: unknown): unknown {
  if (sameData(base, edited)) return target;
  if (!isData(edited) || !isData(target)) return edited;
  const baseParts = isData(base) ? base : {};
  const parts = Object.keys({ ...target, ...edited }).map(
    (name) => [name, withEdits(entryOf(baseParts, name), entryOf(edited, name), entryOf(target, name))] as const,
  );
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}
