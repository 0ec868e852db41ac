import { COMMON_ACTIONS, countOf, type ActionRule, type Stage, type Who } from '#engine';
import type { Sonder } from './game';
import { SEVERITIES, type Severity } from './sheet';

export const HIT_POINTS: Record<Severity, number> = { minor: 2, moderate: 4, major: 8 };

const ESCALATIONS = [
  ['minor', 'moderate'],
  ['moderate', 'major'],
] as const;

export function takeWound(stage: Stage<Sonder>, who: Who, severity: Severity, by?: string, attack?: number): void {
  const { id: combatant, hp } = stage.who(who);
  if (hp === 0) return;
  stage.record({ type: 'WoundTaken', combatant, severity, by, attack });
  for (const [from, to] of ESCALATIONS) {
    if (countOf(stage.who(who).wounds, from) >= 2)
      stage.record({ type: 'WoundsEscalated', combatant, from, count: 2, to });
  }
  stage.hurt(who, HIT_POINTS[severity], { by });
}

/** Wounds and hit points are one tally written two ways. This rewrites the wounds when only the points have changed. */
export function matchWounds(stage: Stage<Sonder>, who: Who): void {
  const { id: combatant, hp, maxHp, wounds } = stage.who(who);
  let lost = Math.max(0, (maxHp ?? 0) - (hp ?? 0));
  const have = SEVERITIES.reduce((points, severity) => points + countOf(wounds, severity) * HIT_POINTS[severity], 0);
  // The blow that puts someone down may be worth more than they had left.
  if (hp === 0 && have >= lost) return;
  for (const severity of SEVERITIES.toReversed()) {
    const due = Math.floor(lost / HIT_POINTS[severity]);
    lost -= due * HIT_POINTS[severity];
    const count = countOf(wounds, severity) - due;
    if (count > 0) stage.record({ type: 'WoundsHealed', combatant, severity, count });
    for (let more = -count; more > 0; more--) stage.record({ type: 'WoundTaken', combatant, severity });
  }
}

const usualAdjust = COMMON_ACTIONS.adjust as unknown as ActionRule<Sonder>;

export const adjust: ActionRule<Sonder> = {
  ...usualAdjust,
  resolve(table, action) {
    usualAdjust.resolve(table, action);
    if (action.target !== undefined) matchWounds(table, action.target);
  },
};
