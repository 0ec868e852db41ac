import type { Fact } from '../fight/facts';
import type { Presence } from '../fight/fight';
import { tellFact } from '../fight/narration';
import { lastMoment, type Timeline } from './timeline';

/** How one loser went down. */
export interface Recap {
  readonly combatant: string;
  readonly name: string;
  readonly status: Presence;
  readonly blows: readonly { readonly action: number; readonly headline: string; readonly text: string }[];
}

const TELLING: readonly Fact['type'][] = [
  'DamageTaken',
  'HealthRestored',
  'WoundTaken',
  'CombatantFell',
  'CombatantFled',
  'CombatantYielded',
];

/** For everyone on a side that lost or, while none has, for everyone who is out. */
export function recapOf(timeline: Timeline): Recap[] {
  const { combatants, result } = lastMoment(timeline);
  const winner = result?.winner ?? null;
  const losers = combatants.filter(({ side, status }) => (winner === null ? status !== 'active' : side !== winner));
  const blows = new Map<string, Recap['blows'][number][]>(losers.map(({ id }) => [id, []]));

  for (const { step, fight } of timeline.moments) {
    const blowOf = (fact: Fact) => ({
      action: step.number,
      headline: step.headline,
      text: tellFact(fight, fact) ?? '',
    });
    for (const fact of step.facts) {
      if (fact.type === 'FightEnded' && fact.how === 'declared')
        for (const own of blows.values()) own.push(blowOf(fact));
      if (!TELLING.includes(fact.type) || !('combatant' in fact) || fact.combatant === undefined) continue;
      blows.get(fact.combatant)?.push(blowOf(fact));
    }
  }
  return losers.map(({ id, name, status }) => ({ combatant: id, name, status, blows: blows.get(id) ?? [] }));
}
