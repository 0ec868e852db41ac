import { rowsOf, type Message, type Roll, type Transcript, type UnreadRoll } from '../transcript';
import { isPrefixedCommand, isRollCommand } from './commands';
import { FIRESTORM_DIE } from './game-rolls';
import { EXPRESSION } from './notation';
import { withoutMarkdown } from './read-rows';
import { isNotNow } from './sentences/subject';
import { mayHoldARoll } from './status-lines';
import { isNamedForDice, isSamePerson } from './voices';

const MAY_ROLL = /d[\d%]|roll|dice|🎲|^[!./@$]/imu;
/** Dice, or a word for rolling them, and then in the same sentence a number that ends its clause or follows a sign. */
const LIKE_A_ROLL = new RegExp(
  String.raw`(?:(?<![\p{L}\d.])(?<dice>${EXPRESSION})(?![\p{L}\d]|[-+] ?\d| [-+] \d)|\b[Rr]oll(?:ed|s?(?= ?[:=])|s(?= an? \d| \d))|🎲)(?<between>[^.!?\d]{0,40}?)(?<![\p{L}+/])(?<value>\d{1,4})(?<successes> success(?:es)?)?(?! HP|\) \p{Ll})(?=$|[.!,;:)\]](?!\d)|[-+/]| (?:[^\p{Ll}\d]|and\b|vs\b|out of \d)|(?<=[:=>→⇒] ?\d{1,4}) (?!hp|health|da?m|or\b|need|to\b|of\b|\p{L}{2,12}s\b))`,
  'gu',
);
const NOT_A_RESULT =
  /\b(?:need\w{0,3}|target|chance|vs|versus|against|under|over|beat|dc|tn|difficulty|hp|health|damage|dmg|range|round|turn|at|his|her|their)\b|(?:[-+]|<=?|>=) ?$/i;
const FORUM_REQUEST = new RegExp(
  String.raw`\[(?:roll|dice)(?:=[^\]]{0,60})?\]|:dice \d|^(?:\|\w{8})?(?:${EXPRESSION}|1-100)(?:·|$)`,
  'i',
);
const ENDS_IN_A_NUMBER = /^(?!Successes: |#\d)[^\n]{1,80}[ :=]\d{1,3}[.!]?$/;
const [BACK, AHEAD, PATIENCE] = [12, 4, 8];
const EXCERPT = 200;

type Read = Pick<Transcript, 'format' | 'messages' | 'rolls' | 'unread'>;

/** Lines that look like a roll and were not read as one. Talk about a roll that was read is not among them. */
export function findUnreadRolls({ format, messages, rolls, unread }: Read): UnreadRoll[] {
  const byMessage = groupedByMessage(rolls);
  const rollsIn = (from: number, to: number) =>
    Array.from({ length: to - from + 1 }, (_, step) => byMessage.get(from + step)?.slice(-50) ?? []).flat();
  const rollers = mostlyRolling(messages, byMessage);
  const found = new Map<number, UnreadRoll>();
  const add = (line: number, text: string, message?: number) =>
    found.set(line, { line, ...(message !== undefined && { message }), text: text.slice(0, EXCERPT) });

  for (const [index, message] of messages.entries()) {
    if (!mayHoldARoll(message, format)) continue;
    const isOddLine = rollers.has(message.speaker) && !byMessage.has(index) && ENDS_IN_A_NUMBER.test(message.text);
    if (isOddLine && !NOT_A_RESULT.test(message.text)) add(message.line, message.text, index);
    if (!MAY_ROLL.test(message.text)) continue;
    const isMachine = message.kind === 'status' || isNamedForDice(message.speaker);
    if ((isMachine || message.isBot) && byMessage.has(index)) continue;
    const readLines = new Set(byMessage.get(index)?.map(({ line }) => line));
    const near = () => (isMachine ? [] : rollsIn(index - BACK, index + AHEAD));

    for (const { line, text } of rowsOf(message)) {
      const row = withoutMarkdown(text);
      if (row.startsWith('> ') || FIRESTORM_DIE.test(row)) continue;
      if (isPrefixedCommand(row)) {
        if (isAnswered(message, index, rollsIn(index, index + PATIENCE))) continue;
        // The line to look at is the bot's answer, if it gave one.
        const answer = messages[index + 1];
        const isAnswer = answer && answer.speaker !== message.speaker && isLikeAnAnswer(answer, message);
        if (isAnswer) add(answer.line, answer.text, index + 1);
        else add(line, text, index);
      } else if (format === 'forum' && readLines.size === 0 && FORUM_REQUEST.test(row)) add(line, text, index);
      else if (looksLikeARoll(row, near, readLines.has(line))) add(line, text, index);
    }
  }
  for (const { line, text } of unread) if (looksLikeARoll(text, () => [], false)) add(line, text);
  return [...found.values()].sort((a, b) => a.line - b.line);
}

function groupedByMessage(rolls: readonly Roll[]): Map<number, Roll[]> {
  const byMessage = new Map<number, Roll[]>();
  for (const roll of rolls) {
    const others = byMessage.get(roll.message);
    // Most messages have one roll, and an empty list that is pushed to keeps room for sixteen more.
    if (others) others.push(roll);
    else byMessage.set(roll.message, [roll]);
  }
  return byMessage;
}

/** The speakers who do little but show rolls, so that any other number from them may be one. */
function mostlyRolling(messages: readonly Message[], byMessage: Map<number, Roll[]>): Set<string | null> {
  const lead = new Map<string | null, number>();
  for (const [index, { speaker }] of messages.entries()) {
    const isShown = byMessage.get(index)?.some(({ told, roller }) => !told && roller !== speaker);
    if (speaker !== null) lead.set(speaker, (lead.get(speaker) ?? 0) + (isShown ? 1 : -1));
  }
  return new Set([...lead].flatMap(([speaker, rolls]) => (rolls > 0 ? [speaker] : [])));
}

/** Names can differ between a command and its answer, so any roll that comes at once will do. */
const isAnswered = ({ speaker }: Message, index: number, later: Roll[]): boolean =>
  later.some(({ message, roller }) => message <= index + 3 || roller === null || isSamePerson(roller, speaker));

const isLikeAnAnswer = ({ text, isBot, speaker, kind }: Message, command: Message): boolean =>
  /\d/.test(text) &&
  !isRollCommand(text) &&
  (isBot === true || kind === 'status' || isNamedForDice(speaker) || text.includes(command.speaker ?? ''));

function looksLikeARoll(row: string, near: () => Roll[], hasReadRoll: boolean): boolean {
  if (!/\d/.test(row)) return false;
  let rolls: Roll[] | undefined;
  for (const { index, 0: whole, groups = {} } of row.matchAll(LIKE_A_ROLL)) {
    const before = row.slice(Math.max(0, index - 80), index);
    const isSpeech = /(?:^|\s)["“][^"”]*$/.test(before);
    const isQuestion = /^[^.!]{0,30}\?/.test(row.slice(index + whole.length, index + whole.length + 31));
    const isSupposed = isNotNow(before.slice(before.search(/[^.!?,;(]*$/)).trim());
    if (isSpeech || isQuestion || isSupposed || NOT_A_RESULT.test(groups.between ?? '')) continue;
    // On a row that has had a roll read, only further dice can be a second.
    if (hasReadRoll && groups.dice === undefined) continue;
    const value = Number(groups.value);
    const isKnown = ({ total, faces, dropped = [] }: Roll) =>
      groups.successes && faces.length > 1 ? true : [total, ...faces, ...dropped].includes(value);
    if (!(rolls ??= near()).some(isKnown) && !(hasReadRoll && !/[:=→⇒]/.test(groups.between ?? ''))) return true;
  }
  return false;
}
