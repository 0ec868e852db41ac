import type { Awaited } from '../fight/fight';
import { nameIn } from '../fight/narration';
import { engineHas } from '../versions';
import { halt } from './halt';
import { passTurn } from './order';
import type { Referee } from './referee';
import { countTheFallen } from './result';
import { recall, remember } from './table-notes';
import { holderOf } from './whose-turn';

/** The attack that a response answers: the oldest or, when it is judged again, the one that it was rolled against. */
export function awaitedBy({ heard: { action, judging }, fight }: Referee): Awaited | undefined {
  const answered = judging.mode === 'rejudge' && engineHas(fight, 'table-play') ? judging.answered : undefined;
  return fight.awaiting.find(
    (each) =>
      each.from === action.actor && each.responses.includes(action.type) && (answered ?? each.action) === each.action,
  );
}

/** Lets attacks land whose answers can be waited for no longer. */
export function goOnWithout(referee: Referee, answers: readonly Awaited[]): void {
  const { fight, verdicts } = referee;
  for (const awaited of answers) {
    const { action, from, responses, required } = awaited;
    const defender = nameIn(fight, from);
    if (referee.heard.judging.mode === 'enforce') {
      verdicts.breach('core.turn', () => `${defender} must first answer action ${action}: ${responses.join(' or ')}.`);
    }
    // An earlier blow of the same attack may have put them out already.
    if (!referee.fight.awaiting.includes(awaited)) continue;
    if (required) {
      const rule = 'core.missing-roll';
      const message = `${defender} never rolled a defence against action ${action}.`;
      if (!verdicts.stands(rule)) halt({ kind: 'undetermined', finding: { action, rule, message } });
      verdicts.breach(rule, () => message, action);
      if (referee.judgesARecord) remember(referee, from, 'core:undefended', undefendedBy(referee, from) + 1);
    }
    lapse(referee, awaited);
  }
}

/** Once a new attack has been answered, a defence against an older one is no longer to be expected. */
export function forgetTheUndefended(referee: Referee): void {
  remember(referee, referee.actor, 'core:undefended', null);
}

export function lapse(referee: Referee, awaited: Awaited): void {
  referee.record({ type: 'ResponseSettled', action: awaited.action, from: awaited.from, lapsed: true });
  referee.lapsing = true;
  referee.ruleset.onUnanswered?.(referee, awaited);
  referee.lapsing = false;
}

/** A defence that comes after its attack has landed for want of it is the same slip, which has been found already. */
export function answersTooLate(referee: Referee): boolean {
  const { actor } = referee;
  const landed = undefendedBy(referee, actor.id);
  if (landed === 0 || !referee.judgesARecord) return false;
  remember(referee, actor, 'core:undefended', landed > 1 ? landed - 1 : null);
  referee.warn('core.turn', `${referee.headline()}, but the attack has landed already.`);
  return true;
}

/**
 * A table goes on past someone whom a hit has put down, without waiting for them to say that they take it. Says
 * whether that is why whoever is due has been passed.
 */
export function landOnTheFallen(referee: Referee): boolean {
  const due = holderOf(referee.fight);
  const hits = referee.fight.awaiting.filter(({ from, required }) => from === due?.id && !required);
  if (!due || hits.length === 0 || !referee.judgesARecord) return false;
  const start = referee.bookmark();
  for (const hit of hits) lapse(referee, hit);
  if (referee.who(due).hp !== 0) {
    referee.goBackTo(start);
    return false;
  }
  if (!countTheFallen(referee)) passTurn(referee);
  return true;
}

function undefendedBy(referee: Referee, id: string): number {
  return recall(referee.who(id), 'core:undefended') ?? 0;
}
