import { BETWEEN_FIGHTS, countOf, named, type Career, type Vitals } from '#engine';
import { withOwnAmount } from './abilities';
import { BOUNTY } from './bounty';
import type { FoeJourneys, HouseRules } from './game';
import { stockOf, type Sheet } from './sheet';

function fullHealth({ level, bonusHp }: Sheet, { levelsPerHp }: HouseRules): number {
  return Math.ceil(level / levelsPerHp) + bonusHp;
}

export function checkSheet(sheet: Sheet, options: HouseRules): Record<string, string> {
  const { ap, startHp = 0, startAp = 0 } = sheet;
  const full = fullHealth(sheet, options);
  if (full < 1) return { bonusHp: `This leaves ${full} HP, and a combatant needs at least 1.` };
  return {
    ...(startHp > full && {
      startHp: `${startHp} is more than full health, which is ${full}. To raise that, use bonusHp.`,
    }),
    ...(startAp > ap && { startAp: `${startAp} is more than the sheet's ap, which is ${ap}.` }),
  };
}

/** The bounds are for a sheet that a ruling has lowered, since `checkSheet` refuses any other that needs them. */
export function vitals(sheet: Sheet, options: HouseRules): Partial<Vitals> {
  const maxHp = Math.max(1, fullHealth(sheet, options));
  const stocks = Object.fromEntries(sheet.items.map((item) => [stockOf(item), item.count]));
  return {
    hp: Math.min(maxHp, sheet.startHp ?? maxHp),
    maxHp,
    resources: { ap: Math.min(sheet.ap, sheet.startAp ?? sheet.ap), ...stocks },
    capacity: { ap: sheet.ap, ...stocks },
    flags: [BOUNTY],
  };
}

export const career: Career<FoeJourneys> = {
  carriesResource: () => true,
  statuses: [BOUNTY],

  recover(carryOver, days, full, { dailyRecovery, recoveryRounding }) {
    // The days are rounded together: rounding each one would heal a character of 6 HP in three days, not five.
    const round = recoveryRounding === 'up' ? Math.ceil : Math.floor;
    const stillOwed = (owed: number, whole: number) => Math.max(0, owed - round((whole * dailyRecovery * days) / 100));
    const { ap = 0, ...items } = carryOver.used;
    const apOwed = stillOwed(ap, countOf(full.capacity, 'ap'));
    return {
      ...carryOver,
      damage: stillOwed(carryOver.damage, full.maxHp ?? 0),
      used: apOwed > 0 ? { ...items, ap: apOwed } : items,
    };
  },

  remedy({ items }, name) {
    const item = named(items, name, BETWEEN_FIGHTS);
    if (!item || item.kind === 'explosive') return undefined;
    const { heals: hp, restoresAp: ap } = withOwnAmount(item).effects;
    if (hp === undefined && ap === undefined) return undefined;
    return { uses: stockOf(item), hp, resources: ap === undefined ? undefined : { ap } };
  },
};
