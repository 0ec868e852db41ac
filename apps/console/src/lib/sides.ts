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

/** For choosing a side: "Ash & Cy", or "raiders (Ash & Cy)". */
export function sideWithMembers(combatants: readonly OnASide[], side: string): string {
  const members = combatants.filter((one) => one.side === side);
  const names = members.map(({ name }) => name).join(' & ');
  return members.some(({ id }) => id === side) ? names : `${side} (${names})`;
}
