const MOST_NAMES_A_SIDE = 3;
const MOST_SIDES = 4;

/** What a fight with no title is called everywhere: "Ash & Cy vs Bo". */
export function versus(combatants: readonly { readonly name: string; readonly side: string }[]): string {
  const sides = [...new Set(combatants.map(({ side }) => side))];
  const labels = sides.slice(0, MOST_SIDES).map((side) => {
    const names = combatants.filter((one) => one.side === side).map(({ name }) => name);
    return names.length > MOST_NAMES_A_SIDE ? side : names.join(' & ');
  });
  return labels.join(' vs ') + (sides.length > MOST_SIDES ? ' and others' : '');
}
