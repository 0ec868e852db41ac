import { sum, type Sum, type Table } from '#engine';
import type { Fighter, Imarel } from './game';
import { BASE_HIT, type ClassName, type Way } from './sheet';

export function canAttack({ sheet }: Fighter, way: Way): boolean {
  return sheet.hit[way] !== undefined || sheet.classes.some((each) => BASE_HIT[each][way] !== undefined);
}

/** The sheet's own total, or else the base of the class in use and the bonuses that apply. */
export function totalHitOf(table: Table<Imarel>, way: Way, named: ClassName | undefined): Sum {
  const { name, sheet } = table.actor;
  const total = sheet.hit[way];
  if (total !== undefined) return sum(total);

  const able = sheet.classes.filter((each) => BASE_HIT[each][way] !== undefined);
  const chosen = able.find((each) => named === undefined || each === named);
  const as = named === undefined ? '' : ` as a ${named}`;
  const inUse = table.need('total-hit', chosen, () => `${name}'s sheet gives no ${way} hit${as}.`);
  if (named === undefined && able.length > 1) {
    table.unchecked('total-hit', `The attack names no class, so ${name}'s first was used: ${inUse}.`);
  }

  const terms = sum(BASE_HIT[inUse][way] ?? 0, inUse);
  for (const bonus of sheet.bonuses) {
    if ((bonus.with ?? way) === way && (bonus.class ?? inUse) === inUse)
      terms.plus(bonus.amount, bonus.name ?? bonus.source);
  }
  return terms;
}
