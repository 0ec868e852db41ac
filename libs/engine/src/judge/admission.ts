import type { Awaited, Combatant } from '../fight/fight';
import { nameIn } from '../fight/narration';
import { isActive } from '../fight/queries';
import { targetsOf } from '../rules/action';
import { settingOf, type Timing } from '../rules/ruleset';
import { halt } from './halt';
import { admitInitiative } from './initiative';
import type { Referee } from './referee';
import { settle, takeTurn, type Placing } from './turn-taking';

const OUT_OF_FIGHT = { active: 'is in the fight', down: 'is down', fled: 'has fled', yielded: 'has yielded' };

/** Applies the rules that every game shares: may this combatant do anything of the kind, now? */
export function admit(referee: Referee): Placing {
  const { action, rule } = referee.heard;
  const timing = settingOf(rule.timing, action, referee.fight);
  if (timing === 'response') findAwaited(referee);
  else if (timing !== 'interrupt') goOnWithoutAnswers(referee);

  if (referee.fight.result) {
    referee.verdicts.breach('core.result', () => `${referee.headline()}, but the fight is over.`);
    return 'unplaced';
  }
  if (!rule.impersonal && !isActive(referee.actor)) {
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
  const { action, rule } = referee.heard;
  if (timing === 'turn') return takeTurn(referee, rule.slots ? settingOf(rule.slots, action, referee.fight) : []);
  if (timing === 'initiative') admitInitiative(referee, referee.verdicts, referee.actor);
  if (timing !== 'response' || referee.awaited) return 'placed';
  referee.verdicts.breach('core.turn', () => `${referee.headline()}, but no attack awaits that answer.`);
  return 'unplaced';
}

function findAwaited(referee: Referee): void {
  const { actor, type } = referee.heard.action;
  referee.awaited = referee.fight.awaiting.find(({ from, responses }) => from === actor && responses.includes(type));
}

function goOnWithoutAnswers(referee: Referee): void {
  const { fight, verdicts } = referee;
  if (fight.awaiting.length === 0) return;
  for (const awaited of fight.awaiting) {
    const { action, from, responses, required } = awaited;
    const defender = nameIn(fight, from);
    if (referee.heard.stance.mode === 'enforce') {
      verdicts.breach('core.turn', () => `${defender} must first answer action ${action}: ${responses.join(' or ')}.`);
    }
    // An earlier blow of the same attack may have put them out already.
    if (!referee.fight.awaiting.includes(awaited)) continue;
    if (required) {
      const rule = 'core.missing-roll';
      const message = `${defender} never rolled a defence against action ${action}.`;
      if (!verdicts.stands(rule)) halt({ kind: 'undetermined', finding: { action, rule, message } });
      verdicts.breach(rule, () => message, action);
    }
    lapse(referee, awaited);
  }
  settle(referee);
}

export function lapse(referee: Referee, awaited: Awaited): void {
  referee.record({ type: 'ResponseSettled', action: awaited.action, from: awaited.from, lapsed: true });
  referee.ruleset.onUnanswered?.(referee, awaited);
}

function outOfFight(referee: Referee, { name, status }: Combatant, cannot: string): void {
  referee.verdicts.breach('core.out-of-fight', () => `${name} ${OUT_OF_FIGHT[status]}, and cannot ${cannot}.`);
}
