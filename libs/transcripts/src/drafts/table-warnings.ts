import { entryOf, type FightFile, isEntry, itemsOn, listingOf, outlineOf, quoted, tablePartsOf } from '#engine';
import { placeOf, type Warning } from '../scene/scene';
import type { Line } from '../script/script';

/**
 * A fighter's post names an entry that no sheet in the fight has under that name. The draft can make nothing of it, so
 * the numbers around it may look wrong when it is the sheet that is out of date.
 */
export function tableWarnings(file: FightFile, script: readonly Line[]): Warning[] {
  const missing = namesOnNoSheet(file);
  if (missing.size === 0) return [];
  const mention = mentionOf([...missing.keys()]);
  const posts = new Set(script.flatMap((line) => (line.kind === 'said' && line.voice === 'fighter' ? line.entry : [])));
  const warnings = new Map<string, Warning>();
  for (const post of posts) {
    for (const name of new Set(post.message.text.match(mention))) {
      const { message = missing.get(name) ?? '', places = [] } = warnings.get(name) ?? {};
      warnings.set(name, { code: 'not-on-a-sheet', message, places: [...places, placeOf(post)] });
    }
  }
  return [...warnings.values()];
}

/** With what to say of each. Only things that an action can use count. */
function namesOnNoSheet({ ruleset, setup, tables = {} }: FightFile): Map<string, string> {
  const fields = Object.values(ruleset.words?.actions ?? {}).flatMap(({ fields = {} }) => Object.values(fields));
  const usable = tablePartsOf(ruleset).filter(({ part }) => fields.some(({ onSheet }) => onSheet?.includes(part)));
  const items = setup.combatants.flatMap(({ sheet }) => itemsOn(ruleset, sheet));
  const held = new Set(items.flatMap(({ item }) => (isEntry(item) ? outlineOf(item.name) : [])));

  const about = (table: string, name: string) => {
    const present = listingOf(tables, table, name)?.entry.name ?? name;
    return held.has(outlineOf(present))
      ? `${quoted(name)} is ${quoted(present)} on the sheets of this date, so the draft does not read it. If it was used, edit that action.`
      : `${quoted(name)} is in the table of ${table} but on no sheet here, so the draft does not read it. If it was used, mend the sheet.`;
  };
  return new Map(
    usable.flatMap(({ table }) =>
      (entryOf(tables, table) ?? [])
        .flatMap(({ entry, otherNames = [] }) => [entry.name, ...otherNames])
        .filter((name) => !held.has(outlineOf(name)))
        .map((name) => [name, about(table, name)] as const),
    ),
  );
}

/** As the table spells it, since many names are ordinary words too. One word that opens a sentence may be just that. */
function mentionOf(names: readonly string[]): RegExp {
  const patterns = names
    .toSorted((a, b) => b.length - a.length)
    .map(
      (name) => (name.includes(' ') ? '' : '(?<!(?:^|[.!?"])\\s{0,3})') + name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'),
    );
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
}
