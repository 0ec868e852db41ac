import {
  type Data,
  dueAmong,
  type Move,
  movesOf,
  namedHeadline,
  needsGm,
  type OddsQuestion,
  readAction,
} from '#engine';
import { isLeftToStaff, mayAddTo } from '../decide/submit';
import { nextToUndo } from '../decide/undo';
import type { Receipt } from './overview';
import type { ViewedFight } from './viewed-fight';

export interface Moves extends Receipt {
  readonly turn: string | null;
  /** The combatants whom the fight waits for, the likeliest first. */
  readonly due: readonly string[];
  /** `yours` says whether the asker may send it, and `due` whether the fight waits for it or merely allows it. */
  readonly moves: readonly (Move & { readonly yours: boolean; readonly due: boolean })[];
  /** It was read from a submitted log, and the asker can only post or yield: staff record the rest. */
  readonly leftToStaff: boolean;
  /** What the asker would take back with an undo, if they may. */
  readonly undo?: { readonly action: number; readonly headline: string; readonly rolled: boolean };
}

export function viewMoves(viewed: ViewedFight): Moves {
  return showingMoves(viewed)(movesOf(viewed.ruleset(), viewed.encounter.history, viewed.viewer.knows));
}

/** Shows legal moves as of this moment, though play may have gone on by the time that they have been found. */
export function showingMoves({ encounter, head, viewer, ruleset }: ViewedFight): (legal: readonly Move[]) => Moves {
  const {
    history: { fight },
    hiddenWords,
  } = encounter;
  const offer = (move: Move) => {
    const { type, actor, examples } = move;
    if (!mayAddTo(encounter, viewer, type)) return { yours: false };
    if (viewer.runs) return { yours: true };
    if (actor === undefined) return { yours: type === 'post' && viewer.plays };
    const open = examples.filter((example) => needsGm(ruleset(), { fight }, example) === undefined);
    return viewer.actsFor(actor) && open.length > 0 ? { yours: true, examples: open } : { yours: false };
  };
  const awaited = fight.awaiting.map(({ from }) => from);
  const last = hiddenWords.mask(nextToUndo(encounter, viewer));
  return (legal) => {
    const due = dueAmong(legal, ruleset(), fight);
    return {
      ...head,
      turn: fight.turn,
      due: [...new Set([...due.flatMap(({ actor }) => actor ?? []), ...awaited])],
      moves: legal.map((move) => ({ ...move, ...offer(move), due: due.includes(move) })),
      leftToStaff: isLeftToStaff(encounter, viewer),
      undo: last && {
        action: last.number,
        headline: namedHeadline(last),
        rolled: last.facts.some(({ type }) => type === 'DiceRolled'),
      },
    };
  };
}

/** `asked` is an action, or `{ action, response }`. */
export function oddsQuestionIn(
  { encounter: { history }, ruleset }: ViewedFight,
  asked: Data,
): Omit<OddsQuestion, 'knows'> {
  const read = (input: unknown) => readAction(ruleset(), history, input);
  return asked.action === undefined || asked.type !== undefined
    ? { action: read(asked) }
    : { action: read(asked.action), response: asked.response ? read(asked.response) : undefined };
}
