import { DICE, readFaces } from './notation';
import type { Shown, Surroundings, Wording } from './wording';

const TERM = new RegExp(String.raw`(?<![\w.])(${DICE}[a-z<>\d]{0,24}) \(([-\d,~!> .]{1,400})\)`, 'g');
const EQUALS = /^(.{0,300}?) ?= (-?\d{1,9})/;
/** What may follow the last dice term: arithmetic and annotations. */
const TAIL = /^(?: ?[-+*/] ?\d{1,9}| ?\[[^\]]{0,40}\]| ?\)){0,20}/;
const MENTION = new RegExp(
  String.raw`^(<@!?\d{1,20}>|@.{1,64}?)(?:\s{0,2}(?::game_die:|🎲)|\s{0,2}$| {1,2}(?=Result:)|,?(?: roll(?:s|ed))?:? {1,2}(?=${DICE}\S{0,24} \())`,
  'u',
);
const TITLE = /^(.{1,64}?) (?:makes an?|attacks with|casts|uses|rolls) .{1,100}!$/;
const MAX_ROW = 2000;

/** Avrae writes each dice term with its faces in parentheses, and the total after `=` or on a line of its own. */
export const avrae: Wording = {
  name: 'Avrae',
  read(row, around) {
    const terms = row.length > MAX_ROW ? [] : [...row.matchAll(TERM)];
    const rolls: Shown[] = [];
    let group: RegExpExecArray[] = [];
    for (const [index, term] of terms.entries()) {
      group.push(term);
      const after = row.slice(term.index + term[0].length, terms[index + 1]?.index);
      // Several inline rolls can share a row; a term that only arithmetic follows belongs with the next.
      if (index < terms.length - 1 && /^[-+*/ ()]*$/.test(after.replace(TAIL, ''))) continue;
      const roll = readRoll(row, group, after, around);
      if (roll) rolls.push(roll);
      group = [];
    }
    // With nobody named and no bot in sight, this is someone else's wording of the same shape.
    return around.message.isBot || rolls.some(({ roller }) => roller !== undefined) ? rolls : [];
  },
};

function readRoll(row: string, terms: RegExpExecArray[], after: string, around: Surroundings): Shown | undefined {
  const [first, last] = [terms[0], terms.at(-1)];
  const tail = TAIL.exec(after)?.[0] ?? '';
  const total =
    EQUALS.exec(after)?.[2] ?? /^\s?Total: (-?\d{1,9})/.exec(after.slice(tail.length) || around.after())?.[1];
  if (!first || !last || total === undefined) return undefined;

  const lead = row.slice(0, first.index);
  const constants = /(?:\(|\d{1,9} [-+*/] ){0,8}$/.exec(lead.slice(-60))?.[0] ?? '';
  const written = constants + row.slice(first.index, last.index + last[0].length) + tail;
  const label = /^([^:@]{1,80}): $/.exec(lead.slice(0, lead.length - constants.length))?.[1];
  const dice = terms.map((term) => readFaces(term[2] ?? ''));
  return {
    roller: rollerOf(row, label, around),
    expression: written.replace(TERM, '$1').replace(/^\(([^()]*)\)?$/, '$1'),
    faces: dice.flatMap((die) => die.faces),
    dropped: dice.flatMap((die) => die.dropped),
    total: Number(total),
    label: label === 'Result' ? undefined : label,
  };
}

function rollerOf(row: string, label: string | undefined, around: Surroundings): string | undefined {
  const mention = MENTION.exec(around.heading)?.[1];
  const before = row === around.heading ? [] : around.before();
  // A save in an embed is rolled by the target, who is named by the field above it.
  if (!mention && label?.endsWith(' Save') && /^[^:!]{1,64}$/.test(before[0] ?? '')) return before[0];
  const title = around.message.text.split('\n', 3).map((each) => TITLE.exec(each)?.[1]);
  // In a paste, a run of answers from the bot looks like one message.
  const nearer = before.map((each) => MENTION.exec(each)?.[1] ?? TITLE.exec(each)?.[1]);
  return [MENTION.exec(row)?.[1], ...nearer, mention, ...title].find(Boolean);
}
