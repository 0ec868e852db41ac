import type { Message, Roll } from '../transcript';
import { isSamePerson } from './voices';
import type { Shown } from './wording';

/** How far a post may be from the roll that it speaks of, in messages; and in rolls, which bounds the work. */
const [BACK, AHEAD, MOST_ROLLS] = [12, 4, 12];

export interface Found {
  roll: Roll;
  /** Only what tells a repeat, since every roll of a log has one of these. */
  shown: Pick<Shown, 'form' | 'isVague'> & { isOwn?: boolean; isToYou: boolean };
  message: Message;
  /** Its roller goes by a name that also speaks, so a teller of another name is someone else. */
  hasSpeakingRoller: boolean;
}

const sorted = (faces: readonly number[]): string => faces.toSorted((a, b) => a - b).join();

function isSameResult(told: Roll, other: Roll): boolean {
  if (told.sides !== null && other.sides !== null && told.sides !== other.sides) return false;
  if (told.faces.length > 1) return sorted(told.faces) === sorted(other.faces);
  const shown = [other.total, ...other.faces, ...(other.dropped ?? [])];
  return shown.includes(told.faces[0] ?? told.total) || shown.includes(told.total);
}

/** Leaves out each told roll that only speaks of a roll that the log already has. */
export function withoutRepeats(found: readonly Found[]): Roll[] {
  const near = (index: number): Found[] => {
    const at = found[index]?.roll.message ?? 0;
    return found
      .slice(Math.max(0, index - MOST_ROLLS), index + MOST_ROLLS)
      .filter(({ roll }) => !roll.told && roll.message >= at - BACK && roll.message <= at + AHEAD);
  };
  // Someone who rolls their own dice can match another's roll by chance. Anyone else is reading it off the bot.
  const tellers = new Set(
    found.flatMap(({ roll }, index) =>
      roll.told && !near(index).some((other) => isSameResult(roll, other.roll)) ? [roll.roller] : [],
    ),
  );
  const kept: Found[] = [];
  for (const [index, each] of found.entries()) {
    const { roll, shown } = each;
    const isOwnDice = roll.roller === each.message.speaker && (shown.isOwn === true || tellers.has(roll.roller));
    // "Got 2" or "rolled 215", after the teller's own roll, is what that roll came to.
    const isWorkedOut = shown.isVague === true || (roll.sides === null && (roll.faces[0] ?? 0) > 100);
    const repeatsBot = (other: Found) =>
      isSamePerson(roll.roller, other.roll.roller)
        ? isWorkedOut || isSameResult(roll, other.roll)
        : isSameResult(roll, other.roll) && (!isOwnDice || !other.hasSpeakingRoller);
    const isRemark = shown.isToYou;
    if (!roll.told || !(isRemark || near(index).some(repeatsBot) || repeatsTold(each, kept.slice(-4)))) kept.push(each);
  }
  return kept.map(({ roll }) => roll);
}

/** Another person quotes it, or its teller says it again in other words before anyone has rolled. */
function repeatsTold({ roll, shown, message }: Found, recent: Found[]): boolean {
  return recent.some((other) => {
    if (!other.roll.told || other.roll.message < roll.message - BACK || !isSameResult(roll, other.roll)) return false;
    if (message.speaker !== other.message.speaker) return roll.roller !== message.speaker;
    return other === recent.at(-1) && roll.roller === other.roll.roller && shown.form !== other.shown.form;
  });
}
