import { isActive, type Combatant, type Fight, type Stage } from '#engine';
import { amountOf, conditionOf } from './formulas/compile';
import { sceneOf } from './order';
import { win } from './steps/effects';
import type { Workshop } from './steps/plan';

export interface Endings {
  /** Puts down those whom the game's own conditions do. */
  readonly fell: (stage: Stage) => void;
  /** Ends the fight if somebody has won it, or its last round is over. */
  readonly decide: (stage: Stage) => void;
}

export function endingsOf({ text, scopes: { fighter } }: Workshop): Endings {
  const [isDown, wins] = (['downWhen', 'winsWhen'] as const).map((key) =>
    text[key] === undefined ? undefined : conditionOf(text[key], fighter, [key]),
  );
  const [lastRound, score] = (['round', 'highest'] as const).map((key) => {
    const source = text.lastRound?.[key];
    return source === undefined ? undefined : amountOf(source, fighter, ['lastRound', key]);
  });
  const standing = ({ fight }: Stage) => fight.combatants.filter(isActive);
  // Turns that are simultaneous are all made before anybody wins or falls.
  const isMidRound = (fight: Fight) =>
    text.order === 'simultaneous' && fight.combatants.some(({ acted }) => acted) && !isRoundOver(fight);

  return {
    fell(stage) {
      if (isMidRound(stage.fight)) return;
      // In a free order the engine would let the fallen strike back, as it does where turns are simultaneous.
      const falls = (one: Combatant) => (text.order === 'any' && one.hp === 0) || isDown?.of(sceneOf(stage.fight, one));
      for (const { id } of standing(stage).filter(falls)) stage.record({ type: 'CombatantFell', combatant: id });
    },
    decide(stage) {
      const { fight } = stage;
      const [anybody] = standing(stage);
      if (!anybody || isMidRound(fight)) return;
      const winners = standing(stage).filter((one) => wins?.of(sceneOf(fight, one)));
      if (winners.length > 0) return win(stage, soleSide(winners));

      const last = lastRound?.of(sceneOf(fight, anybody)) ?? Infinity;
      if (fight.round < last || (fight.round === last && !isRoundOver(fight))) return;
      const total = ({ side }: Combatant) =>
        standing(stage).reduce((sum, one) => sum + (one.side === side ? (score?.of(sceneOf(fight, one)) ?? 0) : 0), 0);
      const best = Math.max(...standing(stage).map(total));
      win(stage, soleSide(standing(stage).filter((one) => total(one) === best)));
    },
  };
}

function soleSide(fighters: readonly Combatant[]): string | null {
  const [side = null, rival] = new Set(fighters.map((one) => one.side));
  return rival === undefined ? side : null;
}

function isRoundOver({ combatants, awaiting, turn }: Fight): boolean {
  const isDone = (one: Combatant) => one.acted || (one.id === turn ? one.passed : one.gone);
  return awaiting.length === 0 && combatants.filter(isActive).every(isDone);
}
