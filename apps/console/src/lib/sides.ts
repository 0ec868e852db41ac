interface OnASide {
  readonly id?: string;
  readonly name: string;
  readonly side: string;
}

/** A side of one, or one that has only its first member's id for a name, is better known by who is on it. */
export function sideLabel(combatants: readonly OnASide[], side: string): string {
  const members = combatants.filter((one) => one.side === side);
  const isUnnamed = members.length === 1 || members.some(({ id }) => id === side);
  return isUnnamed ? members.map(({ name }) => name).join(' & ') : side;
}

/** "Ash & Cy vs Bo" */
export function versus(combatants: readonly OnASide[]): string {
  const sides = [...new Set(combatants.map(({ side }) => side))];
  const namesOn = (side: string) => combatants.filter((one) => one.side === side).map(({ name }) => name);
  return sides.map((side) => (namesOn(side).length > 3 ? side : namesOn(side).join(' & '))).join(' vs ');
}
