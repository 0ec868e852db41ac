import { outcomeOf, sameOutcome } from '../fight/state';
import type { Finding } from '../judge/step';
import type { Ruleset } from '../rules/ruleset';
import { newAllowance, WhatIfs } from './decisive';
import { FightHistory } from './fight-history';
import { rulingsDuringPlay } from './timeline';

/**
 * Once play goes on from a ruling, the result that it withdrew is in no view. This gives the first such ruling whose
 * withdrawn result rested on a finding of action `foundAt`.
 */
export function withdrawnResults(
  ruleset: Ruleset,
  history: FightHistory,
): (finding: Finding, foundAt: number) => string | undefined {
  const allowance = newAllowance();
  const retold = new FightHistory(history.opening);
  const withdrawals = rulingsDuringPlay(history).flatMap((ruling) => {
    for (const step of history.steps.slice(retold.steps.length, ruling.after)) retold.addStep(step);
    const then = retold.fork();
    retold.addRuling(ruling);
    const [was, is] = [outcomeOf(then.fight), outcomeOf(retold.fight)];
    if (!was.over || sameOutcome(was, is)) return [];
    return [{ ruling, whatIfs: new WhatIfs(ruleset, then, then.rulings, allowance) }];
  });
  return (finding, foundAt) =>
    withdrawals.find(({ ruling, whatIfs }) => foundAt <= ruling.after && whatIfs.isDecisive(finding))?.ruling.id;
}
