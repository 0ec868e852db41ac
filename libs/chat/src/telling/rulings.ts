import type { RulingView, ViewedFight } from '#encounters';
import { asChatLine, asName, type Medium, sameData } from '#engine';
import { quotedReason } from './credit';

/** What was decided, by whom and why. */
export function tellRuling({ encounter }: ViewedFight, ruling: RulingView, author: string, medium: Medium): string {
  const { id, undo, decided, outcome, result, text, reason } = encounter.hiddenWords.mask(ruling);
  const why = encounter.hiddenReasons.has(id) || !reason ? '' : `: ${quotedReason(reason, medium)}`;
  const credit = asChatLine(` ${undo ? 'Undone' : 'Ruled'} by ${asName(author)}${why || '.'}`);
  const change = sameData(outcome.before, outcome.after) ? [] : [`Result: ${result}.`];
  const what = undo ? [...decided.map((one) => one.text), ...change].join(' ') : text;
  return asChatLine(what, { ...medium, most: medium.most - medium.sizeOf(credit) }) + credit;
}
