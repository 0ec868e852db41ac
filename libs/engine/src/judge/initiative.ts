import { entryOf } from '../data';
import type { Combatant, Fight } from '../fight/fight';
import { isActive } from '../fight/queries';
import { notesOf } from '../rules/notes';
import { engineHas } from '../versions';
import type { Draft } from './draft';
import { reorder, setOrder, waiting } from './order';
import * as table from './table-notes';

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
export function mayRoll(fight: Fight, actor: Combatant): boolean {
  const owing = table.recall(fight, 'core:unrolled') ? unsettled(fight) : owingInitiative(fight);
  return actor.initiative.length === 0 || owing.includes(actor);
}

/** Whether anything has been done under the present order. */
export function hasBegun({ fight, ruleset }: Draft): boolean {
  if (ruleset.turns.initiative === 'once' && fight.round > 1) return true;
  return fight.order.length > 0 && fight.combatants.some(({ id, acted, gone }) => acted || (gone && id !== fight.turn));
}

/** Such a roll is legal in the middle of a round, so it does not show that the round is over. */
export function rollsAsALatecomer(fight: Fight, actor: Combatant): boolean {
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
