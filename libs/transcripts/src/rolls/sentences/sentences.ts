import { isPrefixedCommand, isRollCommand } from '../commands';
import { FIRESTORM_DIE } from '../game-rolls';
import { DICE } from '../notation';
import type { Shown, Surroundings, Wording } from '../wording';
import { Cursor, piece } from './cursor';
import { SKILLS, takePhrase, type Cue } from './phrase';
import { SUBJECT_WIDTH, subjectOf } from './subject';

const POOL = String.raw`[\[({] ?(?:(?:10|[1-9X])(?:, ?| )){2,29}(?:10|[1-9X]) ?[\])}]`;
const CUES = new RegExp(
  [
    String.raw`(?<![\p{L}\d])(?:(?<rolled>(?:re-?)?roll(?:ed|s|ing(?= an? \d))|(?<=\bI )roll)|(?<roll>(?:re-?)?roll(?:ing)?|dice|(?<=\bthe |^)die)|(?<threw>thr[eo]ws?|thrown|toss(?:es|ed)|casts|g[eo]ts?|scor(?:es|ed)))(?![\p{L}\d])`,
    String.raw`(?<emoji>🎲|:game_die:)`,
    String.raw`(?<![\p{L}\d.])(?<dice>[(\[]?(?:\d{1,5} ?\+ ?)?${DICE}|percentile|${SKILLS})`,
    String.raw`(?<![\p{L}\d.,/+-])(?<result>${POOL}|\[\d\d?, ?\d\d?\](?= (?:on|for) ${SKILLS})|\d{1,3}(?= (?:(?:on|with) (?:\p{L}{1,5} )?|[(\[])(?:${DICE}|1-\d\d)))`,
  ].join('|'),
  'giu',
);
/** A line of another log inside a post: a quotation at best, and a forgery at worst. */
const PASTED_LINE = /^\[[\d/. -]{0,11}\d\d?:\d\d[^\]]{0,8}\] {1,2}(?:<\S{1,40}>|[^:]{1,60}:) /;
const GLUED = piece(String.raw`\d{1,2}d\d`);
const ANOTHER = piece(String.raw`(?:,? (?:and then|and|then|&)|,)(?= (?:an? )?\d)`);
const LATER = piece(
  String.raw`[^.!?,;()]{0,30}?(?:\?|\b(?:yesterday|earlier|ago|last (?:week|night|time|month|session|fight|round|turn)|would|['’]d\b))`,
);
const AT_STAKE =
  /\b(?:need(?:s|ed|ing)?|roll\w{0,3}|dice|chance|target|vs|under|init(?:iative)?|attack|dodge|hit|miss|success|fail)\b|%/i;
const ONLY_A_RESULT =
  /^(?:(?:d\d{1,5} )?(?:results?|total|rolls?|outcome) ?[:=]|[=→])? {0,2}[[(]?\d[-+\d\s,:=()[\]]{0,200}(?:total[ :=]{1,3}\d{1,6}\)?)?[.!]?$/i;
const NAME_AND_NUMBER = /^(?<name>[^\s:=][^:=]{0,50}?) ?(?::|=|->|[→»—–]| -) (?=[[(]?\d)/u;

/** One grammar for the rolls of HUDs, scripts, forums and players: roller, verb, dice, result, and a label anywhere. */
export const sentences: Wording = {
  name: 'plain',
  isFirstPerson: true,
  read(row, around) {
    if (isPrefixedCommand(row) || FIRESTORM_DIE.test(row) || PASTED_LINE.test(row)) return [];
    const continued = ONLY_A_RESULT.test(row) ? readAcrossRows(row, around) : [];
    if (continued.length > 0) return continued;
    const rolls = readRow(row, around.format === 'forum');
    return rolls.length > 0 ? rolls : readNameAndNumber(row);
  },
};

function readRow(row: string, isForum: boolean): Shown[] {
  const rolls: Shown[] = [];
  let [from, counted, isSpeech] = [0, 0, false];
  CUES.lastIndex = 0;
  for (let match = CUES.exec(row); match; match = CUES.exec(row)) {
    // What a character says aloud is part of the story. An inch mark or a lost quote cannot hide what follows a bracket.
    for (const [mark] of row.slice(counted, match.index).matchAll(/["“”]|\(\(|\/\/|\[/g))
      isSpeech = mark === '“' || (mark === '"' && !isSpeech);
    counted = match.index;
    const found = isSpeech ? undefined : readAt(match, from, isForum);
    if (!found) continue;
    rolls.push(...found.rolls);
    from = CUES.lastIndex = takeGlued(new Cursor(row, found.end), rolls);
  }
  return rolls;
}

/** A roll that has run into the last one has no boundary before it, so no cue finds it. Gives where they end. */
function takeGlued(cursor: Cursor, rolls: Shown[]): number {
  for (;;) {
    const end = cursor.at;
    const next = cursor.sees(GLUED) && takePhrase(cursor, 'dice');
    if (!next) return end;
    rolls.push({ ...next, isWorked: true });
  }
}

function readAt(match: RegExpExecArray, from: number, isForum: boolean) {
  const { input: row, index, 0: word } = match;
  const { rolled, roll, threw, emoji, result } = match.groups ?? {};
  const before = row.slice(Math.max(from, index - SUBJECT_WIDTH), index);
  const around = row.slice(Math.max(0, index - 60), index) + ' ' + row.slice(index + word.length, index + 60);
  // By itself "Roll 20" is a web site or an order.
  const isTyped = /^roll$/i.test(word) && ((isForum && word === 'Roll') || AT_STAKE.test(around));
  // "Moves to (3, 4, 5)" and "deals 7 (2d6)" are prose.
  if (result && /\p{Ll} $/u.test(before) && /^\(|^\d+ \(/.test(row.slice(index, index + 6))) return undefined;
  const cue: Cue = rolled || isTyped || result ? 'rolled' : threw ? 'threw' : roll ? 'roll' : emoji ? 'rolled' : 'dice';
  const cursor = new Cursor(row, cue === 'dice' || result ? index : index + word.length);
  // An emoji or a tag that only opens the line leaves the roll to the words that follow.
  if ((emoji && /^ {0,2}[\p{L}@<]/u.test(row.slice(cursor.at, cursor.at + 3))) || (roll && row[cursor.at] === ']'))
    return undefined;
  const shown = takePhrase(cursor, cue);
  if (!shown || cursor.sees(LATER)) return undefined;

  const isVerb =
    threw !== undefined ||
    /^rolling$/i.test(word) ||
    (rolled !== undefined && !/^rolls:/i.test(row.slice(index, index + 6)));
  const subject = subjectOf(before, isVerb);
  if (!subject) return undefined;
  // "Dice: Kit rolls" and "Roll: Kit, 1d100" are read from the later cue, which knows its subject.
  if (
    roll &&
    shown.label &&
    /^ ?:/.test(row.slice(index + word.length, index + word.length + 2)) &&
    !shown.faces?.[1]
  ) {
    [subject.heading, shown.label] = [shown.label, subject.heading];
  }
  const isForDice =
    shown.isVague &&
    !(word.toLowerCase() === 'got' && (/^got an? /i.test(row.slice(index, index + 7)) || AT_STAKE.test(around)));
  const isWorked =
    shown.expression !== undefined && (shown.isWorked === true || row.slice(index, cursor.at).includes('⇒'));
  const first: Shown = {
    ...shown,
    subject,
    isWorked,
    needsDiceSpeaker: isForDice,
    form: word.replace(/\d/g, '').toLowerCase(),
  };
  return { rolls: [first, ...takeOthers(cursor, first)], end: cursor.at };
}

/** "Rolled 34 to hit and 70 to dodge", "Rolls: 34, 70". */
function takeOthers(cursor: Cursor, first: Shown): Shown[] {
  const others: Shown[] = [];
  while (others.length < 10 && (first.faces?.length ?? 1) === 1) {
    const start = cursor.at;
    const joint = cursor.take(ANOTHER)?.[0];
    const next = joint === undefined ? undefined : takePhrase(cursor, 'rolled');
    const isAlike = (next?.label === undefined) === (first.label === undefined);
    if (!next || !isAlike || (joint === ',' && first.label === undefined && first.form !== 'rolls')) {
      cursor.at = start;
      break;
    }
    others.push({ ...first, ...next, expression: next.expression ?? first.expression });
  }
  return others;
}

/** The dice on one row and the result on the next, as in an embed or a forum's dice box. */
function readAcrossRows(row: string, { above, format }: Surroundings): Shown[] {
  const request = above();
  const isOpen = /\dd\d|\bd\d|^\W{0,3}rolling\b|roll.{0,60}(?::|\.\.\.|…)$/i.test(request) && request.length < 200;
  if (
    !isOpen ||
    /: \[.{1,40}\]$/.test(request) ||
    (isRollCommand(request) && format !== 'forum') ||
    readRow(request, false).length > 0
  )
    return [];
  return readRow(`${request.replace(/[.:!]$/, '')}: ${row.replace(/^d\d+ /, '')}`, false);
}

/** `Kit: 62` is a roll only from something that does nothing but roll. */
function readNameAndNumber(row: string): Shown[] {
  const head = /^\d{1,3}$/.test(row) ? '' : NAME_AND_NUMBER.exec(row)?.[0];
  const cursor = new Cursor(row, head?.length ?? 0);
  const shown = head === undefined ? undefined : takePhrase(cursor, 'rolled');
  const subject = shown && subjectOf(head ?? '', false);
  const isOutcome = /\b(?:total|hp|health|damage|success|failures|need|chance|round|turn)/i.test(head ?? '');
  return subject && !isOutcome ? [{ ...shown, subject, needsDiceSpeaker: true }] : [];
}
