import { EXPRESSION } from '../notation';
import { piece, type Cursor } from './cursor';

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const OWNER = '(?:(?:an?|the|my|his|her|their) )?';
const RANGE = String.raw`(?:(?:from|between|range:?|on a scale of) )?(?<low>\d{1,5}) ?(?:-|–|\.\.|to|and) ?(?<high>\d{1,5})`;
const SIDED = String.raw`(?:(?<count>\d{1,3}|${COUNTS.join('|')}) ?x? )?(?<sides>\d{1,3})[- ](?:sided|faced)(?: di(?:c?e))?`;

const DIE = piece(
  String.raw` {0,2}${OWNER}(?<open>[(\[] ?)?(?:(?:(?<apart>\d\d?) (?=d\d{1,3}\b[^.]{0,40}[:=\[]))?(?<notation>${EXPRESSION})|(?:1 )?dic?e with (?<faces>\d{1,3}) sides|${SIDED}|percentiles?(?: di(?:c?e))?)(?![\p{L}\d])`,
);
const CLOSE = piece(String.raw` ?[)\]]`);
/** Out of brackets, two numbers are a range only from 1: "62 - 5" is a sum. */
const IN_RANGE = piece(
  String.raw` {0,2}(?:[(\[] ?${RANGE} ?[)\]]|(?:a (?:random )?number )?(?=(?:from |between )?[01] ?(?:-|–|\.\.|to|and) ?\d\d)${RANGE.replaceAll('>', '2>')})`,
);
const OUT_OF = piece(String.raw` ?\(?(?:out of (?:a possible )?|max:? |(?:of |\/ ?)(?=100\b))(?<sides>\d{1,5})\)?`);
const ON = piece(String.raw` {1,2}(?:on|with|from|using|off)(?= )`);

/** Dice as notation (`2d10+3`), in words ("two 10-sided dice") or as a range ("1-100"). Gives their notation. */
export function takeDice(cursor: Cursor): string | undefined {
  const die = cursor.take(DIE)?.groups;
  if (die) {
    if (die.open) cursor.take(CLOSE);
    const count = COUNTS.indexOf(die.count?.toLowerCase() ?? '') + 1 || (die.count ?? 1);
    if (die.notation) return `${die.apart ?? ''}${die.notation}`;
    return `${count}d${die.sides ?? die.faces ?? 100}`;
  }
  const range = cursor.take(IN_RANGE)?.groups;
  if (!range) return undefined;
  const low = Number(range.low ?? range.low2);
  // A range that does not start at 1 stays in the expression, so that it shows as rigged.
  return `1d${range.high ?? range.high2}${low > 1 ? `from${low}` : ''}`;
}

/** The dice where they follow their result: "out of 100", "on a d100", "(1-100)". */
export function takeDiceAfter(cursor: Cursor): string | undefined {
  const start = cursor.at;
  const sides = cursor.take(OUT_OF)?.groups?.sides;
  if (sides) return `1d${sides}`;
  const dice = cursor.take(ON) || /^ ?[([]/.test(cursor.text.slice(start, start + 2)) ? takeDice(cursor) : undefined;
  if (dice === undefined) cursor.at = start;
  return dice;
}
