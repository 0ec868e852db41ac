import type { Fact } from '../fight/facts';
import { settingOf, type Aftermath, type Timing } from '../rules/ruleset';
import type { Referee } from './referee';
import type { Placing } from './slots';
import { recall, remember } from './table-notes';

/** Whether these are the facts of an action that only closed up after the end, or of one that took the end back. */
export function aftermathIn(facts: readonly Fact[]): 'closing' | 'resuming' | undefined {
  if (facts.some(({ type }) => type === 'FightResumed')) return 'resuming';
  return facts.some((fact) => fact.type === 'Noted' && fact.note === 'core:closing') ? 'closing' : undefined;
}

/** Places what a record may hold after the end of its fight, and nothing else. */
export function closeUp(referee: Referee, timing: Timing): Placing | undefined {
  const { fight, heard } = referee;
  const { judging, action } = heard;
  if (!referee.judgesARecord) return undefined;
  // A loser's bow, or a GM's word on who won, says nothing about a fight that would not have ended there.
  if (!fight.result) return judging.mode === 'rejudge' && judging.aftermath === 'closing' ? 'moot' : undefined;
  if (judging.mode === 'rejudge' && !judging.aftermath) return undefined;

  const aftermath = aftermathOf(referee, timing);
  if (!aftermath) return undefined;
  const ending = recall(fight, 'core:ending');
  const isOverruled =
    aftermath === 'resumes' &&
    fight.result.how === 'fought' &&
    ending?.by.includes(action.target ?? action.actor ?? '');
  const mayResume = judging.mode !== 'rejudge' || (judging.aftermath === 'resuming' && !judging.voided);
  if (ending && isOverruled && mayResume) {
    referee.record({ type: 'FightResumed', turn: ending.turn, awaiting: ending.awaiting });
    referee.ruleset.onResume?.(referee);
    return 'placed';
  }
  remember(referee, null, 'core:closing', referee.number);
  return aftermath === 'idle' ? 'idle' : 'placed';
}

/** The actor is down, and this is their answer to what put them down. */
export function contestsTheFall({ heard: { rule, action }, fight, judgesARecord }: Referee): boolean {
  return judgesARecord && action.target === undefined && settingOf(rule.afterTheEnd, action, fight) === 'resumes';
}

function aftermathOf(referee: Referee, timing: Timing): Aftermath | undefined {
  const { rule, action } = referee.heard;
  // Whoever attacks after the end is at fault, and not whoever defends.
  if (timing === 'response') return referee.awaited ? 'counts' : 'idle';
  const movesWhileDown = timing === 'turn' && action.type !== 'end-turn' && referee.actor.status === 'down';
  return movesWhileDown ? undefined : settingOf(rule.afterTheEnd, action, referee.fight);
}
