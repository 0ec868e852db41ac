import { stringify } from 'yaml';
import { checkGame, compileGame, GAME_LIMITS } from '.';
import { exampleText, gameWith } from './testing/games';

const IRON_RING = exampleText('iron-ring');
const lineOf = (text: string, part: string) => text.slice(0, text.indexOf(part)).split('\n').length;
const messagesOf = ({ mistakes }) => mistakes.map(({ message }) => message).join('\n');
const hit = { hurt: 'target', by: 5 };

describe('a mistake in a game file', () => {
  it.each([
    ['target.armour', 'target.armuor', '"target" has no "armuor". Did you mean "armour"?'],
    ['dice: d20 + might\n', 'dice: d20 + mihgt\n', 'Did you mean "might"?'],
    ['doubleDice:', 'dubleDice:', 'Did you mean "doubleDice"?'],
    ['result == critical', 'result == critcal', '"result" is never "critcal". Did you mean "critical"?'],
    ['give: prone', 'give: prnoe', 'There is no status "prnoe". Did you mean "prone"?'],
    ['rule: damage', 'rule: damge', 'There is no rule "damge". Did you mean "damage"?'],
    ['health: vigour', 'helth: vigour', 'Did you mean "health"?'],
    ['max(1, roll)', 'mx(1, roll)', 'Did you mean "max"?'],
    ['max(1, roll)', 'max(1, roll', 'cannot be read'],
    ['max(1, roll)', 'roll + 1d6', 'Roll them in a step of their own'],
    ['max(1, roll)', 'roll > 1 ? roll : 1', 'Put "double quotes" around'],
    ['max(1, roll)', 'roll.constructor', '"roll" has no "constructor"'],
    ['max(1, roll)', '"[1].map(x, x)"', "uses something that a game's formulas do not have"],
    ['advantage: target.prone', 'advantage: target.might', 'is a number, and a yes or no is needed'],
    ['advantage: target.prone', 'advantage: !target.prone', 'Write "not" instead'],
    ['    verb: attacks', '\tverb: attacks', 'Indent with spaces'],
    ['- miss: otherwise', '- miss: attack < 5', 'The last grade'],
    ['dice: d10 }', 'dice: 4d6kh3 }', 'add keepHighest'],
    ['dice: d10 }', 'dice: 101d6 }', 'at most 100 dice'],
    ['dice: d10 }', 'dice: d1001 }', 'from 2 to 1000 sides'],
    ['{ heal: actor, by: healing }', '{ require: hp < 5 }', 'comes before every roll'],
    ['{ heal: actor, by: healing }', '{ heal: actor }', 'needs "by"'],
    ['{ heal: actor, by: healing }', '{ heal: actor, by: 1, give: prone }', 'are two steps'],
    ['{ dice: d20 + speed, ties', '{ dice: d20 + sped, ties', 'Did you mean "speed"?'],
    ['  speed: 0', '  speed: might + 1', 'Formulas go under "derived"'],
    ['format: 1', 'format: 2', 'a newer format'],
  ])('is told once, with its line: %s as %s', (right, wrong, message) => {
    const text = IRON_RING.replace(right, wrong);
    expect(compileGame(text)).toEqual({
      mistakes: [
        { field: expect.any(String), line: lineOf(IRON_RING, right), message: expect.stringContaining(message) },
      ],
    });
  });

  it('does not hide the next', () => {
    const text = IRON_RING.replace('target.armour', 'target.ac').replace('give: dodging', 'give: dodged');
    expect(compileGame(text).mistakes.map(({ line }) => line)).toEqual([
      lineOf(text, 'target.ac'),
      lineOf(text, 'give: dodged'),
    ]);
  });

  const doubling = Object.fromEntries(
    Array.from({ length: 60 }, (_, at) => [`v${at}`, at === 0 ? '1' : `v${at - 1} + v${at - 1}`]),
  );
  const nested = (depth: number) => (depth === 0 ? hit : { if: 'true', then: [nested(depth - 1)] });

  it.each([
    ['no text', '', 'empty'],
    ['a list', '- a', 'a set of fields'],
    ['too much text', '#'.repeat(GAME_LIMITS.characters + 1), 'at most 100000 characters'],
    ['deep YAML', `id: ${'['.repeat(20_000)}`, /nested too deeply|not YAML|cannot be read/],
    ['YAML that holds itself', 'id: &a [*a]', 'nested too deeply'],
    ['deep steps', gameWith([nested(5)]), 'nested 4 deep'],
    ['many steps', gameWith([{ if: 'true', then: Array(1_000).fill(hit) }]), 'at most 1000 steps'],
    ['deep brackets', gameWith([{ value: 'it', is: `${'('.repeat(30)}1${')'.repeat(30)}` }]), 'brackets 20 deep'],
    ['derived values that double', gameWith([], { derived: doubling }), 'may have 500 parts'],
    ['derived values in a ring', gameWith([], { derived: { a: 'b', b: 'a' } }), 'from itself'],
    ['one name for two things', gameWith([], { counters: ['skill'] }), 'under "sheet" already'],
    ['dice in a status', gameWith([], { turnStart: [{ roll: 'it', dice: 'd4' }] }), 'only for the steps of an action'],
    ['an answer to nothing', gameWith([], { actions: { parry: { when: 'answer' } } }), 'Nothing awaits'],
    ['rows that overlap', gameWith([{ value: 'it', from: 'skill', table: { '1-3': 1, '3+': 2 } }]), 'overlap'],
  ])('is refused: %s', (_, source, message) => {
    expect(messagesOf(compileGame(source))).toMatch(message);
  });
});

it('reads a file as people save and paste it', () => {
  const pasted = `\uFEFF\`\`\`yaml\n${IRON_RING.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length))}\`\`\``;
  expect(compileGame(pasted.replaceAll('\n', '\r\n').replace('doubleDice', 'Double dice')).mistakes).toEqual([]);
});

describe('the check', () => {
  const check = (game: object) => checkGame(stringify(game), { fights: 10 });

  it.each([
    ['a fight that cannot end', gameWith([{ if: 'skill > 50', ...hit }]), 'A fight cannot end'],
    ['a division by zero', gameWith([{ hurt: 'target', by: '12 / target.guard' }]), 'divides by zero, when guard is 0'],
    [
      'a table with a gap',
      gameWith([{ roll: 'die', dice: 'd6' }, { value: 'it', from: 'die', table: { '1-5': 1 } }, hit]),
      'no row for 6',
    ],
    [
      'a rule that nothing uses',
      gameWith([hit], { rules: { honour: 'Fight fair.' } }),
      'Nothing can breach this rule: no action',
    ],
    [
      'a condition that cannot fail',
      gameWith([{ require: 'hp >= 0', rule: 'alive' }, hit], { rules: { alive: 'Be alive.' } }),
      'its conditions held',
    ],
    [
      'an example that is wrong',
      gameWith([hit], {
        examples: [{ name: 'A hit', actions: [{ type: 'attack', actor: 'ash', target: 'bo', expect: { damage: 4 } }] }],
      }),
      'expects damage to be 4, and the rules give 5',
    ],
    [
      'an example with a breach',
      gameWith([hit], { examples: [{ name: 'Early', actions: [{ type: 'attack', actor: 'bo', target: 'ash' }] }] }),
      'add "breaks: core.turn"',
    ],
    [
      'an example that ends otherwise',
      gameWith([hit], { examples: [{ name: 'Idle', actions: [], after: { bo: { hp: 1 } } }] }),
      'expects 1, and the rules give 20',
    ],
  ])('finds %s', (_, game, message) => {
    const { ruleset, mistakes } = check(game);
    expect([ruleset, mistakes]).toEqual([
      undefined,
      [{ field: expect.any(String), line: expect.any(Number), message: expect.stringContaining(message) }],
    ]);
  });

  it('warns of an action that nobody can take', () => {
    const game = gameWith([hit], {
      resources: { mana: 1 },
      actions: { nova: { rule: 'It is dear.', cost: { mana: 9 } } },
    });
    expect(check(game)).toMatchObject({ mistakes: [], warnings: [{ field: 'actions.nova' }] });
  });
});
