import { compact } from '../compact';
import type { Roll } from '../transcript';
import { readNotation, sum } from './notation';
import type { Shown } from './wording';

const KEEPS = /^(?:k[hl]?|d[hl]?|p[hl]|v)\d{1,3}$/i;

/** Works out what the line left unsaid: the die from the expression, a lone face from the total, the total from the faces. */
export function complete(shown: Shown): Omit<Roll, 'line' | 'message' | 'roller' | 'wording'> {
  const { expression, label, countsSuccesses } = shown;
  const { count, sides, modifier, operators } = readNotation(expression ?? '');
  const added = expression === undefined ? 0 : modifier;
  const isLoneDie = (count ?? 1) === 1 && !countsSuccesses && shown.total !== undefined && added !== undefined;
  // "d100+120: 48" can only be the die before its bonus.
  const isBeforeBonus = isLoneDie && !shown.faces?.length && added > 0 && (shown.total ?? 0) <= added;
  const stated = isBeforeBonus ? undefined : shown.total;
  const listed = shown.faces?.length
    ? shown.faces
    : isLoneDie
      ? [(shown.total ?? 0) - (isBeforeBonus ? 0 : added)]
      : [];
  const keep = shown.dropped?.length ? undefined : operators.find((operator) => KEEPS.test(operator));
  const isWhole =
    keep !== undefined &&
    listed.length === count &&
    expression?.replace(/\s/g, '').match(/(?<![a-z\d])\d*d[\d%]/gi)?.length === 1;
  const { faces, dropped = [] } = isWhole
    ? kept(listed, keep.toLowerCase(), stated === undefined || countsSuccesses ? undefined : stated - (added ?? NaN))
    : { faces: listed, dropped: shown.dropped };
  return {
    sides: shown.sides ?? sides ?? null,
    // A list that has been pushed to keeps room for sixteen more.
    faces: faces.slice(),
    total: stated ?? (added === undefined ? null : sum(faces) + added),
    ...(expression && { expression: compact(expression) }),
    ...(dropped.length > 0 && { dropped }),
    ...(label && { label: compact(label) }),
    ...(countsSuccesses && { countsSuccesses }),
  };
}

/** Some bots list a dropped die unmarked, and a paste loses the strike-through of the others. The operator tells which. */
function kept(listed: number[], operator: string, expectedSum: number | undefined) {
  const number = Number(operator.replace(/\D/g, ''));
  const toDrop = Math.max(0, operator.startsWith('k') ? listed.length - number : number);
  const dropsHighest = /^(?:kl|dh|ph)/.test(operator);
  const order = [...listed.entries()].sort(([, a], [, b]) => (dropsHighest ? b - a : a - b));
  const gone = new Set(order.slice(0, toDrop).map(([index]) => index));
  const faces = listed.filter((_, index) => !gone.has(index));
  // Where the total disagrees, the operator means something else to this bot.
  const isBelied = Number.isFinite(expectedSum) && sum(faces) !== expectedSum;
  return isBelied ? { faces: listed, dropped: [] } : { faces, dropped: listed.filter((_, index) => gone.has(index)) };
}
