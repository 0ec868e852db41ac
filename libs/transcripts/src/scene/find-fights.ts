import type { Message, Roll, Transcript } from '../transcript';
import { MINUTE, wallClock } from './times';

/** A run of rolls that may be one fight. */
export interface LikelyFight {
  from: number;
  to: number;
  time: string | null;
  rolls: number;
  rollers: string[];
}

const LONGEST_PAUSE = 45 * MINUTE;
const MOST_MESSAGES_BETWEEN_ROLLS = 80;
/** The opening post comes before the first roll, and the fall after the last. */
const MARGIN_MESSAGES = 8;
const MOST_SHOWN = 100;

/** Points staff to the fights in a long log: the latest runs of two or more rolls. */
export function findFights({ format, messages, rolls }: Transcript): LikelyFight[] {
  // On a forum, days pass between posts.
  const isNear = (a: Message | undefined, b: Message | undefined) =>
    a &&
    b &&
    (format === 'forum' || !a.time || !b.time || Math.abs(wallClock(a.time) - wallClock(b.time)) <= LONGEST_PAUSE);

  const runs: { first: number; last: number; rolls: Roll[] }[] = [];
  for (const roll of rolls) {
    const run = runs.at(-1);
    if (
      run &&
      roll.message - run.last <= MOST_MESSAGES_BETWEEN_ROLLS &&
      isNear(messages[run.last], messages[roll.message])
    ) {
      run.last = roll.message;
      run.rolls.push(roll);
    } else runs.push({ first: roll.message, last: roll.message, rolls: [roll] });
  }

  return runs
    .filter((run) => run.rolls.length > 1)
    .slice(-MOST_SHOWN)
    .map(({ first, last, rolls: inRun }) => {
      const opening = messages
        .slice(Math.max(0, first - MARGIN_MESSAGES), first + 1)
        .find((each) => isNear(each, messages[first]));
      const closing = messages.slice(last, last + 1 + MARGIN_MESSAGES).findLast((each) => isNear(each, messages[last]));
      const rollers = [...new Set(inRun.flatMap((roll) => roll.roller ?? []))].slice(0, 12);
      return {
        // The lines of a log that was saved newest first run backwards.
        from: Math.min(opening?.line ?? 1, closing?.line ?? 1),
        to: Math.max(opening?.lastLine ?? 1, closing?.lastLine ?? 1),
        time: opening?.time ?? null,
        rolls: inRun.length,
        rollers,
      };
    });
}
