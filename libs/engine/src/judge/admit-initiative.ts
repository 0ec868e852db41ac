import { countOf } from '../data';
import { MAIN } from '../fight/facts';
import type { Combatant } from '../fight/fight';
import { hasBegun, mayRoll, rollsAsALatecomer } from './initiative';
import { closeTurn, startRound } from './order';
import type { Referee } from './referee';
import * as table from './table-notes';
import { holderOf } from './whose-turn';

export function admitInitiative(draft: Referee): void {
  const rollsAnew = !mayRoll(draft.fight, draft.actor) && draft.ruleset.turns.mayRollAnew?.(draft.fight);
  if (rollsAnew && !closeTurn(draft)) startRound(draft, true);
  if (draft.judgesARecord) endASilentRound(draft);
  const { verdicts, actor } = draft;
  if (mayRoll(draft.fight, actor)) return;
  verdicts.breach('core.initiative', () => `${actor.name} has rolled initiative already, and ties with nobody.`);
  // A table that rolls anew in the middle of a round took that round to be over.
  const anew = draft.ruleset.turns.initiative === 'each-round' && hasBegun(draft) && !verdicts.voidedBy;
  if (anew && !closeTurn(draft)) startRound(draft);
}

/** Where a round ends once all have passed, a record's turns without a main action were passes too. */
function endASilentRound(draft: Referee): void {
  const { fight, ruleset } = draft;
  const holder = holderOf(fight);
  if (!ruleset.turns.roundIsOver || !holder || rollsAsALatecomer(fight, draft.actor)) return;
  const rolledLate = table.recall(fight, 'core:rolled-late') ?? [];
  const hasPassed = (one: Combatant) => {
    if (table.recall(one, 'core:absent') || table.hasPosted(fight, one)) return true;
    if (table.recall(fight, 'core:passed')?.includes(one.id)) return true;
    // Someone who has joined since the last pass does not reopen the round.
    if (one.turns === 0 && (one.initiative.length === 0 || rolledLate.includes(one.id))) return true;
    if (one === holder) return table.hasBegun(one) && ruleset.turns.isAPass?.(one);
    const aside = table.asideOf(one);
    return aside?.kind === 'unfinished' && countOf(aside.spent, MAIN) === 0;
  };
  const passers = fight.combatants.filter(hasPassed).map(({ id }) => id);

  // What ends with the holder's turn may be all that keeps the round going.
  const start = draft.bookmark();
  const endsTheFight = closeTurn(draft);
  const combatants = draft.fight.combatants.map((one) => ({ ...one, passed: one.passed || passers.includes(one.id) }));
  if (!ruleset.turns.roundIsOver({ ...draft.fight, combatants })) return draft.goBackTo(start);
  if (endsTheFight) return;
  startRound(draft);
  // Latecomers who have only just rolled were the first to roll for this round.
  for (const { id, initiative } of fight.combatants) {
    if (id === draft.actor.id || !rolledLate.includes(id)) continue;
    for (const total of initiative) draft.record({ type: 'InitiativeRolled', combatant: id, total });
  }
}
