import { sum, type Sum, type Table } from '#engine';
import { gameHas } from '../versions';
import type { Fighter, Imarel } from './game';
import { BASE_HIT, type ClassName, type Way } from './sheet';

export function canAttack({ sheet }: Fighter, way: Way): boolean {
  return sheet.hit[way] !== undefined || sheet.classes.some((each) => BASE_HIT[each][way] !== undefined);
}

/**
 * The sheet's own total, or else the base of the class in use and the bonuses that apply. Where the attack names no
 * class, `fits` says whether a total is the one that the table went by.
 */
export function totalHitOf(
  table: Table<Imarel>,
  way: Way,
  named: ClassName | undefined,
  fits: (totalHit: number) => boolean,
): Sum {
  const { actor, fight } = table;
  const { name, sheet } = actor;
  const total = sheet.hit[way];
  if (total !== undefined) return sum(total);

  const able = sheet.classes.filter((each) => BASE_HIT[each][way] !== undefined && (named ?? each) === each);
  const as = named === undefined ? '' : ` as a ${named}`;
  const first = table.need('total-hit', able[0], () => `${name}'s sheet gives no ${way} hit${as}.`);
  if (named !== undefined || able.length === 1) return addedUp(actor, first, way);

  const shown = gameHas(fight, 'imarel.dual-class')
    ? able.find((each) => fits(addedUp(actor, each, way).total))
    : undefined;
  if (!shown) table.unchecked('total-hit', `The attack names no class, so ${name}'s first was used: ${first}.`);
  return addedUp(actor, shown ?? first, way);
}

function addedUp({ sheet }: Fighter, inUse: ClassName, way: Way): Sum {
  const terms = sum(BASE_HIT[inUse][way] ?? 0, inUse);
  for (const bonus of sheet.bonuses) {
    if ((bonus.with ?? way) === way && (bonus.class ?? inUse) === inUse)
      terms.plus(bonus.amount, bonus.name ?? bonus.source);
  }
  return terms;
}
