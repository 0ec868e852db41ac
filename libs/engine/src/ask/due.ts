import type { Fight } from '../fight/fight';
import { findCombatant } from '../fight/queries';
import { rollsAsALatecomer } from '../judge/initiative';
import { hasNoTurnToEnd } from '../judge/whose-turn';
import { actionRulesOf } from '../rules/common-actions';
import { type Ruleset, settingOf } from '../rules/ruleset';
import type { Move } from './moves';

/**
 * The moves that the fight waits for, the likeliest first. What may be done at any time is not among them, nor is a
 * latecomer's initiative or the end of a lost turn, which move nobody. A turn stays with its holder until someone else
 * acts, so `turn` alone does not say whose move it is: that is whoever has the most ways of making the game's most
 * usual action.
 */
export function dueAmong<Legal extends Move>(moves: readonly Legal[], ruleset: Ruleset, fight: Fight): Legal[] {
  const rules = actionRulesOf(ruleset);
  const types = Object.keys(rules);
  const isAwaited = ({ type, actor, examples }: Move) => {
    const [rule, who] = [rules[type], findCombatant(fight, actor)];
    if (!rule || !who || (type === 'end-turn' && hasNoTurnToEnd(ruleset, who, fight))) return false;
    return examples.some((example) => {
      const timing = settingOf(rule.timing, example, fight);
      return timing === 'initiative' ? !rollsAsALatecomer(fight, who) : timing === 'turn' || timing === 'response';
    });
  };
  const holds = ({ actor }: Move) => Number(actor === fight.turn);
  const awaited = moves
    .filter(isAwaited)
    .toSorted(
      (a, b) =>
        types.indexOf(a.type) - types.indexOf(b.type) || b.examples.length - a.examples.length || holds(b) - holds(a),
    );
  // Someone who has acted may use up the rest of their turn, but nobody waits for that.
  const hasHadIt = ({ actor }: Move) =>
    actor === fight.turn && actor !== awaited[0]?.actor && findCombatant(fight, actor)?.acted === true;
  return awaited.filter((move) => fight.awaiting.length > 0 || !hasHadIt(move));
}
