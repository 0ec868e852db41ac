import type { Action } from '#engine';
import type { CopiedLine, QuotedLine } from '../events/catalogue';
import { contributionOf, type Person } from '../hiding/contribution';
import { titleOf } from './overview';
import type { ViewedFight } from './viewed-fight';

/** One person's part in a fight, without what has been hidden. */
export interface OwnPart {
  readonly id: string;
  readonly title: string;
  readonly ruleset: string;
  readonly openedAt: string;
  readonly openedByYou: boolean;
  readonly winner: string | null;
  readonly combatants: readonly { readonly id: string; readonly name: string; readonly side: string }[];
  readonly actions: readonly { readonly number: number; readonly time: string; readonly declaration: Action }[];
  readonly lines: readonly QuotedLine[];
  readonly copies: readonly { readonly file: string; readonly time: string; readonly lines: readonly CopiedLine[] }[];
  readonly seeds: readonly string[];
  readonly rulings: readonly { readonly id: string; readonly time: string; readonly reason: string }[];
}

export function viewOwnPart({ encounter, filter }: ViewedFight, person: Person): OwnPart {
  const { combatants, actions, lines, copies, seeds } = contributionOf(encounter, person);
  return {
    id: encounter.id,
    title: titleOf(encounter),
    ruleset: encounter.opened.ruleset,
    openedAt: encounter.openedAt,
    openedByYou: encounter.openedBy === person.id,
    winner: encounter.result?.winner ?? null,
    combatants: combatants.map(({ id, name, side }) => ({ id, name, side })),
    actions: actions.map(({ time, step: { number, action } }) => ({
      number,
      time,
      declaration: filter.action(number, action),
    })),
    lines: lines.filter((line) => filter.showsLine(line)),
    copies: copies.flatMap(({ author, file, time, lines: copied }) => {
      const shown = copied.filter((line) => filter.showsCopiedLine(line));
      return author === person.id || shown.length > 0 ? { file, time, lines: shown } : [];
    }),
    seeds: seeds.filter(({ seed }) => !encounter.hiddenSeeds.has(seed)).map(({ seed, words = seed }) => words),
    rulings: encounter.rulings
      .filter(({ author }) => author === person.id)
      .map(({ ruling, time, reason }) => ({ id: ruling.id, time, reason })),
  };
}
