import { findCombatant, targetsOf, type Fact } from '#engine';
import type { FigureBeat } from '../script/beats';
import type { Stage } from './candidate';
import type { Played } from './rehearsal';
import { nextPass } from './turns';

export const changesTo = (id: string, facts: readonly Fact[]) =>
  facts
    .filter((fact) => fact.type === 'DamageTaken' || fact.type === 'HealthRestored')
    .filter(({ combatant }) => combatant === id);

export function concerns({ action, facts }: Played['step'], id: string): boolean {
  const isAnswer = action.actor === id && facts.some(({ type }) => type === 'ResponseSettled');
  return isAnswer || targetsOf(action).includes(id) || changesTo(id, facts).length > 0;
}

/** "23 - 10 = 14", where this action took 10 of someone's 23, can only be the health that they have left. */
export function isWorkedFrom({ figure }: FigureBeat, { step }: Played, id: string): boolean {
  const [from, by = 0, more] = figure.token.terms ?? [];
  return (
    more === undefined &&
    changesTo(id, step.facts).some(
      ({ type, amount, hp }) => amount === Math.abs(by) && from === hp + (type === 'DamageTaken' ? amount : -amount),
    )
  );
}

/**
 * What someone's health is about to be, as this turn ends and the next starts. A record plays those with the next
 * action, and players tell of them before it.
 */
export function healthToCome(stage: Stage, last: Played | undefined, { key, line }: FigureBeat, id: string): number[] {
  if (!stage.lexicon.game.ticks) return [];
  const { facts = [] } = nextPass(stage, last, { key, at: line.at })?.step ?? {};
  const passed = facts.findLastIndex((fact) => fact.type === 'TurnPassed' && !fact.lost);
  return changesTo(id, passed === -1 ? facts : facts.slice(0, passed)).map(({ hp }) => hp);
}

/** Someone's health changed along with an action that was not aimed at them, as by poison or regeneration. */
export const ticks = ({ lexicon }: Stage, { step }: Played, id: string): boolean =>
  lexicon.game.ticks === true &&
  !targetsOf(step.action).includes(id) &&
  !step.facts.some(({ type }) => type === 'ResponseSettled') &&
  changesTo(id, step.facts).length > 0;

export const healthOf = ({ rehearsal }: Stage, after: Played | undefined, id: string) =>
  findCombatant(rehearsal.fightAfter(after), id)?.hp;
