interface OnASide {
  readonly name: string;
  readonly side: string;
}

/** A side of one is better known by its one name. */
export function sideLabel(combatants: readonly OnASide[], side: string): string {
  const [first, ...others] = combatants.filter((one) => one.side === side);
  return first && others.length === 0 ? first.name : side;
}
