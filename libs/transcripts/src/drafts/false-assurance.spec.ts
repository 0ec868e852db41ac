import { drafted } from '../testing/drafting';
import { charges, d100, INITIATIVE, NONE, wasteland } from '../testing/tables';
import { breachQuestions } from './breach-questions';

const FIRES = '* Tansy fires at Gorse.';
const ROUND = [...INITIATIVE, FIRES, d100('Tansy', 70), '* Gorse swings his shovel at Tansy.', d100('Gorse', 11)];

it('warns of a draft with no roll in a game of dice', () => {
  expect(wasteland([FIRES, '* Gorse surrenders.']).codes).toContain('no-rolls');
  expect(wasteland(ROUND).codes).toEqual([]);
});

it('says how to go on with a log in no known format', () => {
  expect(() => drafted(wasteland.fight, ['a fight\nof some kind'])).toThrow(/no known chat format.*--format/);
});

describe('who wins less than the fight', () => {
  it.each([
    'tie, defender wins',
    'higher wins',
    'Tansy wins the roll',
    'Gorse won this exchange',
    'tied, so Tansy wins',
  ])('is no ending in "%s"', (words) => {
    const draft = wasteland([...ROUND, `<Gorse> (( ${words} ))`]);
    expect([draft.state.over, charges(draft)]).toEqual([false, NONE]);
  });

  it('leaves a win of the fight an ending', () => {
    expect(wasteland([...ROUND, '<@Keeper> Tied on wounds, but Tansy wins the bout.']).state.winner).toBe('tansy');
  });
});

it('offers that the fight went on, in a question about who won it', () => {
  const lines = [...ROUND, '<Gorse> (( redhead wins ))'];
  const [{ id, choices }] = wasteland(lines).questions;
  expect([id, choices.map(({ value }) => value)]).toEqual([
    expect.stringMatching(/:end$/),
    expect.arrayContaining(['nothing']),
  ]);
  expect(wasteland(lines, { answers: { [id]: 'nothing' } }).state.over).toBe(false);
});

describe('the question about a breach', () => {
  const action = (key: string, ...findings: object[]) => ({ key, step: { findings } });
  const wrong = (value: string, message: string) => ({ rule: 'game.blow', value, message });
  const asked = (id: string | undefined, ...actions: object[]) =>
    breachQuestions(actions as never, { about: () => ({ id, why: 'Unsure.', places: [] }) } as never);

  it('is not that of another value under the same rule', () => {
    const questions = asked(
      undefined,
      action('0:4', wrong('attack', 'Attack is off.'), wrong('damage', 'Damage is off.')),
    );
    expect(questions.map(({ id }) => id)).toEqual(['stands:0:4:game.blow:attack', 'stands:0:4:game.blow:damage']);
  });

  it('shows every breach that shares it, however many there are', () => {
    const actions = Array.from({ length: 20 }, (_, at) =>
      action(`0:${at}`, wrong('attack', `Blow ${at} is off.`.padEnd(90, '.'))),
    );
    const questions = asked('kit:game.blow', ...actions);
    expect(new Set(questions.map(({ id }) => id)).size).toBe(3);
    for (const { id, finding } of questions)
      expect(questions.find((each) => each.id === id)?.text).toContain(finding.message);
  });
});
