import type { Message, Transcript } from '../transcript';

/** A topic, a reason for leaving and an away message are anyone's own words, which the server only passes on. */
const PASSED_ON =
  /^[^:("“]{0,100}(?:\([^()]{1,200}\) |\[[^\]]{1,200}\] )?\b(?:topic|quits?|parts?|parted|has left|left [#&]|kicked|is (?:now )?away|sets mode|pinned|thread)\b/i;

/** Whether a roll in this message could be one. A game or a server's plugin rolls in a status line, with no speaker. */
export function mayHoldARoll({ kind, text }: Message, format: Transcript['format']): boolean {
  return kind !== 'status' || format === 'minecraft' || format.startsWith('second-life') || !PASSED_ON.test(text);
}
