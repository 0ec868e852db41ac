interface OnASide {
  readonly name: string;
  readonly side: string;
}

/** A side of one is better known by its one name. */
export function sideLabel(combatants: readonly OnASide[], side: string): string {
  const [first, ...others] = combatants.filter((one) => one.side === side);
  return first && others.length === 0 ? first.name : side;
}

/** "Ash & Cy vs Bo" */
export function versus(combatants: readonly OnASide[]): string {
  const sides = [...new Set(combatants.map(({ side }) => side))];
  const namesOn = (side: string) => combatants.filter((one) => one.side === side).map(({ name }) => name);
  return sides.map((side) => (namesOn(side).length > 3 ? side : namesOn(side).join(' & '))).join(' vs ');
}
