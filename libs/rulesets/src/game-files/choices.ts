import { field, inQuotes, named as namedIn, spelledAs, type Combatant, type Data, type Path, type z } from '#engine';
import { fieldOf, formulaFor, type Field } from './fields';
import type { ActionText } from './format/game';
import { named } from './formulas/formula';
import { refuse, sortedEntries, spoken } from './mistakes';
import { checkFreeName } from './names';
import type { Run, Site } from './steps/plan';
import { knownAs, ruleFor } from './steps/site';

/** Something that a player picks with an action. */
export interface Choice {
  readonly name: string;
  /** The list on the sheet that it comes from, or else what it is. */
  readonly field: Field;
  readonly isOnSheet: boolean;
  readonly schema: z.ZodType;
  readonly run: Run;
  /** The most usual first. */
  readonly offers: (actor: Combatant) => readonly unknown[];
}

const TAKEN =
  'type targets text rolls claims modifiers distance source assumptions combatant reason description trigger winner expect breaks'.split(
    ' ',
  );

export function choicesOf({ choose }: ActionText, site: Site): Choice[] {
  return sortedEntries(choose).map(([name, source]) => {
    const path = [...site.path, 'choose', name];
    checkFreeName(name, path);
    if (spelledAs(TAKEN, name)) refuse(path, `Every action has a "${name}" of its own. Choose another name.`);
    const lists = site.game.sheet.filter(({ kind }) => kind.is === 'list');
    const list = typeof source === 'string' ? namedIn(lists, source) : undefined;
    if (list) return fromSheet(name, list, site);
    if (typeof source === 'string' && /^[a-z]{4,}s$/i.test(source))
      refuse(
        path,
        `The sheet has no list "${source}". Its lists are: ${lists.map((each) => each.name).join(', ') || 'none'}.`,
      );
    return freeChoice(fieldOf(name, source, path, site.game.mistakes), site, path);
  });
}

function fromSheet(name: string, list: Field, site: Site): Choice {
  const rule = ruleFor(site, 'condition');
  const thingsOf = ({ sheet }: Combatant) =>
    (sheet[list.name] as readonly unknown[]).map(
      (each) => (list.entries ? each : { name: each }) as Data & { name: string },
    );
  const chosen = (known: Map<string, unknown>) => (known.get(name) ?? {}) as Data;
  for (const alias of [name, `${name}.name`])
    site.scope.define(alias, () => named({ is: 'word' }, spoken(name), ({ known }) => chosen(known).name ?? 'none'));
  for (const entry of list.entries ?? [])
    site.scope.define(`${name}.${entry.name}`, () =>
      formulaFor(entry, ({ known }) => chosen(known)[entry.name], spoken(`${name} ${entry.name}`)),
    );

  return {
    name,
    field: list,
    isOnSheet: true,
    schema: field
      .name()
      .optional()
      .describe(`One of the sheet's ${spoken(list.name)}. By default, the first.`),
    offers: (actor) => thingsOf(actor).map((thing) => thing.name),
    run({ turn, known }) {
      if (!turn) return;
      const { table, action } = turn;
      const typed = (action as unknown as Data)[name];
      const things = thingsOf(table.actor);
      const thing = typeof typed === 'string' ? namedIn(things, typed, table.fight) : things[0];
      const lacking = typeof typed === 'string' ? `${inQuotes(typed)} among their ` : '';
      known.set(
        name,
        table.need(rule, thing, () => `${table.actor.name} has no ${lacking}${spoken(list.name)}.`),
      );
    },
  };
}

function freeChoice(chosen: Field, site: Site, path: Path): Choice {
  const { name, kind, schema, example, choices, type, min, max } = chosen;
  if (kind.is === 'dice' || kind.is === 'list' || type === 'text')
    refuse(path, 'A player chooses from a list on the sheet, one of some [words], a number, or yes/no.');
  site.scope.define(name, () => knownAs(name, kind));
  const others = kind.is === 'truth' ? [!example] : (choices ?? [min, max].filter((each) => each !== undefined));
  return {
    name,
    field: chosen,
    isOnSheet: false,
    schema,
    offers: () => [...new Set([example, ...others])],
    run: ({ turn, known }) => known.set(name, (turn?.action as unknown as Data)[name]),
  };
}
