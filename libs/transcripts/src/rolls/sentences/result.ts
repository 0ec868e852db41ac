import { DICE, readFaces, readNotation, sum } from '../notation';
import { piece, type Cursor } from './cursor';

const FACE = String.raw`(?:~~)?(?:\d{1,5}|X\b)(?:~~)?!?`;
const OPENING = piece(String.raw` {0,2}[\[({<]? ?(?:[\d~]|X\b)`);
const LIST = piece(String.raw` {0,2}[\[({<] ?(?<faces>${FACE}(?:(?: ?[,+|/] ?| {1,2})${FACE}){0,99}) ?[\])}>]`);
const BREAKDOWN = piece(String.raw` ?[\[(](?:${DICE} ?[=:] ?)?(?<parts>\d[\d,+ ]{0,200})[\])]`);
const NUMBER = piece(String.raw` {0,2}(?<face>\d{1,5}|X\b)`);
const NEXT_FACE = piece(
  String.raw`(?:,? (?:and|&) | ?[,+/|] ?| {1,2}|-)(?<face>\d{1,5}|X)(?![\p{L}\d%]|\/\d{1,3} ?hp)`,
);
const LONE_SMALL_FACE = piece(String.raw`,? ?\[(?:10|[1-9X])\]`);
const NEXT_LIST = piece(String.raw` ?[+,]?(?= ?[\[({])`);
const CONSTANT = piece(String.raw` ?\(?(?<sign>[-+]) ?(?<value>\d{1,5})(?![\d%]|d\d)\)?`);
const LEADING_CONSTANT = piece(String.raw` ?\d{1,5} ?\+(?= ?[\[(])`);
const NAMED_CONSTANT = piece(String.raw` \(?\p{L}{2,12}\)?(?= ?(?:=|[-+] ?\d))`);
const TOTAL = piece(
  String.raw`(?:[ ,.:;|(\[<—–-]{0,4}(?:(?:for|with) a )?(?:total(?:l?ing)?|sum)(?: of| is| ?[:=])?| ?(?:=>?|->|[→⇒])| Result:) {0,2}(?<total>-?\d{1,6})(?![\d%]|\/\d)`,
);
const SUCCESSES = piece(String.raw` (?:success|hits\b)`);
const GLUED = piece(String.raw`d\d`);
/** What a number counts when it is not a die. */
const UNIT = piece(
  String.raw`[ -](?:successes|(?<=\b1 )success|succ\b|bonus|hits\b|d(?:a?mg|amage)|hp\b|health|wounds?\b|points?\b|needed|or\b|dice\b|f(?:ee|oo)t\b|met(?:er|re)|m\b|yards?\b|inch|paces?\b|steps?\b|times\b|degrees?\b|blocks\b|sided)`,
);
const HIGHEST_POOL_FACE = 10;

export interface Result {
  faces: number[] | undefined;
  dropped: number[];
  total: number | undefined;
  /** The constants that the line adds to its dice. */
  added: number;
  countsSuccesses: boolean;
  /** It shows its working: faces in brackets, or a total after them. */
  isWorked: boolean;
}

export const seesUnit = (cursor: Cursor): boolean => cursor.sees(UNIT) !== undefined;

/** A result in any layout: `62`, `9, 6 and 2`, `[43]+5 = 48`, `7, 4 + 3, total 14`. */
export function takeResult(cursor: Cursor, expression: string | undefined, isPool = false): Result | undefined {
  if (!cursor.sees(OPENING)) return undefined;
  const { count, modifier, operators } = readNotation(expression ?? '');
  cursor.take(LEADING_CONSTANT);
  const listed = takeLists(cursor, count);
  const numbers = listed?.faces ?? takeNumbers(cursor, count, isPool);
  if (!numbers) return undefined;
  // A plain sum may hold its constant among the dice: (43+5).
  const isOverfull = count !== undefined && operators.length === 0 && sum(numbers.slice(count)) === modifier;
  const faces = isOverfull ? numbers.slice(0, count) : numbers;

  const afterFaces = cursor.at;
  let added = takeConstants(cursor);
  const stated = takeTotal(cursor, sum(faces) + (added || (modifier ?? 0)));
  // With no total after it, "- 3" is a dash and "+1 damage" is the outcome.
  if (stated === undefined && (added < 0 || seesUnit(cursor))) [added, cursor.at] = [0, afterFaces];
  const isBare = !listed && faces.length === 1 && added === 0 && stated === undefined;
  const breakdown = isBare ? takeBreakdown(cursor, sum(faces), count, modifier) : undefined;
  if (breakdown) return breakdown;
  return {
    faces: isBare ? undefined : faces,
    dropped: listed?.dropped ?? [],
    total: isBare ? faces[0] : (stated ?? (added === 0 ? undefined : sum(faces) + added)),
    added,
    countsSuccesses:
      (count ?? faces.length) > 1 && (stated !== undefined || isBare) && cursor.sees(SUCCESSES) !== undefined,
    isWorked: listed !== undefined || stated !== undefined,
  };
}

/** The working after its total: `168 (48 + 120)`, `17 [9, 6, 2]`, `45 [1d100=45]`. */
function takeBreakdown(cursor: Cursor, total: number, count: number | undefined, modifier = 0): Result | undefined {
  const start = cursor.at;
  const { faces: parts } = readFaces(cursor.take(BREAKDOWN)?.groups?.parts ?? '');
  if (parts.length === 0 || ![total, total - modifier].includes(sum(parts))) {
    cursor.at = start;
    return undefined;
  }
  const isPool = parts.length > 2 && parts.every((part) => part <= HIGHEST_POOL_FACE);
  const faces = parts.slice(0, count ?? (isPool ? parts.length : 1));
  return { faces, dropped: [], total, added: total - sum(faces), countsSuccesses: false, isWorked: true };
}

function takeLists(cursor: Cursor, count: number | undefined) {
  const first = cursor.take(LIST)?.groups?.faces;
  if (first === undefined) return undefined;
  const read = readFaces(first);
  // Some scripts bracket each die of a pool by itself.
  const isDieByDie = read.faces.length === 1 && cursor.sees(LONE_SMALL_FACE) !== undefined;
  while (read.faces.length + read.dropped.length < (count ?? (isDieByDie ? 30 : 1))) {
    const start = cursor.at;
    const next = cursor.take(NEXT_LIST) && cursor.take(LIST)?.groups?.faces;
    if (next === undefined) {
      cursor.at = start;
      break;
    }
    const { faces, dropped } = readFaces(next);
    read.faces.push(...faces);
    read.dropped.push(...dropped);
  }
  return read;
}

const valueOf = (face: string): number => (/x/i.test(face) ? 10 : Number(face));

/** As many numbers as there are dice. Where nothing says how many, a run of small numbers is a pool. */
function takeNumbers(cursor: Cursor, count: number | undefined, isPool: boolean): number[] | undefined {
  const first = cursor.take(NUMBER)?.groups?.face;
  if (first === undefined) return undefined;
  if (cursor.sees(GLUED) && first.length > 1 && count !== undefined) {
    // Two rolls have run together, and the last digit counts the dice of the second.
    cursor.at--;
    return [Number(first.slice(0, -1))];
  }
  const [faces, afterFirst] = [[valueOf(first)], cursor.at];
  while (faces.length < (count ?? 30)) {
    const start = cursor.at;
    const next = cursor.take(NEXT_FACE)?.groups?.face;
    const isFace = next !== undefined && (count !== undefined || valueOf(next) <= HIGHEST_POOL_FACE);
    if (!isFace || (count === undefined && seesUnit(cursor))) {
      cursor.at = start;
      break;
    }
    faces.push(valueOf(next));
  }
  const isPair = faces.length === 2 && (!isPool || /[-+/]/.test(cursor.text.slice(afterFirst, cursor.at)));
  if (count === undefined && (isPair || valueOf(first) > HIGHEST_POOL_FACE))
    [faces.length, cursor.at] = [1, afterFirst];
  return faces.length === 1 && /x/i.test(first) ? undefined : faces;
}

function takeConstants(cursor: Cursor): number {
  let added = 0;
  for (let terms = 0; terms < 8; terms++) {
    const { sign, value } = cursor.take(CONSTANT)?.groups ?? {};
    if (value === undefined) break;
    added += Number(`${sign}${value}`);
    if (!seesUnit(cursor)) cursor.take(NAMED_CONSTANT);
  }
  return added;
}

/** A page can run one roll into the next (`= 351d6`); the total then ends where the sum says. */
function takeTotal(cursor: Cursor, expected: number): number | undefined {
  const start = cursor.at;
  const match = cursor.take(TOTAL);
  const digits = match?.groups?.total;
  if (!match || digits === undefined) return undefined;
  if (cursor.sees(GLUED)) {
    const kept = digits.startsWith(String(expected)) ? String(expected) : digits.slice(0, -1);
    cursor.at -= digits.length - kept.length;
    return Number(kept);
  }
  // "62 -> 3 damage" gives the outcome, not the total.
  if (Number(digits) === expected || !seesUnit(cursor) || cursor.sees(SUCCESSES)) return Number(digits);
  cursor.at = start;
  return undefined;
}
