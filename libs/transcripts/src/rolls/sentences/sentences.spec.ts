import { readTranscript } from '../../read-log';
import type { Roll } from '../../transcript';

const brief = ({ roller, sides, faces, total, label, told }: Roll) =>
  `${roller} ${told ? 'tells ' : ''}d${sides ?? '?'} ${faces.join()}=${total}${label ? ` (${label})` : ''}`;
const onIrc = (...lines: string[]) => readTranscript(lines.map((line) => `[21:00] ${line}`).join('\n'));
const after = (line: string) => onIrc('<Kit> ready', '<Ro> ready', '<Ro> go on', '<Kit> right', line);
const rolls = (...lines: string[]) => onIrc(...lines).rolls.map(brief);
const inPost = (...rows: string[]) => readTranscript(['Post by Kit on May 17, 2025 21:01:00 GMT', ...rows].join('\n'));

describe("an unknown bot's wording", () => {
  it.each([
    'Kit rolled 41 (1-100)',
    'Kit rolls 41 out of 100',
    '[Dice] Kit: d100 = 41',
    'Kit threw 1d100 and got... 41!',
    'Kit (kit.m) rolled a D100 and scored 41',
    '🎲 Kit → 1d100 → 41',
    '🎲 Kit rolled a 41 on a d100!',
    'Kit rolls a 100-sided die and it lands on 41.',
    'Kit rolled a number between 1 and 100: 41',
    'Result for Kit (1d100): 41',
    'Rolling 1d100 for Kit: 41',
    '@Kit, you rolled 41/100',
    'Kit, 1d100: 41 [1d100=41]',
    'Kit rolls 1d100 vs 55: 41 - SUCCESS',
    'Kit shakes the cup and rolls percentile: 41',
    'Kit rolls d100 - 41',
    'Kit rolled a die with 100 sides and got 41',
    'Random number for Kit (1-100): 41',
    'Kit rolls 1d100 (41) = 41',
    'Kit rolls 1d100. Result: 41.',
  ])('%j is a 41 by Kit', (line) => {
    expect(after(`<Tumbler> ${line}`).rolls.map(brief)).toEqual(['Kit d100 41=41']);
  });

  it.each([
    ['Kit (dodge): 1d100 = 45', 'Kit d100 45=45 (dodge)'],
    ['Kit rolled 1d100 for 2nd attack: 45', 'Kit d100 45=45 (attack)'],
    ['Kit rolled 45 on 1d100+5 (50)', 'Kit d100 45=50'],
    ['Kit rolls 3 d10: 9, 8, 3', 'Kit d10 9,8,3=20'],
    ['Kit rolls Body + Melee: [9] [8] [3]', 'Kit d10 9,8,3=20 (Body + Melee)'],
    ['Kit rolled Body + Melee [X]', 'Kit d10 10=10 (Body + Melee)'],
    ['Kit rolled 2 successes on Body + Melee (9, 8, 3)', 'Kit d10 9,8,3=20 (Body + Melee)'],
    ['Stranger rolls a 64', 'Stranger d? 64=64'],
    ['Kit rolls 1d100 (block): 75', 'Kit d100 75=75 (block)'],
    ['Kit rolled 1d100: 45 # init', 'Kit d100 45=45 (init)'],
    ["Kit's attack roll (1d100): 45", 'Kit d100 45=45 (attack)'],
    ['Kit rolled 3d10: 8 + 5 + 1 = 14', 'Kit d10 8,5,1=14'],
    ['Kit rolled 3d10: 14 (8, 5, 1)', 'Kit d10 8,5,1=14'],
    ['Kit rolls 1d100+120 and gets 168', 'Kit d100 48=168'],
    ['Kit rolls 1d100: 48 + 120 = 168', 'Kit d100 48=168'],
    ['Kit rolled 168 (48 + 120)', 'Kit d? 48=168'],
    ['Kit rolls 1d100 - 5: 40', 'Kit d100 45=40'],
    ['Kit rolls 2d100kh1: [45, 80] = 80', 'Kit d100 80=80'],
    ['Kit rolls 4d10 (Body + Melee): 9, X, 3, 1 (2 successes)', 'Kit d10 9,10,3,1=23 (Body + Melee)'],
    ['Kit | Body + Melee | 9 8 3 | 2 successes', 'Kit d10 9,8,3=20 (Body + Melee)'],
    ['Kit threw 1 100-faced dice. Reason: attack Total: 62', 'Kit d100 62=62 (attack)'],
  ])('%j is %s', (line, roll) => {
    expect(after(`<Tumbler> ${line}`).rolls.map(brief)).toEqual([roll]);
  });

  it('is a name and a number only from dice, or in answer to a command', () => {
    expect(rolls('<RP_Dice> Kit: 41', '<RP_Dice> Kit: 7/10 HP', '<Ro> Kit: 12')).toEqual(['Kit d? 41=41']);
    expect(rolls('<Kit> !roll 1d100 # parry', '<Fate> Kit got 41')).toEqual(['Kit d100 41=41 (parry)']);
  });

  it('may name its roller on a row above', () => {
    const content = '@Kit\n**Roll:** 1d100\n**Result:** 41';
    const { rolls: read } = readTranscript(JSON.stringify({ author: { name: 'Fate', isBot: true }, content }));
    expect(read.map(brief)).toEqual(['Kit d100 41=41']);
  });

  it('is not that of a player whose name has dice in it', () => {
    expect(rolls('<Candice> rolled 41', '<LoadedDice> hi', '<LoadedDice> I rolled a 7')).toEqual([
      'Candice tells d? 41=41',
      'LoadedDice tells d? 7=7',
    ]);
  });

  it('answers the command of someone whom it knows by another name', () => {
    const lines = ['<Kit> !roll 1d100', '<Dicer> marlow77 rolled 1d100: 41', '<Ro> !roll 1d100', '<Dicer> 1d100 = 12'];
    expect(rolls(...lines)).toEqual(['marlow77 d100 41=41', 'Ro d100 12=12']);
  });

  it('may take two messages', () => {
    expect(rolls('<Dicer> Kit rolls 1d100...', '<Dicer> Result: 41')).toEqual(['Kit d100 41=41']);
  });

  it('keeps a range that rules out results', () => {
    expect(after('<Dicer> Kit rolled 70 (from 60 to 100)').rolls).toMatchObject([{ expression: '1d100from60' }]);
  });
});

describe('a roll that a player tells', () => {
  it.each([
    ['I rolled a 70', 'd? 70=70'],
    ['d100: 70', 'd100 70=70'],
    ['((rolled 63))', 'd? 63=63'],
    ['Roll: 28 SUCCESS +1 damage', 'd? 28=28'],
    ['got a 12 on the d100', 'd100 12=12'],
    ['[9, 8, 3] on Body + Melee', 'd10 9,8,3=20 (Body + Melee)'],
    ['Body + Melee: 9, 8, 3', 'd10 9,8,3=20 (Body + Melee)'],
    ['He swings. ((need 42, rolled 63, miss))', 'd? 63=63'],
    ['He swings. (( needed 42, got 63 ))', 'd? 63=63'],
    ['chance 57%, roll 44, success', 'd? 44=44'],
    ['She lunges at Ro and rolls a 63, missing.', 'd? 63=63'],
    ['1d100 (need 42): 63', 'd100 63=63'],
    ['If that hits it is 3 damage. Rolled 20.', 'd? 20=20'],
    ['rolled 7, 5/8 hp', 'd? 7=7'],
    ['Roll 1: 44', 'd? 44=44'],
    ['He is 6\'2" tall. Need 42 rolled 44 sadly', 'd? 44=44'],
    ['my roll was 44', 'd? 44=44'],
    ['Rolled 48 + 120 = 168 for init', 'd? 48=168 (init)'],
    ['init d100+120: 48', 'd100 48=168 (init)'],
    ['Barrow Wight: d100 = 44', 'd100 44=44 (Barrow Wight)'],
  ])('%j is %s', (line, roll) => {
    expect(after(`<Kit> ${line}`).rolls.map(brief)).toEqual([`Kit tells ${roll}`]);
  });

  it('stays theirs when it names the opponent, or a proxy posts it', () => {
    expect(rolls('<Ro> hi', '<Kit> rolled 44 on Ro', '<Kit> Ro gets a kick. Roll: 12')).toEqual([
      'Kit tells d? 44=44 (Ro)',
      'Kit tells d? 12=12',
    ]);
    const post = (name: string, content: string) => JSON.stringify({ author: { name, isBot: true }, content });
    const proxied = readTranscript([post('Ro', 'waits'), post('Kit', 'Ro is cut ((rolled 44))')].join('\n'));
    expect(proxied.rolls.map(brief)).toEqual(['Kit tells d? 44=44']);
  });

  it('may be one of several, each with its label and its line', () => {
    const log = inPost(
      'She cuts.',
      'Attack roll: 44. Dodge roll: 44.',
      'She kicks.',
      'rolled 34 to trip and 70 for luck',
    );
    expect(log.rolls.map(({ line, total, label }) => [line, total, label])).toEqual([
      [3, 44, 'Attack'],
      [3, 44, 'Dodge'],
      [5, 34, 'trip'],
      [5, 70, 'luck'],
    ]);
  });

  it.each([
    '((I need 42))',
    'rolls her eyes',
    '5/8 hp',
    'rolls 10 feet down the slope',
    'She rolls to her feet, HP: 7',
    'He rolls aside: 3 damage',
    "if I rolled a 70 I'd be fine",
    'need to roll 42 or less',
    'need 42 on the d100',
    'Roll 1d100, target: 45',
    'I rolled a 3 yesterday',
    'you rolled a 70?',
    '"I rolled a 6," he says.',
    'throws 2 knives',
    'next roll 50% chance',
    'crit on rolls 1 to 5',
    'got 2 on me, need a heal',
    'Body + Melee (3, 2)',
    'got 2 successes',
    'I got a 10 bonus from cover',
    'The spell deals 2d6 (7) fire damage.',
    'Roll to hit: 45%',
    'Body + Melee: 3 successes',
    'Sword (1d8+2), 12 HP',
    'we use d100, 1 is a crit and 100 is a botch',
    'a roll of 100 is a botch',
    'moves to (3, 4, 5)',
    '1d100 + 200 # init',
  ])('is not in %j, read or unread', (line) => {
    expect(after(`<Kit> ${line}`)).toMatchObject({ rolls: [], unreadRolls: [] });
  });
});

describe('talk about a roll', () => {
  const BOT = '<Dicer> Kit rolls 1d100: 63';

  it.each([
    [[BOT, '<Kit> ((rolled 63, miss))']],
    [['<Kit> I rolled a 63, ugh', BOT]],
    [[BOT, '<Warden> Kit rolled 63, so that misses']],
    [[BOT, '<xx_kitten_xx> I rolled a 63']],
    [['<Kit> hi', BOT, '<Ro> rolled 63, so he is safe']],
    [[BOT, '<Kit> need 3, got 2']],
  ])('is no second roll in %j', (lines) => {
    expect(rolls(...lines)).toEqual(['Kit d100 63=63']);
    expect(onIrc(...lines).unreadRolls).toEqual([]);
  });

  it('is no second roll where the first was told too', () => {
    expect(rolls('<Kit> d100: 63', '<Kit> I rolled 63, so I miss', '<Ro> well, Kit rolled 63')).toEqual([
      'Kit tells d100 63=63',
    ]);
  });

  it("leaves another's own roll of the same number, and a player's next", () => {
    expect(rolls('<Kit> hi', BOT, '<Ro> I rolled a 63 too')).toHaveLength(2);
    expect(rolls('<Kit> Roll: 63', '<Ro> Roll: 63', '<Kit> Roll: 63')).toHaveLength(3);
  });
});

describe("a forum's dice", () => {
  it.each([
    ['Feint: 1d20+3: [8]+3 = 11', ['Kit d20 8=11 (Feint)']],
    ['Feint: 1D20+3 = [8]+3 = 11', ['Kit d20 8=11 (Feint)']],
    ['Feint: 1d100 ⇒ 41', ['Kit d100 41=41 (Feint)']],
    ['Cut: 1d20 + 3 ⇒ (8) + 3 = 11 Harm: 2d6 ⇒ (1, 5) = 6', ['Kit d20 8=11 (Cut)', 'Kit d6 1,5=6 (Harm)']],
    ['Cut: 1d20 + 3 ⇒ (8) + 3 = 112d6 ⇒ (1, 5) = 6', ['Kit d20 8=11 (Cut)', 'Kit d6 1,5=6']],
    ['1d100 ⇒ 411d6 ⇒ 2', ['Kit d100 41=41', 'Kit d6 2=2']],
    ['She cuts. Rolled 1d100 : 41, total 41 Rolled 1d100 : 41, total 41', ['Kit d100 41=41', 'Kit d100 41=41']],
  ])('reads %j', (row, expected) => {
    expect(inPost(row).rolls.map(brief)).toEqual(expected);
  });
});

describe('unread rolls', () => {
  const lines = (...said: string[]) => onIrc(...said).unreadRolls.map(({ line }) => line);

  it('are the lines with dice and a result that no wording fits', () => {
    expect(lines('<Kit> hi', '<Würfel> Kit würfelt 1d100 und erhält 45', '<Ro> Init rolls: Kit 71, Ro 33')).toEqual([
      2, 3,
    ]);
    expect(
      lines('<Kit> rolled 3 successes', '<Ro> the d100 spun, and then => 77 I think', '<Ro> d100 spun, then: 8 maybe'),
    ).toEqual([1, 2, 3]);
  });

  it('include a number from a bot that is not one of its usual lines', () => {
    const usual = ['<Fate> Kit rolls 41', '<Fate> Ro rolls 12', '<Fate> Kit rolls 9'];
    expect(lines(...usual, '<Fate> The stars grant Ro 55', '<Fate> Ro HP: 7')).toEqual([4]);
  });

  it('include a command that got no answer, or the answer that was not understood', () => {
    expect(lines('<Kit> !roll 1d100', '<Fate> Kit rolls 1d100: 41')).toEqual([]);
    expect(lines('<Kit> !roll 1d100', '<Ro> bot is down')).toEqual([1]);
    expect(lines('<Kit> !roll 1d100', '<Fate> The stars grant Kit 41 today')).toEqual([2]);
  });

  it('include a request that a forum never answered, and a line that is in no message', () => {
    expect(inPost('She cuts. [roll]1d100[/roll]').unreadRolls).toMatchObject([{ line: 2 }]);
    expect(readTranscript('[21:00] <Kit> hi\nKit rolls 1d100: 41').unreadRolls).toMatchObject([{ line: 2 }]);
  });
});
