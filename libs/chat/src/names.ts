import { type Combatant, type Fight, idLike, InputError, isNear, looksSame, quoted, suggestion } from '#engine';

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const both = new Intl.ListFormat('en-GB');

export const anyOf = (choices: readonly string[]) => either.format(choices);
export const allOf = (names: readonly string[]) => both.format(names);

/** Those with this very name or, if there is none, those who have it as one word of theirs. */
export function calledBy<One extends { readonly name: string }>(all: readonly One[], typed: string): One[] {
  const tests = [
    ({ name }: One) => looksSame(name, typed),
    ({ name }: One) => isNear(name, typed),
    ({ name }: One) => name.split(/[\s,]+/).some((word) => word !== '' && isNear(word, typed)),
  ];
  return tests.map((test) => all.filter(test)).find((found) => found.length > 0) ?? [];
}

/** By id or by name. Words that fit several fighters name nobody. */
export function fighterCalled({ combatants }: Fight, typed: string): Combatant | undefined {
  const ids = combatants.map(({ id }) => id);
  const id = idLike(ids, typed);
  const found = id === undefined ? calledBy(combatants, typed) : combatants.filter((one) => one.id === id);
  return found.length === 1 ? found[0] : undefined;
}

export function requireFighter(fight: Fight, typed: string): Combatant {
  const fighter = fighterCalled(fight, typed);
  if (fighter) return fighter;
  const ids = fight.combatants.map(({ id }) => id);
  throw InputError.at([], `${quoted(typed)} names no one fighter here. ${suggestion(ids, typed)}`);
}
