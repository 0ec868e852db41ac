import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Registry } from '#engine';
import { checkGame } from '#rulesets';
import { readLog } from '../read-log';
import { chatOf, HABITS, HARM, playedFight } from '../testing/chat/file-game-chat';
import { drafted, ROOT } from '../testing/drafting';

const EXAMPLES = ['first-blood', 'iron-ring', 'hedge-duel', 'night-market'];

function gameNamed(name: string) {
  const folder = EXAMPLES.includes(name) ? 'examples/games' : 'libs/rulesets/src/game-files/testing/rulebooks';
  const { ruleset, mistakes } = checkGame(readFileSync(join(ROOT, folder, `${name}.yaml`), 'utf8'), { fights: 8 });
  expect(mistakes).toEqual([]);
  return ruleset!;
}

describe.each([...EXAMPLES, 'percentile', 'fudge', 'spellfire'])('a log of %s', (name) => {
  const ruleset = gameNamed(name);

  it.each(HABITS)('accuses nobody wrongly, and shows a slip, where dice are told by %s', (habit) => {
    const { fight, steps } = playedFight(ruleset, HABITS.indexOf(habit));
    const audited = (slip?: number) =>
      drafted(fight, [chatOf(ruleset, steps, habit, slip)], {}, new Registry([ruleset])).report;
    expect(audited().findings).toEqual([]);

    const blow = steps.findLast(({ workings }) =>
      workings.some(({ name, value }) => HARM.includes(name) && Number(value) > 0),
    );
    const { findings, doubts = [] } = audited(blow!.number);
    expect([...findings, ...doubts]).toMatchObject([{ value: expect.stringMatching(HARM.join('|')) }]);
  });
});

function read(name: string, ...lines: string[]) {
  const ruleset = gameNamed(name);
  const combatants = ['Ash', 'Bo'].map((id) => ({ id, sheet: ruleset.exampleSheet }));
  const log = lines.map((line, index) => `[20:${10 + index}] ${line}\n`).join('');
  return drafted({ ruleset: name, combatants }, [log], {}, new Registry([ruleset]));
}
const INITIATIVE = ['<Dice> Ash rolls 1d20 for initiative: 16', '<Dice> Bo rolls 1d20 for initiative: 7'];

it('takes two single dice for one roll with advantage', () => {
  const { actions, report } = read(
    'iron-ring',
    ...INITIATIVE,
    '<Ash> (( full dodge ))',
    '* Bo swings his longsword at Ash.',
    '<Dice> Bo rolls 1d20: 17',
    '<Dice> Bo rolls 1d20: 2',
    '<Bo> (( miss ))',
  );
  expect([actions.at(-1), report.findings]).toMatchObject([{ rolls: { attack: [17, 2] } }, []]);
});

it('reads an opposed roll in which the defender went first', () => {
  const { actions, report } = read(
    'iron-ring',
    ...INITIATIVE,
    '* Ash tries to trip Bo.',
    '<Dice> Bo rolls 1d20+3: (4)+3 = 7',
    '<Dice> Ash rolls 1d20+3: (9)+3 = 12',
  );
  expect([actions.slice(2), report.findings]).toMatchObject([
    [{ type: 'trip', actor: 'Ash', rolls: { shove: 9, footing: 4 } }],
    [],
  ]);
});

it("warns of a die that is not the weapon's", () => {
  const { warnings } = read(
    'iron-ring',
    ...INITIATIVE,
    '* Ash swings his longsword at Bo.',
    '<Dice> Ash rolls 1d20: 15',
    '<Dice> Ash rolls 1d10: 7',
  );
  expect(warnings).toMatchObject([{ message: 'Ash rolled a d10, where the game calls for a d8.' }]);
});

it("asks, where a bot's total leaves out what may have been added after", () => {
  const roll = (name: string, bonus: number) => `<Dice> ${name} rolls 4dF+${bonus}: [0, 0, 0, 0] = ${bonus}`;
  const tie = ['<Ash> (( attack, quick ))', roll('Ash', 1), roll('Bo', 1)];
  const loss = ['<Bo> (( attack, forceful ))', roll('Bo', 2), roll('Ash', 1)];
  const { report } = read('fudge', ...tie, ...loss, '<Ash> (( attack, forceful ))', roll('Ash', 2), roll('Bo', 1));
  expect(report).toMatchObject({ findings: [], doubts: [{ value: 'attack', claimed: 2, expected: 4 }] });
});

it.each([
  ['🎲 **Ilse** Request: `4dF + 2` Roll: `[+, -,  , +]` = **3**', [3, 3, 2, 1], 3],
  ['Ilse rolls 4df: (-1, -1, 0, 1) = -1', [3, 2, 1, 1], -1],
  ['@Ilse, ` 2 ` ⟵ [+][+][ ][ ] 4dF', [3, 3, 2, 2], 2],
  ['Ilse rolls 4dF+1 and gets 4', [], 4],
])('reads the Fate dice of %s', (line, faces, total) => {
  const { rolls } = readLog(Buffer.from(`[20:00] <Ilse> !roll 4dF\n[20:00] <Dice> ${line}\n`), { fileName: 'log.txt' });
  expect(rolls).toMatchObject([{ roller: expect.stringContaining('Ilse'), sides: 3, faces, total }]);
});

it.each(['<Dice> ', ''])('takes no health from a roll that is "out of" its die, said by "%s"', (speaker) => {
  const draft = read(
    'iron-ring',
    ...INITIATIVE,
    '* Ash swings his longsword at Bo.',
    `${speaker}Ash rolled 3 out of 20`,
    '<Ash> (( ugh, rolled 3 out of 20 ))',
  );
  expect(draft.actions.at(-1)).toMatchObject({ actor: 'Ash', rolls: { attack: 3 } });
  expect(draft.actions.at(-1)?.claims).toBeUndefined();
  expect(draft.questions.map(({ id }) => id)).toEqual(['end']);
});

it('does not pass a log for clean while the reading that shows a breach is still asked about', () => {
  const { ruleset } = checkGame(
    `
id: adders
name: Adders
sheet: { fang: number }
exampleSheet: { fang: 1 }
health: 30
statuses:
  poisoned: { rule: Poison does 2 a turn., turns: 2, turnStart: [{ hurt: actor, by: 2 }] }
actions:
  lash:
    rule: A lash does a d6.
    verb: lashes
    steps: [{ roll: damage, dice: d6 }, { hurt: target, by: damage }]
  bite:
    rule: A bite does a d6 and poisons.
    verb: bites
    steps: [{ roll: damage, dice: d6 }, { hurt: target, by: damage }, { give: poisoned, to: target }]
`,
    { fights: 8 },
  );
  const fight = {
    ruleset: 'adders',
    combatants: ['Ash', 'Bo'].map((name) => ({ id: name.toLowerCase(), name, sheet: { fang: 1 } })),
  };
  const turn = (name: string, post: string) => [`[20:00] * ${name} ${post}`, `[20:00] <Dice> ${name} rolls 1d6: 4`];
  const log = [
    ...turn('Ash', 'bites Bo. (30/30)'),
    ...turn('Bo', 'lashes Ash. (26/30)'),
    ...turn('Ash', 'lashes Bo. (26/30)'),
    ...turn('Bo', 'lashes Ash. (22/30)'),
    ...turn('Ash', 'lashes Bo. (22/30)'),
    ...turn('Bo', 'lashes Ash. (18/30)'),
  ].join('\n');
  const audited = (answers = {}) => drafted(fight, [log], { answers }, new Registry([ruleset!])).report;
  const assumed = ({ unchecked }) => unchecked.filter(({ rule }) => rule === 'core.assumed');

  expect(audited()).toMatchObject({ findings: [], doubts: [] });
  expect(assumed(audited())).toMatchObject([{ message: expect.stringMatching(/not audited: Ash bites Bo/) }]);
  expect(assumed(audited({ '0:2': 'lash ash bo' }))).toEqual([]);
});
