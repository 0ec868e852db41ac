import { folded, type Sum, type Table } from '#engine';
import type { Fighter, Imarel } from './game';
import { recall, remember } from './notes';
import type { Rating } from './sheet';

export const NATURES = ['physical', 'magic', 'illusion', 'mental', 'supernatural', 'disease', 'toxin'] as const;
export type Nature = (typeof NATURES)[number];

const RATING_NAMES = { armorRating: 'armor rating', mysticDefense: 'mystic defense' };

export function totalOf(rating: Rating = 0): number {
  return typeof rating === 'number' ? rating : rating.reduce((total, { amount }) => total + amount, 0);
}

export function addMysticDefense(table: Table<Imarel>, chance: Sum, target: Fighter, nature: Nature): void {
  const { mysticDefense, race = '' } = target.sheet;
  warnOfSign(table, target, 'mysticDefense');
  const byBirth = racialDefense(table, folded(race), mysticDefense, nature);
  chance.plus(totalOf(mysticDefense), RATING_NAMES.mysticDefense).minus(byBirth, race);
}

/** What a race gives that the sheet has not counted already. */
function racialDefense(table: Table<Imarel>, race: string, given: Rating | undefined, nature: Nature): number {
  const { dwarfDefense, voraathDefense } = table.options;
  if (race === 'voraath') return nature === 'disease' || nature === 'toxin' ? voraathDefense : 0;
  if (!['dwarf', 'dwarves', 'dwarven'].includes(race)) return 0;
  // A total of 0 cannot have the race's part in it.
  if (given === undefined || given === 0) return dwarfDefense;
  const counted =
    typeof given === 'number' ? table.reading('totalIncludesRace') : given.some(({ source }) => source === 'race');
  return counted ? 0 : dwarfDefense;
}

/** Once for each rating, when it first comes into the fight. */
export function warnOfSign(table: Table<Imarel>, owner: Fighter, which: keyof typeof RATING_NAMES): void {
  const rating = owner.sheet[which] ?? 0;
  const positive = typeof rating === 'number' ? rating : rating.find(({ amount }) => amount > 0)?.amount;
  if (positive === undefined || positive <= 0 || recall(owner, `warned:${which}`)) return;
  remember(table, owner, `warned:${which}`, true);
  const what = `${owner.name}'s ${RATING_NAMES[which]} has +${positive}`;
  table.warn('sign', `${what}, which counts as a penalty. It is probably a typing slip for −${positive}.`);
}
