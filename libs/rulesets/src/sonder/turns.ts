import { MAIN, type TurnRules } from '#engine';
import { BONUS } from './budget';
import { finishFlight } from './flight';
import type { Fighter, Sonder } from './game';
import { remember } from './notes';
import { skillOf } from './sheet';

export const turns: TurnRules<Sonder> = {
  slots: ({ sheet: { actionPool } }) => ({ [MAIN]: actionPool?.actions ?? 1, [BONUS]: actionPool?.bonusActions ?? 1 }),
  arrange: (combatants, { options }) =>
    options.order === 'listed' ? combatants : combatants.toSorted((a, b) => quickness(b) - quickness(a)),

  onTurnStart(stage, fighter) {
    for (const note of ['moved', 'left', 'landed'] as const) remember(stage, fighter, note, null);
    finishFlight(stage, fighter);
    return undefined;
  },

  onStrayTurn: (stage, fighter) => remember(stage, fighter, 'moved', null),

  // A move stays open to reactions through the turn after it, so that ending a turn quickly does not dodge them.
  onTurnEnd(stage, fighter) {
    for (const other of stage.fight.combatants) {
      if (other.id !== fighter.id) for (const note of ['moved', 'left'] as const) remember(stage, other, note, null);
    }
  },
};

function quickness({ sheet }: Fighter): number {
  return sheet.stats.body + skillOf(sheet, 'dexterity');
}
