import type { PlayedAction } from '#encounters';
import { type Action, asChatLine, asName, inQuotes, type Medium, proseOf } from '#engine';
import { NO_REASON } from '../moves/interpret';

const MOST_OF_A_REASON = 200;
/** A character may take four bytes, and what was done comes first. */
const ROOM_PER_CHARACTER = 8;

export const quotedReason = (reason: string, { most }: Medium): string =>
  inQuotes(reason.replace(/\s+/g, ' '), Math.min(MOST_OF_A_REASON, Math.floor(most / ROOM_PER_CHARACTER)));

/** What follows an action's line: who sent it for another member's fighter, and the reason that it gives. */
export function creditFor(
  { author, after }: PlayedAction,
  shown: Action,
  nameOf: (member: string) => string,
  medium: Medium,
): string {
  const { name = '', owner = author } = after.combatants.find(({ id }) => id === shown.actor) ?? {};
  const { reason = NO_REASON } = proseOf(shown);
  const sender = owner === author ? '' : ` Sent for ${asName(name)} by ${asName(nameOf(author))}.`;
  return asChatLine(sender + (reason === NO_REASON ? '' : ` Reason: ${quotedReason(reason, medium)}`));
}
