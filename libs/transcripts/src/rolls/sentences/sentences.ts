import { isPrefixedCommand, isRollCommand } from '../commands';
import { FIRESTORM_DIE } from '../game-rolls';
import type { Shown, Surroundings, Wording } from '../wording';
import { nextCue, speechIn, type CueAt } from './cues';
import { Cursor, piece } from './cursor';
import { takePhrase } from './phrase';
import { SUBJECT_WIDTH, subjectOf } from './subject';

/** A line of another log inside a post: a quotation at best, and a forgery at worst. */
const PASTED_LINE = /^\[[\d/. -]{0,11}\d\d?:\d\d[^\]]{0,8}\] {1,2}(?:<\S{1,40}>|[^:]{1,60}:) /;
const GLUED = piece(String.raw`\d{1,2}d\d`);
const ANOTHER = piece(String.raw`(?:,? (?:and then|and|then|&)|,)(?= (?:an? )?\d)`);
const NOT_NOW_AFTER_ALL = piece(
  String.raw`[^.!?,;()]{0,30}?(?:\?|\b(?:yesterday|earlier|ago|last (?:week|night|time|month|session|fight|round|turn)|would|['’]d\b))`,
);
const NUMBER_TO_BEAT = /\b(?:need\w{0,3}|target|chance|under):? (?:an? )?\d|\d%/i;
const ONLY_A_RESULT =
  /^(?:(?:d\d{1,5} )?(?:results?|total|rolls?|outcome) ?[:=]|[=→])? {0,2}[[(]?\d[-+\d\s,:=()[\]]{0,200}(?:total[ :=]{1,3}\d{1,6}\)?)?[.!]?$/i;
const OPEN_REQUEST = /\dd\d|\bd\d|^\W{0,3}rolling\b|roll.{0,60}(?::|\.\.\.|…)$/i;
const NAME_AND_NUMBER = /^[^\s:=][^:=]{0,50}? ?(?::|=|->|[→»—–]| -) (?=[[(]?\d)/u;
const NO_ROLLER = /\b(?:total|hp|health|damage|success|failures|need|chance|round|turn|\d*d\d)/i;
const ADDRESSEE = /^(?:🎲 ?)?(?:(@[^\n:🎲]{1,40}?)(?: {0,2}(?:🎲|:game_die:))?|([^:]{1,40})['’]s (?:dice )?roll)$/iu;

/** One grammar for the rolls of HUDs, scripts, forums and players: roller, verb, dice, result, and a label anywhere. */
export const sentences: Wording = {
  name: 'plain',
  isFirstPerson: true,
  read(row, around) {
    if (isPrefixedCommand(row) || FIRESTORM_DIE.test(row) || PASTED_LINE.test(row)) return [];
    let rolls = ONLY_A_RESULT.test(row) ? readAcrossRows(row, around) : [];
    if (rolls.length === 0) rolls = readRow(row, around);
    if (rolls.length === 0) rolls = readNameAndNumber(row);
    if (rolls.length === 0 || around.isFirstRow) return rolls;
    const addressee = around
      .before()
      .map((above) => ADDRESSEE.exec(above)?.slice(1).join(''))
      .find(Boolean);
    return rolls.map((shown) => ({ ...shown, addressee }));
  },
};

function readRow(row: string, around: Surroundings): Shown[] {
  const rolls: Shown[] = [];
  const isSpeech = speechIn(row);
  let [taken, from] = [0, 0];
  for (let at; (at = nextCue(row, from, around.format === 'forum'));) {
    const cursor = new Cursor(row, at.phrase);
    const first = isSpeech(at.index) ? undefined : takeRoll(cursor, at, taken, around);
    if (first) rolls.push(first, ...takeOthers(cursor, first), ...takeGlued(cursor));
    from = first ? (taken = cursor.at) : at.index + at.word.length;
  }
  return rolls;
}

function takeRoll(cursor: Cursor, { cue, word, index, phrase, isVerb }: CueAt, taken: number, around: Surroundings) {
  const shown = takePhrase(cursor, cue);
  if (!shown || cursor.sees(NOT_NOW_AFTER_ALL)) return undefined;
  const before = cursor.text.slice(Math.max(taken, index - SUBJECT_WIDTH), index);
  const said = cursor.text.slice(phrase, cursor.at);
  const subject = subjectOf(before, isVerb);
  // "The dice hate me: 3 misses" is a complaint.
  const isAboutDice =
    /^dic?e$/.test(word) && /^ (?!for|to)\p{L}[^:]{0,40}:/u.test(said) && shown.label && !shown.expression;
  if (!subject || isAboutDice) return undefined;
  // In "Roll: Kit 1d100 = 45" the name has been read as a label.
  if (!isVerb && /^ ?:/.test(said) && shown.label && !shown.faces?.[1])
    [subject.heading, shown.label] = [shown.label, subject.heading];

  // "Need 42, got 63" and "I threw a 63" are rolls whoever says them, and "Kit got 2" is not.
  const stake = word === 'result' ? around.above() + before : before;
  const isPlainlyARoll =
    /^(?:got|threw|result)$/.test(word) && (/^ an? |roll/.test(said) || NUMBER_TO_BEAT.test(stake));
  return {
    ...shown,
    subject,
    isWorked: shown.expression !== undefined && (shown.isWorked === true || said.includes('⇒')),
    needsDiceSpeaker: shown.isVague === true && !isPlainlyARoll,
    form: word.replace(/\d/g, ''),
  };
}

/** "Rolled 34 to hit and 70 to dodge", "Rolls: 34, 70", "1d100 twice: 34, 70". */
function takeOthers(cursor: Cursor, first: Shown): Shown[] {
  const others: Shown[] = [];
  const isRepeated = /\b(?:x\d|twice|times)\b/i.test(first.label ?? '');
  while (others.length < 10 && (first.faces?.length ?? 1) === 1) {
    const start = cursor.at;
    const joint = cursor.take(ANOTHER)?.[0];
    const next = joint === undefined ? undefined : takePhrase(cursor, 'rolled');
    const isAlike = (next?.label === undefined) === (first.label === undefined);
    const isListed = joint !== ',' || first.label !== undefined || first.form === 'rolls';
    if (!next || !(isRepeated || (isAlike && isListed))) {
      cursor.at = start;
      break;
    }
    others.push({ ...first, ...next, expression: next.expression ?? first.expression });
  }
  return others;
}

/** A roll that has run into the last one has no boundary before it, so no cue finds it. */
function takeGlued(cursor: Cursor): Shown[] {
  const rolls: Shown[] = [];
  while (rolls.length < 100) {
    const start = cursor.at;
    const next = cursor.sees(GLUED) && takePhrase(cursor, 'dice');
    if (!next) {
      cursor.at = start;
      break;
    }
    rolls.push({ ...next, isWorked: true });
  }
  return rolls;
}

/** The dice on one row and the result on the next, as in an embed or a forum's dice box. */
function readAcrossRows(row: string, around: Surroundings): Shown[] {
  const request = around.above();
  // A verdict in brackets is a dice script's, which reads the faces under it by itself.
  const isOpen = request.length < 200 && OPEN_REQUEST.test(request) && !/: \[.{1,40}\]$/.test(request);
  const isCommand = around.isFirstRow ? isRollCommand(request) : isPrefixedCommand(request);
  if (!isOpen || isCommand || readRow(request, around).length > 0) return [];
  return readRow(`${request.replace(/[.:!]$/, '')}: ${row.replace(/^d\d+ /, '')}`, around);
}

/** `Kit: 62` is a roll only from something that does nothing but roll. */
function readNameAndNumber(row: string): Shown[] {
  const head = /^\d{1,3}$/.test(row) ? '' : NAME_AND_NUMBER.exec(row)?.[0];
  if (head === undefined || NO_ROLLER.test(head)) return [];
  const shown = takePhrase(new Cursor(row, head.length), 'rolled');
  const subject = shown && subjectOf(head, false);
  return subject ? [{ ...shown, subject, needsDiceSpeaker: true }] : [];
}
