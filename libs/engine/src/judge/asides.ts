import { countOf, type Counts } from '../data';
import { MAIN } from '../fight/facts';
import type { Combatant } from '../fight/fight';
import type { Draft } from './draft';
import type { Referee } from './referee';
import { spend, type Placing } from './slots';
import { recall, remember, type Aside } from './table-notes';

export function openAside(draft: Draft, owner: Combatant, kind: Aside['kind'], spent: Counts): Aside {
  const aside = { kind, turn: owner.turns, spent };
  draft.ruleset.turns.onStrayTurn?.(draft, owner);
  remember(draft, owner, 'core:aside', aside);
  return aside;
}

/** Adds an action to a turn that its actor does not hold. */
export function actInAside(referee: Referee, { cutIn, ...aside }: Aside, slots: readonly string[]): Placing {
  const { actor } = referee;
  const spent = { ...aside.spent };
  for (const slot of slots) spent[slot] = countOf(spent, slot) + 1;
  remember(referee, actor, 'core:aside', { ...aside, spent, cutIn });
  if (aside.kind === 'early') spend(referee, slots, true);
  if (aside.kind === 'unfinished') remember(referee, null, 'core:stray', { by: actor.id, over: [] });
  if (cutIn && slots.includes(MAIN)) findTheCutIn(referee, cutIn);
  return 'placed';
}

/** Where the action that begins a turn is void for being early, so is the rest of that turn. */
export function voidTheTurn(referee: Referee): void {
  const { actor, verdicts } = referee;
  remember(referee, actor, 'core:void', verdicts.voidedBy ? { turn: actor.turns, because: verdicts.voidedBy } : null);
}

/** When an action is judged again, it is void if its turn was early, even where only later play showed that. */
export function voidIfEarly(referee: Referee): void {
  const { actor, verdicts, heard } = referee;
  if (heard.judging.mode !== 'rejudge' || verdicts.voidedBy) return;
  if (heard.judging.provedEarly) {
    verdicts.voidedBy = heard.judging.provedEarly;
    return voidTheTurn(referee);
  }
  const early = recall(actor, 'core:void');
  if (early?.turn === actor.turns) verdicts.voidedBy = early.because;
}

function findTheCutIn(referee: Referee, { by, action }: NonNullable<Aside['cutIn']>): void {
  const { name } = referee.actor;
  const message = `${referee.who(by).name} acts out of turn: ${name}'s turn was not over, as action ${referee.number} shows.`;
  referee.verdicts.inHindsight(action, message);
  // What they do from here on is in turn, and they are not found again for others whose turns the same action closed.
  remember(referee, by, 'core:void', null);
  for (const one of referee.fight.combatants) {
    const aside = recall(one, 'core:aside');
    if (aside?.cutIn?.action === action) remember(referee, one, 'core:aside', { ...aside, cutIn: undefined });
  }
}
