import { lineBreak } from 'irc-framework/src/linebreak';

/** Of a line's 512 bytes, the rest is for the command, the channel and the sender's prefix that the server adds. */
const LINE_BYTES = 340;

/** So that words of a player's that land at the start of a line cannot pass for an action's, or for another bot's command. */
const CONTINUED = '… ';

// eslint-disable-next-line no-control-regex
const FORMATTING = /\x03(?:\d\d?(?:,\d\d?)?)?|\x04(?:[\da-f]{6}(?:,[\da-f]{6})?)?|[\x02\x0f\x11\x16\x1d-\x1f]/gi;
const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;

/** Without colours, bold, or anything that could end a line or make it a CTCP request. */
export const plain = (text: string): string => text.replace(FORMATTING, '').replace(CONTROLS, ' ').trim();

/** A message as the fewest lines, since each costs a second. */
export function linesOf(text: string): string[] {
  // A line that ends in a command or a link has no full stop to part it from the next.
  const joined = plain(text.replace(/(?<![.?!"])\n/g, ' | '));
  const pieces = lineBreak(joined, { bytes: LINE_BYTES, allowBreakingWords: true, allowBreakingGraphemes: true });
  return [...pieces].map((piece, index) => (index === 0 ? piece : CONTINUED + piece));
}
