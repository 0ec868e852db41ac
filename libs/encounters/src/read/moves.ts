import { type Data, type Move, movesOf, type Odds, oddsOf, readAction } from '#engine';
import { Refusal } from '#refusal';
import type { Receipt } from './overview';
import type { ViewedFight } from './viewed-fight';

export interface Moves extends Receipt {
  readonly turn: string | null;
  /** `yours` says whether the asker may send it. */
  readonly moves: readonly (Move & { readonly yours: boolean })[];
}

export function viewMoves({ encounter: { history }, head, viewer, ruleset }: ViewedFight): Moves {
  const yours = ({ type, actor }: Move) =>
    actor === undefined ? viewer.runs || (type === 'post' && viewer.plays) : viewer.actsFor(actor);
  const moves = movesOf(ruleset(), history, viewer.knows).map((move) => ({ ...move, yours: yours(move) }));
  return { ...head, turn: history.fight.turn, moves };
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
