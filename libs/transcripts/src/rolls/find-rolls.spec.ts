import { readTranscript } from '../read-log';
import { compileTemplate } from './template';

const brief = ({ rolls }) => rolls.map(({ roller, sides, faces, total }) => [roller, sides, faces, total]);
const onDiscord = (content: string, templates: string[] = []) =>
  brief(readTranscript(JSON.stringify({ author: { name: 'Bot' }, content }), { templates }));
const onIrc = (...lines: string[]) => brief(readTranscript(lines.map((line) => `[21:00] ${line}`).join('\n')));

describe('dice bots', () => {
  it.each([
    ['@Kit  :game_die:\n**Result**: 1d100 (41) + 5\n**Total**: 46', [['Kit', 100, [41], 46]]],
    ['@Kit Marlow  :game_die:\n**feint:** 2d20kh1 (~~**1**~~, 12) + 2\n**Total:** 14', [['Kit Marlow', 20, [12], 14]]],
    ['@Kit  :game_die:\n**Result**: 1d100mi60 (12 -> 60)\n**Total**: 60', [['Kit', 100, [60], 60]]],
    [
      '@Kit\nRolling 2 iterations...\n1d10 (**10**) = `10`\n1d10 (4) = `4`\n14 total.',
      [
        ['Kit', 10, [10], 10],
        ['Kit', 10, [4], 4],
      ],
    ],
    [
      'Kit attacks with a Spear!\nRo\n**Damage**: 1d6e6 (6!, 2) [fire] + 1d4 (3) = `11`',
      [['Kit', null, [6, 2, 3], 11]],
    ],
    [
      'Kit casts Sleep!\nRo\n**WIS Save**: 1d20 (7) - 1 = `6`; Failure!\n**Damage**: 4 [cold] = `4`',
      [['Ro', 20, [7], 6]],
    ],
    ['🎲 **Kit** Request: `2d10 + 3` Roll: `[8, 2]` = **13** Reason: `feint`', [['Kit', 10, [8, 2], 13]]],
    ['🎲 **Kit** Request: `3d6 k2` Roll: `[6, 4, 2]` ~~[2]~~ = **10**', [['Kit', 6, [6, 4], 10]]],
    ['🎲 **Kit** Request: `3d10 t7` Roll: `[9, 8, 2]` = **2** successes', [['Kit', 10, [9, 8, 2], 2]]],
    [
      '🎲 **Kit** Request: `2 1d6`\n**Set 1**: `[4]` = **4**\n**Set 2**: `[1]` = **1**\n**Total: 5**',
      [
        ['Kit', 6, [4], 4],
        ['Kit', 6, [1], 1],
      ],
    ],
    ['Kit Request: `[1d100]` Roll: `[41]` Result: `41`', [['Kit', 100, [41], 41]]],
    ['Kit Roll: `[8, 2]` Result: `13`', [['Kit', null, [8, 2], 13]]],
    ["'feint', ` 15 ` ⟵ [**10**, 2] 2d10 + 3", [[null, 10, [10, 2], 15]]],
    ['@Kit, 10 ⟵ [8, 2]2d10', [['Kit', 10, [8, 2], 10]]],
    ['@Kit: `2d10+3` feint = (8+2)+3 = 13', [['Kit', 10, [8, 2], 13]]],
    ['Kit Request: `[3d6 kl2]` Roll: `[6, 4, 2]` Result: `6`', [['Kit', 6, [4, 2], 6]]],
    ['Kit Request: `[4d6 d1 + 2]` Roll: `[6, 4, 2, 2]` Result: `14`', [['Kit', 6, [6, 4, 2], 14]]],
    ['🎲 Kit Request: 3d6 k2 Roll: [6, 4, 2] [2] = 10', [['Kit', 6, [6, 4], 10]]],
    ['@Kit 🎲\nResult: 2d20kh1 (1, 12) + 2\nTotal: 14', [['Kit', 20, [12], 14]]],
    ['🎲 **Kit** Request: `1d20 + 3` **Long axe**: Roll: `[8]` = **11**', [['Kit', 20, [8], 11]]],
    ['🎲 **Kit** Request: `s 1d20` **Axe**: = **11**', [['Kit', 20, [11], 11]]],
    [
      '🎲 **Kit** Request: `1d20` Roll: `[8]` = **8**\nRequest: `1d6` **harm**: Roll: `[2]` = **2**',
      [
        ['Kit', 20, [8], 8],
        ['Kit', 6, [2], 2],
      ],
    ],
    ['` 12 ` ⟵ [9, 3]  ⟵ [8, 2] 2d10 ++ 1', [[null, 10, [8, 2], 12]]],
    ['||**Success!** ⟵ 41 < 50 ⟵ [41] 1d100 < 50||', [[null, 100, [41], 41]]],
    ['@Kit: `1d20`  = (8) = 8', [['Kit', 20, [8], 8]]],
    ['@Kit: `1d20+1d4`  = (8)+(3) = 11', [['Kit', null, [8, 3], 11]]],
    ['@Kit: `3d10>=7f1`  = ( **1**  ~~4~~  ~~2~~ , -1 success) = -1', [['Kit', 10, [1, 4, 2], -1]]],
    ['[dice] 2 + 1d20 -1: 2 + (8) -1 = 9', [[null, 20, [8], 9]]],
    ['Kit/kit_mc rolled (8+2)+(-3)+(4) = 11 from 2d10-1d4+4', [['Kit', null, [8, 2, 3], 11]]],
    ['Kit: You roll 3d6v1: (6+4[+1]) = 10', [['Kit', 6, [6, 4], 10]]],
    ['[dice] 11d2: (9x1+2x2) = 13', [[null, 2, [1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2], 13]]],
    ['Kit rolled 2d10: 8 2  <Total: 10(+3) = 13>', [['Kit', 10, [8, 2], 13]]],
    [
      'Kit: [2d10+3] 13, 8; [1d6] 4',
      [
        ['Kit', 10, [], 13],
        ['Kit', 10, [], 8],
        ['Kit', 6, [4], 4],
      ],
    ],
    ['Kit: (4, 9-again) FAIL', [['Kit', 10, [], 0]]],
    [
      'Kit rolls 2#d100 and gets 41, 9.',
      [
        ['Kit', 100, [41], 41],
        ['Kit', 100, [9], 9],
      ],
    ],
    ['Kit rolls 1D20+3 to climb and gets [8+3=11]', [['Kit', 20, [8], 11]]],
    ['Kit Marlow/kit_mc rolled (8+2+10) = 20 from 3d10', [['Kit Marlow', 10, [8, 2, 10], 20]]],
    ['Kit Marlow rolled Body + Melee [X, 8, 3]', [['Kit Marlow', 10, [10, 8, 3], 21]]],
    ['Ro is attacked by Kit [d20+2] for a 9 vs. DC10 [FAILED]', [['Kit', 20, [7], 9]]],
    ['Kit Marlow rolls 41', [['Kit Marlow', null, [41], 41]]],
    ['Rolled 2d10+3 : 8, 2 + 3, total 13', [['Bot', 10, [8, 2], 13]]],
    ['Rolling 2d10+3:\n(8+2)+3: Total = 13', [['Bot', 10, [8, 2], 13]]],
    ['Rolled (2d10) : 8 + 2 = 10', [['Bot', 10, [8, 2], 10]]],
    ['Dice Roll: 1d20+3\nd20 Results: 8 (Total = 11)', [['Bot', 20, [8], 11]]],
    ['Roll: 41 Kit SUCCEEDS', [['Bot', null, [41], 41]]],
  ])('reads %j', (content, rolls) => {
    expect(onDiscord(content)).toEqual(rolls);
  });

  it('pairs answers that name nobody with their commands, in order', () => {
    const rolls = onIrc(
      '<Kit> .roll 1d100',
      '<Ro> .d d100',
      '<Bot> [dice] 1d100: (41) = 41',
      '<Bot> [dice] 1d100: (9) = 9',
    );
    expect(rolls.map(([roller]) => roller)).toEqual(['Kit', 'Ro']);
  });

  it('gives each roll of a repeated command to whoever asked', () => {
    const rolls = onIrc('<Kit> 2#1d20', '<Ro> 1d20', ...[8, 3, 5].map((face) => `<rollem> ${face} ⟵ [${face}] 1d20`));
    expect(rolls.map(([roller]) => roller)).toEqual(['Kit', 'Kit', 'Ro']);
  });

  it('reads a list of numbers as a roll only after a command', () => {
    expect(onIrc('<Kit> !dice 3d10', '<Bot> Kit: 8, 2, and 5', '<Bot> Kit: 7')).toEqual([['Kit', 10, [8, 2, 5], 15]]);
  });

  it('reads rolls that take several messages', () => {
    expect(
      onIrc('<Bot> Kit rolls 2 dice at difficulty 6: 8  2  ', '<Bot> Successes: 1, Failures: 1, Botches: 0, Total: 1.'),
    ).toEqual([['Kit', 10, [8, 2], 1]]);
    expect(onIrc('<Bot> Kit rolls 2d10 at TN 7: [Success: 1]', '<Bot> [8 2]')).toEqual([['Kit', 10, [8, 2], 1]]);
    const firestorm = ['#1 1d10: 8.', '#2 1d10: 2.', 'Total result for 2d10+3: 13.'].map(
      (text) => `[20:06]  Second Life: ${text}`,
    );
    expect(brief(readTranscript(firestorm.join('\n')))).toEqual([[null, 10, [8, 2], 13]]);
  });

  it.each([
    '!roll 1d100',
    'roll 2d6+3 for damage',
    'The spell deals 2d6 (7) fire damage.',
    'Kit rolls 10 feet down the slope.',
    'last week she rolled a 100!',
    'Roll: 1d100',
    'Roll 20',
    '> Kit rolls 1d100: 41',
    '**To Hit**: 1d20 (...) + 4 = `?`',
  ])('does not take %j for a roll', (content) => {
    expect(onDiscord(content)).toEqual([]);
  });
});

describe('templates', () => {
  it.each([
    ['{roller} rolls {faces} out of {sides}', 'Kit Marlow rolls 41 out of 100!', ['Kit Marlow', 100, [41], 41]],
    [
      'Fate gives {total} on {expression} to {roller}',
      'FATE gives 46 on 1d100+5 to Kit Marlow',
      ['Kit Marlow', 100, [41], 46],
    ],
    ['{roller} ({any}) => {faces} [{count}d{sides}]', 'Kit (lvl 4) => 3, 5 [2d6]', ['Kit', 6, [3, 5], 8]],
  ])('%s reads %j', (template, content, roll) => {
    expect(onDiscord(content, [template])[0]).toEqual(roll);
  });

  it.each([
    ['{roller} rolls {face}', 'has {face}, which is not one of'],
    ['{roller} rolls', 'needs {faces} or {total}'],
    ['{roller}{faces}!', 'between each two placeholders'],
    ['{faces} and {faces}', 'twice'],
    ['{roller} {faces}', 'a word or a sign of its own'],
  ])('refuses %s', (template, reason) => {
    expect(() => compileTemplate(template)).toThrow(reason);
  });

  it('finishes on a template that would take a backtracking matcher for ever', () => {
    expect(onDiscord(`${'a'.repeat(480)} 1`, [`${'{any}a'.repeat(30)}b{faces}`])).toEqual([]);
  });
});
