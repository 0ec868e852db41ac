import { Refusal } from '#refusal';
import type { Log } from '../read-log';
import type { Message, Note, Roll } from '../transcript';

/** A fight is a few hundred messages. The bound keeps comparing logs and drafting quick. */
export const MAX_STRETCH_MESSAGES = 5000;

const NAME_A_FORMAT =
  'It is in no known chat format. Name one (--format on the command line), or retype its lines as "Name: text".';

/** The part of one log that holds the fight. */
export interface Stretch {
  log: Log;
  /** Lines of the file, both included. By default, all of it. */
  from?: number | undefined;
  to?: number | undefined;
  /** Added to its times before merging, for a log kept in another time zone. */
  shiftMinutes?: number | undefined;
}

/** A line of one of the logs, which are counted from 0 in the order given. */
export interface Place {
  log: number;
  line: number;
}

/** A message of the fight, with the rolls that it shows. */
export interface SceneMessage {
  log: number;
  format: Log['format'];
  message: Message;
  rolls: Roll[];
  /** Where channels are woven together: its time on their common clock. */
  moment?: number;
}

/** Something in the log itself that should make staff look twice. It is a suspicion, never a finding. */
export interface Warning {
  code:
    | Note['code']
    | 'unread-lines'
    | 'no-rolls'
    | 'not-the-dice-bot'
    | 'typed-rolls'
    | 'extra-rolls'
    | 'rigged-expression'
    | 'wrong-total'
    | 'impossible-face'
    | 'edited-after-roll'
    | 'not-on-a-sheet'
    | 'logs-differ'
    | 'uncertain-order';
  message: string;
  places: Place[];
}

export const placeOf = ({ log, message }: SceneMessage): Place => ({ log, line: message.line });

export function entriesOf({ log, from = 1, to = log.lineCount }: Stretch, index: number): SceneMessage[] {
  const entries = new Map<number, SceneMessage>();
  for (const [number, message] of log.messages.entries()) {
    if (message.lastLine >= from && message.line <= to)
      entries.set(number, { log: index, format: log.format, message, rolls: [] });
  }
  for (const roll of log.rolls) entries.get(roll.message)?.rolls.push(roll);
  return [...entries.values()];
}

/** The entries of a stretch that is to be merged or drafted, which must be of a size for that. */
export function fightEntriesOf(stretch: Stretch, index: number): SceneMessage[] {
  const { log, from = 1, to = log.lineCount } = stretch;
  const entries = entriesOf(stretch, index);
  if (log.lineCount === 0) throw new Refusal('invalid', `${log.name} is empty.`);
  if (entries.length === 0) {
    const hint = log.format === 'unknown' ? ` ${NAME_A_FORMAT}` : '';
    throw new Refusal('invalid', `Lines ${from} to ${to} of ${log.name} hold no message.${hint}`);
  }
  if (entries.length > MAX_STRETCH_MESSAGES) {
    const message = `The stretch of ${log.name} has ${entries.length} messages. Choose the lines of one fight, at most ${MAX_STRETCH_MESSAGES} messages.`;
    throw new Refusal('invalid', message);
  }
  return entries;
}

/** What reading had to say about the file, and about the lines of this stretch that it could not read. */
export function readingWarnings({ log, from = 1, to = log.lineCount }: Stretch, index: number): Warning[] {
  const notes = log.notes.map(({ code, line, message }): Warning => ({
    code,
    message,
    places: [{ log: index, line }],
  }));
  const unread = log.unread.filter(({ line }) => line >= from && line <= to);
  if (unread.length === 0) return notes;
  const places = unread.slice(0, 20).map(({ line }) => ({ log: index, line }));
  return [
    ...notes,
    { code: 'unread-lines', message: `Lines in this stretch that could not be read: ${unread.length}.`, places },
  ];
}

/** Actions point at lines by their file's name, and both parties may hand in a `chat.txt`. */
export function withDistinctNames(stretches: readonly Stretch[]): Stretch[] {
  const names = stretches.map(
    ({ log }) =>
      log.name
        .replace(/\p{C}|[\u2028\u2029]/gu, '')
        .trim()
        .slice(0, 200) || 'log',
  );
  return stretches.map((stretch, index) => {
    const name = new Set(names).size < names.length ? `${names[index]} (${index + 1})` : (names[index] ?? '');
    return { ...stretch, log: { ...stretch.log, name } };
  });
}
