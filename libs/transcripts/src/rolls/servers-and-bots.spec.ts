import { readTranscript } from '../read-log';
import { rollWarnings } from '../scene/dice-evidence';
import { irc } from '../testing/tables';

const brief = ({ rolls }) => rolls.map(({ roller, sides, faces, total }) => [roller, sides, faces, total]);
const TALK = ['<Kit> ready', '<Ro> go on'];

describe('a line with no speaker', () => {
  it.each(['Kit rolled 7 out of 12', '*** Kit rolls 1d12: 7'])('is the roll of the server in "%s"', (line) => {
    const read = readTranscript(irc(...TALK, line));
    expect(brief(read)).toEqual([['Kit', 12, [7], 7]]);
    expect(read.rolls[0].told).toBeUndefined();
  });

  it('is read by a template', () => {
    const templates = ['{roller} obtient {faces} sur {sides}'];
    expect(brief(readTranscript(irc(...TALK, 'Kit obtient 7 sur 12'), { templates }))).toEqual([['Kit', 12, [7], 7]]);
  });

  it.each([
    irc(...TALK, 'the 1d12 of Kit spun and spun, then stopped on 7'),
    `${irc(...TALK)}\nKit rolled 7 out of 12`,
  ])('is an unread roll where it cannot be read', (log) => {
    expect(readTranscript(log)).toMatchObject({ rolls: [], unreadRolls: [{ line: 3 }] });
  });

  it.each([
    "*** Ro changes topic to 'Kit rolls 1d12: 1'",
    '*** Quits: Ro (ro@host) (Kit rolls 1d12: 1)',
    '-!- Ro [ro@host] has quit [Kit rolls 1d12: 1]',
    '*** Ro was kicked by Kit (Kit rolls 1d12: 1)',
  ])('is no roll where the server passes on the words of a user: %s', (line) => {
    expect(readTranscript(irc(...TALK, line))).toMatchObject({ rolls: [], unreadRolls: [] });
  });
});

describe("a bot's line that opens with a mention", () => {
  const read = (line: string, templates: string[] = []) =>
    readTranscript(irc(...TALK, `<DiceBot> ${line}`), { templates });
  const warnings = ({ rolls: [roll], messages }) =>
    rollWarnings(roll, { log: 0, format: 'irc', message: messages[2], rolls: [] });

  it.each(['@Kit', '@Kit,', '@Kit:', '@Kit rolled'])('is the roll of %s, with its bonus', (opening) => {
    const log = read(`${opening} 2d8 (5, 1) + 4 = 10`);
    expect([brief(log), warnings(log)]).toEqual([[['Kit', 8, [5, 1], 10]], []]);
  });

  it("never has the roll in its roller's name", () => {
    expect(read('@Kit 1d8 <5> => 5', ['@{roller} => {total}']).rolls).toMatchObject([{ roller: 'Kit' }]);
  });

  it.each([
    ['+3 makes 16', []],
    ['- 2 makes 11', []],
    ['+3 makes 17', [{ message: '1d20+3 with 13 comes to 16, but the line says 17.' }]],
  ])('has the bonus that a template passes over: %s', (ending, expected) => {
    const template = 'Fate hands {roller} {expression} showing {faces},{any}makes {total}';
    expect(warnings(read(`Fate hands Kit 1d20 showing 13, ${ending}`, [template]))).toMatchObject(expected);
  });
});

it('reads a thread whose posts are headed by a name and no date', () => {
  const log = readTranscript(
    'Duel at the mill\nOld Kit wrote:\nHe lunges.\nDice Roller: Old Kit rolled 3d6: 4, 1, 6\nRo wrote:\nShe parries.',
  );
  expect(log).toMatchObject({
    format: 'forum',
    messages: [{ speaker: null }, { speaker: 'Old Kit' }, { speaker: 'Ro' }],
  });
  expect(brief(log)).toEqual([['Old Kit', 6, [4, 1, 6], 11]]);
});
