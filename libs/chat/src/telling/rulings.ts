import type { RulingView, ViewedFight } from '#encounters';
import { asChatLine, asName, inQuotes, type Medium, sameData } from '#engine';

const MOST_OF_A_REASON = 200;
/** A character may take four bytes, and what was decided comes first. */
const ROOM_PER_CHARACTER = 8;

/** What was decided, by whom and why. */
export function tellRuling({ encounter }: ViewedFight, ruling: RulingView, author: string, medium: Medium): string {
  const { id, undo, decided, outcome, result, text, reason } = encounter.hiddenWords.mask(ruling);
  const most = Math.min(MOST_OF_A_REASON, Math.floor(medium.most / ROOM_PER_CHARACTER));
  const why = encounter.hiddenReasons.has(id) || !reason ? '' : `: ${inQuotes(reason.replace(/\s+/g, ' '), most)}`;
  const credit = asChatLine(` ${undo ? 'Undone' : 'Ruled'} by ${asName(author)}${why || '.'}`);
  const change = sameData(outcome.before, outcome.after) ? [] : [`Result: ${result}.`];
  const what = undo ? [...decided.map((one) => one.text), ...change].join(' ') : text;
  return asChatLine(what, { ...medium, most: medium.most - medium.sizeOf(credit) }) + credit;
}
