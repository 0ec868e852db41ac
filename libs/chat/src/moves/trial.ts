import type { ViewedFight } from '#encounters';
import { contextFor, type Data, type Fight, judge, readAction } from '#engine';

/** The fight as an action would leave it, or nothing if the rules would refuse it. It is for actions with no dice. */
export function fightAfter({ encounter: { history }, ruleset, viewer }: ViewedFight, input: Data): Fight | undefined {
  const [context, action] = [contextFor(ruleset(), history, viewer.knows), readAction(ruleset(), history, input)];
  const judged = judge(context, history.fight, history.steps.length + 1, action, {
    mode: 'enforce',
    dice: ({ count }) => Array.from({ length: count }, () => 1),
    quiet: true,
  });
  return 'refusal' in judged ? undefined : judged.fight;
}
