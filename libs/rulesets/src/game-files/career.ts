import type { Career } from '#engine';
import type { GameText } from './format/game';

/** Unless its file says otherwise, a game leaves no harm, so that a duel's loser needs no GM to fight again. */
export function careerOf({ lastingHarm }: GameText): Career {
  if (!lastingHarm) return { healsAtOnce: true };
  return {
    recover(carryOver, days, { maxHp }) {
      const regained = Math.ceil(((maxHp ?? 0) * lastingHarm.dailyRecovery * days) / 100);
      return { ...carryOver, damage: Math.max(0, carryOver.damage - regained) };
    },
  };
}
