import { countOf, entryOf } from '../data';
import { MAIN } from '../fight/facts';
import type { Combatant, Fight } from '../fight/fight';
import { isActive } from '../fight/queries';
import { notesOf } from '../rules/notes';
import { engineHas } from '../versions';
import type { Draft } from './draft';
import { closeTurn, reorder, setOrder, startRound } from './order';
import type { Referee } from './referee';
import * as table from './table-notes';
import { holderOf, waiting } from './whose-turn';

interface Notes {
  /** The totals that illegal second rolls replaced, until play shows whether the table went by those or by these. */
  'core:replaced': { readonly round: number; readonly totals: Readonly<Record<string, readonly number[]>> };
}

const { recall, remember } = notesOf<Notes>();

/** Those who have yet to roll, or to roll again because they tie. */
export function owingInitiative(fight: Fight): Combatant[] {
  return fight.order.length > 0 ? [] : unsettled(fight);
}

function unsettled(fight: Fight): Combatant[] {
  const rolling = fight.combatants.filter(isActive);
  const ties = (one: Combatant, other: Combatant) =>
    one.initiative.every((total, at) => total === other.initiative[at]);
  return rolling.filter(
    (one) => one.initiative.length === 0 || rolling.some((other) => other !== one && ties(one, other)),
  );
}

/** A latecomer may roll, although it does not move them from the end of the order. */
function mayRoll(fight: Fight, actor: Combatant): boolean {
  const owing = table.recall(fight, 'core:unrolled') ? unsettled(fight) : owingInitiative(fight);
  return actor.initiative.length === 0 || owing.includes(actor);
}

/** Whether anything has been done under the present order. */
function hasBegun({ fight, ruleset }: Draft): boolean {
  if (ruleset.turns.initiative === 'once' && fight.round > 1) return true;
  return fight.order.length > 0 && fight.combatants.some(({ id, acted, gone }) => acted || (gone && id !== fight.turn));
}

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

/** Such a roll is legal in the middle of a round, so it does not show that the round is over. */
function rollsAsALatecomer(fight: Fight, actor: Combatant): boolean {
  return fight.order.length > 0 && actor.initiative.length === 0 && !table.recall(fight, 'core:unrolled');
}

export function enterInitiative(draft: Draft, actor: Combatant, total: number): void {
  const { fight, ruleset } = draft;
  if (ruleset.turns.roundIsOver && rollsAsALatecomer(fight, actor) && engineHas(fight, 'table-play')) {
    table.remember(draft, null, 'core:rolled-late', [...(table.recall(fight, 'core:rolled-late') ?? []), actor.id]);
  }
  if (mayRoll(draft.fight, actor)) {
    draft.record({ type: 'InitiativeRolled', combatant: actor.id, total });
    return reopenTheOrder(draft);
  }
  if (hasBegun(draft)) return;
  const totals = { [actor.id]: actor.initiative, ...replacedTotals(draft.fight) };
  remember(draft, null, 'core:replaced', { round: draft.fight.round, totals });
  draft.record({ type: 'InitiativeRolled', combatant: actor.id, total, replacing: true });
  if (draft.fight.order.length > 0) setOrder(draft, byInitiative(draft.fight));
}

/** A table that played without initiative has rolled it after all. It may go by that or keep its own order. */
function reopenTheOrder(draft: Draft): void {
  const { fight } = draft;
  if (fight.order.length === 0 || !table.recall(fight, 'core:unrolled') || unsettled(fight).length > 0) return;
  table.remember(draft, null, 'core:unrolled', null);
  table.remember(draft, null, 'core:unplaced', fight.order);
  for (const one of waiting(draft)) table.remember(draft, one, 'core:spare', one.turns + Number(!one.gone));
}

/**
 * A table may have gone by an illegal second roll, or ignored it. The first turn on which the two orders part shows
 * which, and following the table there keeps one slip from putting every later turn in the wrong.
 */
export function followTheTable(draft: Draft, actor: Combatant): void {
  const { fight, ruleset } = draft;
  const totals = replacedTotals(fight);
  if (!totals) return;
  const combatants = fight.combatants.map((one) => ({ ...one, initiative: entryOf(totals, one.id) ?? one.initiative }));
  const rolled = byInitiative({ ...fight, combatants });
  const order = ruleset.turns.arrange?.(rolled, fight) ?? rolled;
  const due = order.find((one) => isActive(one) && (one.id === fight.turn || !one.gone));
  if (due?.id === fight.turn) return;
  remember(draft, null, 'core:replaced', null);
  if (due?.id !== actor.id) return;
  const ids = order.map(({ id }) => id);
  reorder(draft, ids);
}

function replacedTotals(fight: Fight) {
  const replaced = recall(fight, 'core:replaced');
  return replaced?.round === fight.round ? replaced.totals : undefined;
}

/** Sets the order as soon as there is nothing more to wait for. */
export function establishOrder(draft: Draft): void {
  if (!draft.ruleset.turns.initiative) return setOrder(draft, draft.fight.combatants);
  if (owingInitiative(draft.fight).length > 0) return;
  table.forgetTheOldOrder(draft);
  setOrder(draft, byInitiative(draft.fight));
}

export function byInitiative({ combatants }: Fight): Combatant[] {
  return combatants.toSorted((a, b) => {
    if (a.initiative.length === 0 || b.initiative.length === 0) return b.initiative.length - a.initiative.length;
    const parting = a.initiative.findIndex((total, at) => total !== b.initiative[at]);
    return (b.initiative[parting] ?? 0) - (a.initiative[parting] ?? 0);
  });
}
