import { rowsOf, type Message, type Roll, type UnreadRoll } from '../transcript';
import { isRollCommand } from './commands';
import { DICE, numbersIn } from './notation';

/** Notation that is followed by a result, or a verb of rolling that is. */
const LIKE_A_ROLL = new RegExp(
  String.raw`(?<![\w.])${DICE}[^\n.!?]{0,40}?(?:[:=⇒→]|->|\bg[eo]ts?\b)[ \[(*\x60]{0,6}\d|\broll(?:ed|s):? (?:an? )?\d{1,3}(?![\dd%]| \p{Ll})|🎲 ?\d{1,3}\b`,
  'iu',
);
const NEARBY = 6;

/** Rows that look like a roll and were not read as one, unless they only repeat a roll that was. */
export function findUnreadRolls(messages: readonly Message[], rolls: readonly Roll[]): UnreadRoll[] {
  const byMessage = new Map<number, Roll[]>(rolls.map(({ message }) => [message, []]));
  for (const roll of rolls) byMessage.get(roll.message)?.push(roll);
  return messages.flatMap((message, index) => {
    if (message.kind === 'status' || byMessage.has(index) || !LIKE_A_ROLL.test(message.text)) return [];
    const near = Array.from({ length: NEARBY }, (_, back) => byMessage.get(index - back - 1) ?? []).flat();
    const isRepeat = (text: string) => numbersIn(text).some((value) => near.some(({ total }) => total === value));
    return rowsOf(message)
      .filter(({ text }) => LIKE_A_ROLL.test(text) && !isRollCommand(text) && !isRepeat(text))
      .map(({ line, text }) => ({ line, message: index, text: text.slice(0, 200) }));
  });
}
