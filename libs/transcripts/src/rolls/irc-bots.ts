import { DICE, EXPRESSION, numbersIn, readFaces, readNotation } from './notation';
import { fromGroups, ROLLER, TOTAL, wording, type Groups, type Shown, type Wording } from './wording';

const NICK = String.raw`(?<roller>[^\s:]{1,40})`;
const ASKED = String.raw`(?<expression>${EXPRESSION})`;

const sopel = wording(
  'Sopel',
  String.raw`^(?:\[dice\] |${NICK}: You roll )(?<expression>[-\d+*/^%() ]{0,30}${DICE}[^:]{0,80}): (?<working>[-\d+*/^%x()\[\]. ]{1,400}) = ${TOTAL}`,
  (groups) => {
    const lists = (groups.working ?? '').match(/\([^()]*\)/g) ?? [];
    return fromGroups({ ...groups, faces: lists.join(' ').replace(/[[\]]/g, '~~') });
  },
);

const gameServ = [
  wording(
    'GameServ',
    String.raw`^${NICK} rolled ${ASKED}: (?<faces>[\d ]{1,400})<Total: (?:[\d.]{1,12}\((?<modifier>[-+*/]\d{1,9})\) = )?${TOTAL}>`,
    ({ expression = '', modifier = '', ...groups }) =>
      fromGroups({ ...groups, expression: expression.endsWith(modifier) ? expression : expression + modifier }),
  ),
  wording(
    'GameServ',
    String.raw`^${NICK} rolls (?<count>\d{1,3}) dice at difficulty (?<difficulty>\d\d?): (?<faces>[\d ]{1,400})$`,
    (groups, around) => ({
      ...fromGroups({ ...groups, total: /^Successes: .{1,60}Total: (-?\d{1,3})/.exec(around.after())?.[1] }),
      expression: `${groups.count}d10`,
      countsSuccesses: around.after().startsWith('Successes: '),
    }),
  ),
];

/** A bare list of numbers is a roll only as the answer to a command for that many dice. */
const limnoria = wording(
  'Limnoria',
  String.raw`^(?:${NICK}: )?(?<faces>\d{1,5}(?:(?:, \d{1,5}){0,100},? and \d{1,5})?)$`,
  (groups, around) => {
    if (around.format === 'forum') return [];
    const expression = around.askedBy(groups.roller ?? '');
    const { count, sides = 0 } = readNotation(expression ?? '');
    const { faces } = readFaces(groups.faces ?? '');
    return count === faces.length && faces.every((face) => face <= sides)
      ? { roller: groups.roller, expression, faces }
      : [];
  },
);

const supybot = [
  wording(
    'Supybot Dicebot',
    String.raw`^${NICK}: (?<results>\[${EXPRESSION}\] -?\d[-\w+\[\],; ]{0,400})$`,
    ({ roller, results = '' }) =>
      [...results.matchAll(/\[([^\]]{1,60})\] ([-\d, ]{1,400})/g)].flatMap(([, expression, totals = '']) =>
        numbersIn(totals).map((total) => ({ roller, expression, total })),
      ),
  ),
  wording(
    'Supybot Dicebot',
    String.raw`^${NICK}: \(\d{1,3}(?:, [\w -]{1,20})?\) (?:${TOTAL} success(?:es)?|FAIL)$`,
    (groups) => ({
      ...fromGroups({ roller: groups.roller, total: groups.total ?? '0' }),
      sides: 10,
      countsSuccesses: true,
    }),
  ),
];

/** `gets 62, 17`, `gets [3][16]`, `gets [9+3=12]`: a total for each set. */
function totalsOfSets({ roller, expression = '', label, results = '' }: Groups): Shown[] {
  const totals = numbersIn(results.replace(/[-\d+ ]{1,200}=/g, ' '));
  const isOfSets = expression.includes('#') || /=[^\]]{1,12}\]|\]\[/.test(results);
  return isOfSets ? totals.map((total) => ({ roller, expression, label, total })) : [];
}

const homeMade = [
  wording(
    'dice script',
    String.raw`^(?:.{0,40}?--> )?${ROLLER} rolls (?:an? )?\(?${ASKED}\)?(?: (?<label>.{1,80}?))? and gets:? (?<results>[\[\d-][-\d, \[\]+=]{0,200})`,
    totalsOfSets,
  ),
  wording(
    'dice script',
    String.raw`^${NICK} rolls (?<expression>\d{1,3}d\d{1,3}|a chance die|\d{1,3} dice)[^:]{0,80}: \[(?<verdict>[^\]]{1,40})\]$`,
    (groups, around) => {
      const faces = /^\[([-\d> ]{1,400})\]$/.exec(around.after())?.[1];
      if (faces === undefined) return [];
      const expression = /d\d/.test(groups.expression ?? '') ? groups.expression : 'd10';
      const total = numbersIn(groups.verdict ?? '')[0] ?? 0;
      const countsSuccesses = /success|failure/i.test(groups.verdict ?? '');
      return {
        roller: groups.roller,
        expression,
        faces: numbersIn(faces.replaceAll('->', ' ')),
        total,
        countsSuccesses,
      };
    },
  ),
];

export const IRC_BOTS: Wording[] = [sopel, ...gameServ, limnoria, ...supybot, ...homeMade];
