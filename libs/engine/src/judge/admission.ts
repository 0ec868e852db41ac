import type { Combatant } from '../fight/fight';
import { isActive } from '../fight/queries';
import { targetsOf } from '../rules/action';
import { settingOf, type Timing } from '../rules/ruleset';
import { closeUp, contestsTheFall } from './aftermath';
import { answersTooLate, awaitedBy, forgetTheUndefended, goOnWithout } from './answers';
import { voidIfEarly } from './asides';
import { admitInitiative } from './admit-initiative';
import type { Referee } from './referee';
import { countTheFallen } from './result';
import type { Placing } from './slots';
import { settle, takeTurn } from './turn-taking';

const OUT_OF_FIGHT = { active: 'is in the fight', down: 'is down', fled: 'has fled', yielded: 'has yielded' };

/** Applies the rules that every game shares: may this combatant do anything of the kind, now? */
export function admit(referee: Referee): Placing {
  const { action, rule } = referee.heard;
  const timing = settingOf(rule.timing, action, referee.fight);
  if (timing === 'response') referee.awaited = awaitedBy(referee);
  else if (timing !== 'interrupt') stopWaiting(referee, timing);

  const closing = closeUp(referee, timing);
  if (closing) return closing;
  if (referee.fight.result) {
    referee.verdicts.breach('core.result', () => `${referee.headline()}, but the fight is over.`);
    return 'unplaced';
  }
  if (!rule.impersonal && !isActive(referee.actor) && !contestsTheFall(referee)) {
    // Of several defences that were posted together, the first may have been the end of them.
    if (timing === 'response' && !referee.awaited && referee.judgesARecord) return 'idle';
    outOfFight(referee, referee.actor, 'act');
    return 'unplaced';
  }
  const placing = place(referee, timing);
  if (placing === 'overtaken' || rule.friendly) return placing;
  for (const id of targetsOf(action)) {
    if (!isActive(referee.who(id))) outOfFight(referee, referee.who(id), 'be a target');
  }
  return placing;
}

function place(referee: Referee, timing: Timing): Placing {
  if (timing === 'turn') return placeInTheOrder(referee);
  if (timing === 'initiative') admitInitiative(referee);
  if (timing !== 'response') return 'placed';
  if (referee.awaited) {
    forgetTheUndefended(referee);
    return 'placed';
  }
  if (answersTooLate(referee)) return 'idle';
  referee.verdicts.breach('core.turn', () => `${referee.headline()}, but no attack awaits that answer.`);
  return 'unplaced';
}

function placeInTheOrder(referee: Referee): Placing {
  const { action, rule } = referee.heard;
  const placing = takeTurn(referee, rule.slots ? settingOf(rule.slots, action, referee.fight) : []);
  if (!referee.judgesARecord || placing === 'overtaken' || placing === 'idle') return placing;
  voidIfEarly(referee);

  const overdue = referee.opensTurn ? referee.fight.awaiting.filter(({ by }) => by === action.actor) : [];
  if (overdue.length === 0) return placing;
  goOnWithout(referee, overdue);
  return countTheFallen(referee) ? 'overtaken' : placing;
}

/** In a record, an attack waits for its answer while others act. */
function stopWaiting(referee: Referee, timing: Timing): void {
  const { awaiting } = referee.fight;
  if (awaiting.length === 0) return;
  const othersMayAct = referee.judgesARecord && timing !== 'initiative';
  const overdue = othersMayAct ? awaiting.filter(({ from }) => from === referee.heard.action.actor) : awaiting;
  if (overdue.length === 0) return;
  goOnWithout(referee, overdue);
  settle(referee);
}

function outOfFight(referee: Referee, { name, status }: Combatant, cannot: string): void {
  referee.verdicts.breach('core.out-of-fight', () => `${name} ${OUT_OF_FIGHT[status]}, and cannot ${cannot}.`);
}
