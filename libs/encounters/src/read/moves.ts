import { type Data, dueAmong, type Move, movesOf, needsGm, type Odds, oddsOf, readAction } from '#engine';
import { Refusal } from '#refusal';
import { mayAddTo } from '../decide/submit';
import { nextToUndo } from '../decide/undo';
import type { Receipt } from './overview';
import type { ViewedFight } from './viewed-fight';

export interface Moves extends Receipt {
  readonly turn: string | null;
  /** The combatants whom the fight waits for, the likeliest first. */
  readonly due: readonly string[];
  /** `yours` says whether the asker may send it, and `due` whether the fight waits for it or merely allows it. */
  readonly moves: readonly (Move & { readonly yours: boolean; readonly due: boolean })[];
  /** What the asker would take back with an undo, if they may. */
  readonly undo?: { readonly action: number; readonly headline: string };
}

export function viewMoves({ encounter, head, viewer, ruleset }: ViewedFight): Moves {
  const { history, hiddenWords } = encounter;
  const legal = movesOf(ruleset(), history, viewer.knows);
  const due = dueAmong(legal, ruleset(), history.fight);
  const offer = (move: Move) => {
    const { type, actor, examples } = move;
    if (!mayAddTo(encounter, viewer, type)) return { yours: false };
    if (viewer.runs) return { yours: true };
    if (actor === undefined) return { yours: type === 'post' && viewer.plays };
    const open = examples.filter((example) => needsGm(ruleset(), history, example) === undefined);
    return viewer.actsFor(actor) && open.length > 0 ? { yours: true, examples: open } : { yours: false };
  };
  const awaited = history.fight.awaiting.map(({ from }) => from);
  const last = hiddenWords.mask(nextToUndo(encounter, viewer));
  return {
    ...head,
    turn: history.fight.turn,
    due: [...new Set([...due.flatMap(({ actor }) => actor ?? []), ...awaited])],
    moves: legal.map((move) => ({ ...move, ...offer(move), due: due.includes(move) })),
    undo: last && { action: last.number, headline: last.headline },
  };
}

/** `asked` is an action, or `{ action, response }`. */
export function viewOdds({ encounter: { history }, viewer, ruleset }: ViewedFight, asked: Data): Odds {
  const read = (input: unknown) => readAction(ruleset(), history, input);
  const question =
    asked.action === undefined || asked.type !== undefined
      ? { action: read(asked) }
      : { action: read(asked.action), response: asked.response ? read(asked.response) : undefined };
  const odds = oddsOf(ruleset(), history, { ...question, knows: viewer.knows });
  if ('refusal' in odds) throw Refusal.byRule(odds.refusal);
  return odds;
}
